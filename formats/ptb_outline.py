"""From the text of a Penn tree straight to its outline, at a fraction of the cost of building it.

Anything unusual is left to the full reader, which also words the errors. A test holds the two to the same
result.
"""

from functools import lru_cache

from parsebridge.formats.record import Record
from parsebridge.formats.tree_labels import tree_labels
from parsebridge.model import limits
from parsebridge.model.memo import Memo
from parsebridge.model.outline import Bracket, Outline
from parsebridge.model.scheme import Scheme

_Step = tuple[str, str | None, int]
"""A category and None; or a tag, its word ("" if it is empty) and the number of phrases that it closes."""

_REMEMBERED_PIECES = 100_000


class _Unusual(Exception):
    pass


@lru_cache(maxsize=8)
def _steps(scheme: Scheme) -> Memo[str, _Step]:
    """What the text from one opening bracket to the next means. Most pieces recur."""
    labels = tree_labels(scheme)

    def step(piece: str) -> _Step:
        leaf, closed, closing = piece.partition(")")
        parts = leaf.split()
        if len(parts) > 1 + bool(closed) or closing.replace(")", "").strip() or len(piece) > 200:
            raise _Unusual
        if not (piece.isprintable() or piece.isascii()):
            raise _Unusual
        if not closed:
            return labels.of_phrase["".join(parts)][0], None, 0
        if len(parts) < 2:
            raise _Unusual
        tag, word = labels.of_word[parts[0]][0], parts[1]
        return (
            tag,
            "" if parts[0] in scheme.empty.tags or labels.is_empty(tag, word) else word,
            closing.count(")"),
        )

    return Memo(step, _REMEMBERED_PIECES)


def skim(record: Record, scheme: Scheme) -> Outline | None:
    pieces = record.text.split("(")
    if pieces.pop(0) or len(pieces) > limits.MAX_TREE_DEPTH:
        return None
    words: list[str] = []
    tags: list[str] = []
    brackets: list[Bracket] = []
    opened: list[tuple[str, int]] = []
    size = 0
    unread = map(_steps(scheme).__getitem__, pieces)
    try:
        for label, word, closes in unread:
            if word is None:
                opened.append((label, size))
                continue
            if word:
                words.append(word)
                tags.append(label)
                size += 1
            while closes:
                category, start = opened.pop()
                if start < size:
                    brackets.append((category, start, size))
                closes -= 1
            if not opened:
                break
        if opened or not brackets or next(unread, None):
            return None
    except (_Unusual, IndexError):
        return None
    wrappers = ("", *scheme.wrappers)
    if brackets[-1][0] in wrappers:
        brackets.pop()
    if brackets and brackets[-1][0] in wrappers:
        return None  # whether a second wrapper is one depends on its sisters
    return Outline(words, tags, brackets)
