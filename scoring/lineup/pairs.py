"""Pairs gold and system sentences, and makes sure that they are the same sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from textwrap import shorten
from typing import NamedTuple, TypeVar

from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.escapes import may_be_escaped, unescape
from parsebridge.model.nodes import ROOT, Token
from parsebridge.model.outline import Outline
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.registry import FORMATS

ALIGN_HINT = "if the system splits words or sentences in its own way, use --align"
OTHER_WORDS = "sentences whose words are not the gold's, taken as failed parses"
_SAME_FILES_HINT = "both must hold the same sentences in the same order"
_KEEP_GOING_HINT = "--keep-going counts such a sentence as a failed parse"
_ENOUGH_BARE_WORDS = 6
"""Fewer words of a file that holds only some of them may differ by chance."""

Item = TypeVar("Item")


class Stretch(NamedTuple):
    """A system sentence beside a gold one. `ends` has its start and the end of each word, in characters
    from the start of the gold sentence."""

    sentence: Sentence
    ends: list[int]
    words: list[tuple[int, int]]
    """The positions of the gold sentence's words that it has, each with its own."""
    own: range
    """The positions of its words that start within the gold sentence, and so count there."""


class Alignment(NamedTuple):
    """How a gold sentence lies to a system that has its own tokens and sentences."""

    gold_ends: list[int]
    stretches: list[Stretch]
    tokens: tuple[int, int, int]
    sentences: tuple[int, int, int]
    """How many written tokens, or sentences, both sides have; the gold has; the system has."""

    @property
    def has_same_words(self) -> bool:
        matched, own = sum(len(s.words) for s in self.stretches), sum(len(s.own) for s in self.stretches)
        return matched == own == len(self.gold_ends) - 1


class Pair(NamedTuple):
    number: int
    gold: Sentence
    system: Sentence
    alignment: Alignment | None = None
    aligned: bool = False
    """The words were lined up by their characters, and need no further check."""
    known_outlines: tuple[Outline, Outline] | None = None

    def outlines(self) -> tuple[Outline, Outline]:
        return self.known_outlines or (self.gold.outline(), self.system.outline())

    @property
    def lacks_analysis(self) -> bool:
        """Rules that leave no relation have lost them. Only a system that had no analysis lacks one."""
        return self.gold.is_analysed and not (self.system.is_converted or self.system.is_analysed)

    def same_words(self) -> Iterable[tuple[Token, Token]]:
        if self.alignment:
            return [
                (self.gold.tokens[wanted - 1], stretch.sentence.tokens[given - 1])
                for stretch in self.alignment.stretches
                for wanted, given in stretch.words
            ]
        return zip(self.gold.tokens, self.system.tokens, strict=False)


def side_by_side(gold: Iterable[Item], system: Iterable[Item]) -> Iterator[tuple[Item, Item]]:
    """Like `zip`, but sides of different lengths are an error."""
    pairs = zip_longest(gold, system)
    for number, (wanted, given) in enumerate(pairs, 1):
        if wanted is None or given is None:
            shorter, longer = number - 1, number + sum(1 for _ in pairs)
            counts = (shorter, longer) if wanted is None else (longer, shorter)
            raise UnequalLengths(*counts, extra=given if wanted is None else wanted)
        yield wanted, given


class UnequalLengths(Exception):
    """One side ran out. Whoever can read the `extra` item turns this into an error for the user."""

    def __init__(self, gold: int, system: int, extra: object) -> None:
        self.gold, self.system, self.extra = gold, system, extra

    def explain(self, extra: Sentence) -> InputError:
        sides = (describe(extra), "(none)") if self.gold > self.system else ("(none)", describe(extra))
        return mismatch(
            f"the gold has {self.gold} sentences and the system has {self.system}; "
            f"sentence {min(self.gold, self.system) + 1} has no partner",
            *sides,
            hint=f"a failed parse must keep its place, as (()) does in a file of trees; {ALIGN_HINT}",
        )


def describe(sentence: Sentence) -> str:
    bare_words = " ".join(dict.fromkeys(token.word for token in words_in_edges(sentence)))
    words = sentence.text or (bare_words and f"(words of its relations) {bare_words}")
    return shorten(words, 400, placeholder=" ...") or "(empty)"


def mismatch(problem: str, gold: str, system: str, hint: str) -> InputError:
    message = f"gold and system do not line up: {problem}\n  gold:   {gold}\n  system: {system}"
    return InputError(message, hint=hint)


def words_in_edges(sentence: Sentence) -> list[Token]:
    return [token for edge in sentence.edges for token in (edge.head, edge.dependent) if token is not ROOT]


def has_every_word(sentence: Sentence, scheme: Scheme) -> bool:
    """False for GR text, which has no tokens, and for SD text, which may omit any, the last included."""
    if not (forms := sentence.forms()) or not all(forms):
        return False
    if sentence.has_every_word or any(token.category or token.attributes for token in sentence.tokens):
        return True
    return not any(FORMATS[name].omits_words for name in scheme.formats)


@dataclass
class LineUp:
    """Checks each pair, and keeps enough to judge files whose sentences are too short to judge alone."""

    compared: int = 0
    differing: int = 0
    first_difference: InputError | None = None

    def check(
        self, pair: Pair, scheme: Scheme, diagnostics: Diagnostics, by_words: bool, keep_going: bool
    ) -> bool:
        """Whether the system's sentence can stand. Only with `keep_going` is the answer ever no.

        A metric that goes `by_words` needs no positions, so the two sides may have other tokens.
        """
        gold, system = pair.gold, pair.system
        wanted, given = gold.forms(), system.forms()
        by_position = bool(wanted and given)
        if by_position and wanted == given:
            self.compared += len(wanted)
            return True
        problem = ""
        if by_position := by_position and not by_words:
            compared, odd = _compare_by_position(pair)
            is_other = len(odd) > max(compared / 2, 1)
            shorter = min(gold, system, key=lambda side: len(side.tokens))
            if len(gold.tokens) != len(system.tokens) and has_every_word(shorter, scheme):
                problem = f"has {len(gold.tokens)} tokens in the gold and {len(system.tokens)} in the system"
        else:
            compared, odd = _compare_bare_words(gold, system, scheme)
            is_other = compared >= _ENOUGH_BARE_WORDS and len(odd) > compared * 2 / 3
        self.compared += compared
        self.differing += len(odd)
        is_fatal = is_other or bool(problem)
        if is_fatal or (self.first_difference is None and len(odd) > compared / 2):
            hints = [_SAME_FILES_HINT] * (not problem) + [ALIGN_HINT] * by_position
            hint = "; ".join(hints + [_KEEP_GOING_HINT] * (is_fatal and not keep_going))
            problem = f"sentence {pair.number} {problem or 'has mostly other words'}"
            error = mismatch(problem, describe(gold), describe(system), hint)
            if is_fatal and not keep_going:
                raise error
            self.first_difference = self.first_difference or error
        if keep_going and (is_fatal or (by_position and odd)):
            diagnostics.warn(OTHER_WORDS, str(pair.number))
            return False
        # A bare word is only odd beside a side that holds every word.
        sides = [side.tokens for side in (gold, system) if side.tokens]
        if odd and (by_position or (len(sides) == 1 and all(token.word for token in sides[0]))):
            diagnostics.warn(
                "sentences in which gold and system differ in a word", f"{pair.number}: {odd[0]}"
            )
        return True

    def merge(self, other: "LineUp") -> None:
        self.compared += other.compared
        self.differing += other.differing
        self.first_difference = self.first_difference or other.first_difference

    def conclude(self) -> None:
        if self.first_difference and self.differing > max(self.compared / 2, 1):
            raise self.first_difference


def _compare_by_position(pair: Pair) -> tuple[int, list[str]]:
    both = [(wanted.word, given.word) for wanted, given in pair.same_words() if wanted.word and given.word]
    odd = [(wanted, given) for wanted, given in both if wanted != given]
    return len(both), [f"{wanted} / {given}" for wanted, given in odd if unescape(wanted) != unescape(given)]


def _compare_bare_words(gold: Sentence, system: Sentence, scheme: Scheme) -> tuple[int, list[str]]:
    """The words of the side that holds fewer should be among those of the other."""
    if not gold.tokens and not system.tokens:
        # No odd word is reported here, so a quick look at the dependents clears nearly every sentence.
        some, others = {e.dependent.word for e in gold.edges}, {e.dependent.word for e in system.edges}
        if len(some & others) * 2 > len(some):
            return len(some), []
    some, others = _vocabulary(gold), _vocabulary(system)
    if gold.tokens or (not system.tokens and len(others) < len(some)):
        some, others = others, some
    if not others:
        return 0, []
    odd = some - others
    if odd:
        odd -= {part for word in others if "_" in word for part in word.split("_")}
        odd = {word for word in odd if "_" not in word and word not in scheme.setting("gr", "elided")}
    return len(some), sorted(odd)


def _vocabulary(sentence: Sentence) -> set[str]:
    if sentence.tokens:
        words = {token.word for token in sentence.tokens if token.word}
    else:
        words = {edge.head.word for edge in sentence.edges} | {e.dependent.word for e in sentence.edges}
    return set(map(unescape, words)) if may_be_escaped(" ".join(words)) else words
