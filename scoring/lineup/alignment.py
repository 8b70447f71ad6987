"""Lines up a system that has its own tokens and sentences by their characters, as CoNLL 2018 does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, chain, count, pairwise
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from parsebridge.model.errors import InputError
from parsebridge.model.escapes import unescape
from parsebridge.model.nodes import ROOT, Edge, Token
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.lineup.pairs import (
    Alignment,
    Pair,
    UnequalLengths,
    describe,
    has_every_word,
    mismatch,
)

# Treebanks respell quotation marks.
_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019`", "\"\"'''")


class _Surface(NamedTuple):
    """A stretch of the text, and its words: one, or those of a multiword token."""

    text: str
    words: list[Token]


@dataclass
class _Side:
    """Consecutive sentences of one side."""

    sentences: list[Sentence] = field(default_factory=list)
    surfaces: list[_Surface] = field(default_factory=list)

    def take(self, sentence: Sentence) -> str:
        surfaces = _surfaces(sentence)
        self.sentences.append(sentence)
        self.surfaces += surfaces
        return "".join(surface.text for surface in surfaces)

    def ends(self) -> list[int]:
        return list(accumulate((len(surface.text) for surface in self.surfaces), initial=0))


def align(gold: Iterable[Sentence], system: Iterable[Sentence], scheme: Scheme) -> Iterator[Pair]:
    """One pair for each gold sentence. A dependency system is cut and numbered as the gold is."""
    golds, systems = iter(gold), iter(system)
    done = 0
    for wanted in golds:
        given = next(systems, None)
        if given is None:
            raise UnequalLengths(done + 1 + sum(1 for _ in golds), done, wanted)
        if _needs_no_aligning(wanted, given, scheme):
            done += 1
            yield Pair(done, wanted, given)
            continue
        gold_side, system_side = _read_until_level(chain([wanted], golds), chain([given], systems), done + 1)
        words, homes = _match_words(gold_side, system_side)
        if scheme.shape != "phrases":
            for wanted, recut in _recut(gold_side, system_side, words, homes):
                done += 1
                yield Pair(done, wanted, recut, aligned=True)
        elif len(gold_side.sentences) == len(system_side.sentences) == 1:
            done += 1
            yield Pair(done, wanted, given, Alignment(gold_side.ends(), system_side.ends(), words), True)
        else:
            hint = "trees can be aligned only within a sentence: give the parser one sentence at a time"
            raise mismatch(f"sentence {done + 1} ends elsewhere", describe(wanted), describe(given), hint)
    if (extra := next(systems, None)) is not None:
        raise UnequalLengths(done, done + 1 + sum(1 for _ in systems), extra)


def _needs_no_aligning(gold: Sentence, system: Sentence, scheme: Scheme) -> bool:
    """True if the characters cannot be known, or if the tokens are the same but for a respelled word."""
    if not (has_every_word(gold, scheme) and has_every_word(system, scheme)):
        return True
    if len(gold.tokens) != len(system.tokens):
        return False
    if gold.text == system.text:
        return True
    one, other = _Side().take(gold), _Side().take(system)
    return not (one.startswith(other) or other.startswith(one))


def _surfaces(sentence: Sentence) -> list[_Surface]:
    ranges = {first: (last, form) for first, last, form, _ in sentence.multiwords}
    surfaces: list[_Surface] = []
    covered = 0
    for token in sentence.tokens:
        if token.index > covered:
            covered, form = ranges.get(token.index, (token.index, token.word))
            text = "".join(unescape(form).translate(_QUOTES).replace('"', "''").split())
            surfaces.append(_Surface(text or " ", sentence.tokens[token.index - 1 : covered]))
    return surfaces


def _read_until_level(
    golds: Iterator[Sentence], systems: Iterator[Sentence], number: int
) -> tuple[_Side, _Side]:
    """Take sentences from the side that lags, until both end at the same character."""
    gold, system = _Side(), _Side()
    gold_text, system_text = gold.take(next(golds)), system.take(next(systems))
    while True:
        shared = min(len(gold_text), len(system_text))
        if gold_text[:shared] != system_text[:shared]:
            raise _other_text(gold, system, number)
        gold_text, system_text = gold_text[shared:], system_text[shared:]
        if not gold_text and not system_text:
            return gold, system
        sentence = next(systems if gold_text else golds, None)
        if sentence is None:
            raise _other_text(gold, system, number)
        if gold_text:
            system_text = system.take(sentence)
        else:
            gold_text = gold.take(sentence)


def _other_text(gold: _Side, system: _Side, number: int) -> InputError:
    return mismatch(
        f"the characters differ in sentence {number + len(gold.sentences) - 1}",
        describe(gold.sentences[-1]),
        describe(system.sentences[-1]),
        "to be aligned, both must hold the same text apart from white space",
    )


def _match_words(gold: _Side, system: _Side) -> tuple[list[tuple[Token, Token]], dict[Token, Token]]:
    """The (gold, system) words over the same characters, and for each system word a gold word near it."""
    gold_ends, system_ends = gold.ends(), system.ends()
    gold_at = {end: place for place, end in enumerate(gold_ends)}
    cuts = [(gold_at[end], place) for place, end in enumerate(system_ends) if end in gold_at]
    words, homes = [], {}
    for (gold_from, system_from), (gold_to, system_to) in pairwise(cuts):
        gold_part, system_part = gold.surfaces[gold_from:gold_to], system.surfaces[system_from:system_to]
        wanted = [word for surface in gold_part for word in surface.words]
        given = [word for surface in system_part for word in surface.words]
        homes.update(dict.fromkeys(given, wanted[0]))
        if len(wanted) == len(given) == 1:
            words.append((wanted[0], given[0]))
        elif len(wanted) > len(gold_part) or len(given) > len(system_part):
            # Within multiword tokens words have no characters of their own, so their spelling decides.
            for step in LCSseq.opcodes([word.lower for word in wanted], [word.lower for word in given]):
                if step.tag == "equal":
                    words += zip(
                        wanted[step.src_start : step.src_end], given[step.dest_start :], strict=False
                    )
    return words, homes | {given: wanted for wanted, given in words}


def _recut(
    gold: _Side, system: _Side, words: list[tuple[Token, Token]], homes: dict[Token, Token]
) -> Iterator[tuple[Sentence, Sentence]]:
    """Each system edge goes to the gold sentence of its dependent. There its words take their gold
    positions; one that has none in that sentence gets a position past the end, and so matches nothing."""
    twins = {given: wanted for wanted, given in words}
    sentence_of = {token: sentence for sentence in gold.sentences for token in sentence.tokens}
    edges: dict[Sentence, list[Edge]] = {sentence: [] for sentence in gold.sentences}
    spare = {sentence: count(len(sentence.tokens) + 1) for sentence in gold.sentences}
    strays: dict[tuple[Sentence, Token], int] = {}

    def renumbered(node: Token, source: Sentence, home: Sentence) -> Token:
        if node is ROOT:
            return node
        word = source.tokens[node.index - 1]
        if word in twins and sentence_of[twins[word]] is home:
            return Token(twins[word].index, node.word, node.category, copy=node.copy)
        if (home, word) not in strays:
            strays[home, word] = next(spare[home])
        return Token(strays[home, word], node.word, node.category, copy=node.copy)

    for source in system.sentences:
        for edge in source.edges:
            home = sentence_of[homes[source.tokens[edge.dependent.index - 1]]]
            head, dependent = renumbered(edge.head, source, home), renumbered(edge.dependent, source, home)
            edges[home].append(Edge(edge.label, head, dependent, edge.slots, edge.rules))
    for sentence in gold.sentences:
        yield sentence, Sentence(sentence.id, sentence.tokens, edges=edges[sentence])
