"""The sentences to learn from: trees, each with the gold head and label of its words."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.escapes import unescape
from parsebridge.model.sentence import Sentence

NO_HEAD = -1


class Parallel(NamedTuple):
    """The lists have an entry for each word. A head is a position from 1, 0 for the root, or NO_HEAD."""

    tree: Sentence
    heads: list[int]
    labels: list[str]
    upos: list[str]


def paired(trees: Iterable[Sentence], gold: Iterable[Sentence], diagnostics: Diagnostics) -> list[Parallel]:
    """Leaves out the sentences whose words differ, unless most do."""
    sample: list[Parallel] = []
    differences: list[InputError] = []
    for number, (tree, wanted) in enumerate(zip_longest(trees, gold), 1):
        if tree is None or wanted is None:
            path, line = (tree or wanted).origin or (None, None)
            problem = f"there is no {'tree' if tree is None else 'gold'} for sentence {number}"
            raise (
                differences[0]
                if differences
                else InputError(
                    problem, path, line, "both inputs must have the same sentences, in the same order"
                )
            )
        if tree.tree is None or not tree.tokens or not wanted.edges:
            diagnostics.warn("sentences without an analysis on one side, left out", f"sentence {number}")
        elif not wanted.tokens:
            path, line = wanted.origin or (None, None)
            hint = "rules are learnt from a format that gives each word its position, such as CoNLL-U"
            raise InputError("the gold does not say where its words stand", path, line, hint)
        elif difference := _difference(tree, wanted):
            diagnostics.warn("sentences whose words differ, left out", f"sentence {number}")
            hint = "both inputs must have the same sentences, in the same order, cut into the same words"
            if len(tree.tokens) > len(wanted.tokens):
                hint += "; a scheme of your own can say under `empty` which leaves are no words"
            path, line = tree.origin or (None, None)
            differences.append(InputError(f"in sentence {number} {difference}", path, line, hint))
        else:
            sample.append(_parallel(tree, wanted, diagnostics))
    if len(differences) > len(sample):
        first = differences[0]
        share = f"{len(differences)} of {len(differences) + len(sample)}"
        message = f"the words differ in {share} sentences; first, {first.message}"
        raise InputError(message, first.path, first.line, first.hint)
    return sample


def _difference(tree: Sentence, gold: Sentence) -> str:
    """A format that writes only edges may skip words; such a gap fits any word."""
    for position, (own, wanted) in enumerate(zip_longest(tree.tokens, gold.tokens), 1):
        if wanted is None and not any(word.tag or word.attributes for word in gold.tokens):
            break
        if own is None or wanted is None or (wanted.word and not _is_same(own.word, wanted.word)):
            words = [f"'{word.word}'" if word else "missing" for word in (own, wanted)]
            return f"word {position} is {words[0]} in the tree and {words[1]} in the gold"
    return ""


def _is_same(one: str, other: str) -> bool:
    return one == other or unescape(one) == unescape(other)


def _parallel(tree: Sentence, gold: Sentence, diagnostics: Diagnostics) -> Parallel:
    size = len(tree.tokens)
    heads, labels = [NO_HEAD] * size, [""] * size
    for edge in gold.edges:
        position = edge.dependent.index - 1
        if position < 0 or edge.head.index < 0 or edge.head.copy or edge.dependent.copy or labels[position]:
            diagnostics.warn("gold edges beyond one head for each word, not learnt from", edge.label)
        else:
            heads[position], labels[position] = edge.head.index, edge.label
    upos = [word.attributes.get("upos", "") for word in gold.tokens]
    return Parallel(tree, heads, labels, upos + [""] * (size - len(upos)))
