"""A fingerprint of the gold, which tells its editions apart whatever format they were read from."""

from dataclasses import dataclass
from hashlib import blake2b

from parsebridge.model.nodes import Token
from parsebridge.model.sentence import Sentence

_BYTES = 6


@dataclass
class GoldIdentity:
    """A sum of one hash for each sentence, so that batches can be merged."""

    digest: int = 0
    has_words: bool = False

    def add(self, sentence: Sentence) -> None:
        text = sentence.edges and _edges_as_text(sentence)
        if not text:
            words, tags, brackets = sentence.outline()
            text = " ".join(words + tags) + (
                _crossing_as_text(sentence) if brackets is None else str(brackets)
            )
            self.has_words = self.has_words or bool(words)
        self.digest += int.from_bytes(blake2b(text.encode("utf-8", "replace"), digest_size=_BYTES).digest())
        self.has_words = self.has_words or bool(sentence.edges)

    def merge(self, other: "GoldIdentity") -> None:
        self.digest += other.digest
        self.has_words |= other.has_words

    def __str__(self) -> str:
        return f"{self.digest % 256**_BYTES:0{2 * _BYTES}x}"


def _edges_as_text(sentence: Sentence) -> str:
    parts = [
        f"{e.label} {e.head.word} {e.head.index} {e.dependent.word} {e.dependent.index}"
        + (f" {sorted(e.slots.items())}" if e.slots else "")
        for e in sentence.edges
    ]
    parts += [f"+{e.label} {e.head!r} {e.dependent!r}" for e in sentence.secondary_edges]
    return "\n".join(sorted(parts))


def _crossing_as_text(sentence: Sentence) -> str:
    nodes = sentence.tree.walk() if sentence.tree else ()
    return " ".join(
        str(n.index) if isinstance(n, Token) else f"{n.category} {len(n.children)}" for n in nodes
    )
