"""A tree as the brackets that Parseval and Leaf-Ancestor compare."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from parsebridge.model.nodes import NO_POSITION, Phrase, Token
from parsebridge.model.scheme import Punctuation
from parsebridge.scoring.lineup.pairs import Pair

Bracket = tuple[str, int, int]
"""A category, and the places at which the phrase starts and ends."""


def brackets(tree: Phrase | None, offsets: Sequence[int]) -> list[Bracket]:
    """The phrases below the wrapper that cover something, inner ones first.

    `offsets[n]` is the place after the first n overt words, so a word that is not scored has no width.
    """
    found: list[Bracket] = []
    if tree is None:
        return found
    words = 0
    above = []
    category, start, children = "", 0, iter(tree.children)
    while True:
        for child in children:
            if type(child) is not Token:
                above.append((category, start, children))
                category, start, children = child.category, offsets[words], iter(child.children)
                break
            if child.index != NO_POSITION:
                words += 1
        else:
            if not above:
                return found
            if offsets[words] > start:
                found.append((category, start, offsets[words]))
            category, start, children = above.pop()


def word_offsets(scored: Iterable[bool]) -> list[int]:
    return list(accumulate(scored, initial=0))


def scored_words(tokens: Sequence[Token], skipped: Punctuation) -> list[bool]:
    if skipped.words or skipped.marks:
        return [not skipped.covers(token.category, token.word) for token in tokens]
    tags = skipped.tags
    return [token.category not in tags for token in tokens]


def shared_offsets(pair: Pair, skipped: Punctuation) -> tuple[list[int], list[int]]:
    """Offsets for the gold and the system tree on one scale. The gold's words say what is skipped."""
    tokens = pair.gold.tokens or pair.system.tokens
    scored = scored_words(tokens, skipped)
    if pair.alignment is None:
        offsets = word_offsets(scored)
        return offsets, offsets
    gold_ends, system_ends = pair.alignment.gold_ends, pair.alignment.system_ends
    widths = (end - start for start, end in pairwise(gold_ends))
    scale = word_offsets(kept for kept, width in zip(scored, widths, strict=True) for _ in range(width))
    return [scale[end] for end in gold_ends], [scale[end] for end in system_ends]
