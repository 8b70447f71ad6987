"""A tree as flat lists, which is all that the metrics of brackets need of it."""

from typing import NamedTuple

from parsebridge.model.nodes import NO_POSITION, Phrase, Token

Bracket = tuple[str, int, int]
"""A category, and the places at which the phrase starts and ends."""


class Outline(NamedTuple):
    words: list[str]
    tags: list[str]
    brackets: list[Bracket] | None
    """The phrases below the wrapper that hold a word, inner ones first. None if branches cross."""


def outline_of(tokens: list[Token], tree: Phrase | None) -> Outline:
    return Outline([t.word for t in tokens], [t.category for t in tokens], _brackets(tree) if tree else [])


def _brackets(tree: Phrase) -> list[Bracket] | None:
    found: list[Bracket] = []
    words = 0
    above = []
    category, start, children = "", 0, iter(tree.children)
    while True:
        for child in children:
            if not isinstance(child, Token):
                above.append((category, start, children))
                category, start, children = child.category, words, iter(child.children)
                break
            if child.index != NO_POSITION:
                words += 1
                if child.index != words:
                    return None
        else:
            if not above:
                return found
            if words > start:
                found.append((category, start, words))
            category, start, children = above.pop()
