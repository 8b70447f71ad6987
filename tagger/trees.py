"""Function tags on trees: taking them off, and listing them for comparison."""

from collections import Counter
from collections.abc import Container

from parsebridge.model.nodes import NO_POSITION, NOTHING, Node, Phrase
from parsebridge.model.sentence import Sentence

TaggedBracket = tuple[str, str, int, int]
"""A function tag, and the category, first word and last word of its phrase."""


def strip(sentence: Sentence) -> dict[Phrase, tuple[str, ...]]:
    """Leaves the tree as a parser would give it, and returns the tags that its phrases had.

    A tree of nothing but empty elements goes altogether.
    """
    if sentence.tree is None:
        return {}
    taken = {}
    for phrase in reversed([node for node in sentence.tree.walk() if isinstance(node, Phrase)]):
        phrase.children = [child for child in phrase.children if _is_overt(child)]
        if phrase is not sentence.tree:
            taken[phrase] = phrase.functions
            phrase.functions, phrase.attributes = (), NOTHING
    if not sentence.tree.children:
        sentence.tree = None
    return taken


def _is_overt(node: Node) -> bool:
    return bool(node.children) if isinstance(node, Phrase) else node.head_word.index != NO_POSITION


def tagged_brackets(sentence: Sentence, tags: Container[str]) -> Counter[TaggedBracket]:
    """Those of `tags` that stand on phrases with at least one word."""
    found: Counter[TaggedBracket] = Counter()
    spans: dict[Node, tuple[int, int]] = {word: (word.index, word.index) for word in sentence.tokens}
    for node in reversed(list(sentence.tree.walk())) if sentence.tree else ():
        if inside := [spans[child] for child in node.children if child in spans]:
            first, last = spans[node] = inside[0][0], inside[-1][1]
            found.update((tag, node.category, first, last) for tag in node.functions if tag in tags)
    return found
