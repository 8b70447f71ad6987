"""A fingerprint of the gold, which tells its editions apart whatever format they were read from."""

from dataclasses import dataclass
from hashlib import blake2b

from parsebridge.model.sentence import Sentence

_BYTES = 6


@dataclass
class GoldIdentity:
    """A sum of one hash for each sentence, so that batches can be merged."""

    digest: int = 0
    has_words: bool = False

    def add(self, number: int, sentence: Sentence) -> None:
        if sentence.edges:
            has_positions = bool(sentence.tokens)
            parts = [
                f"{e.label} {e.head.word} {e.dependent.word} {' '.join(e.slots.values()) if e.slots else ''}"
                + (f" {e.head.index} {e.dependent.index}" if has_positions else "")
                for e in sentence.edges
            ]
            parts += [f"+{e.label} {e.head!r} {e.dependent!r}" for e in sentence.secondary_edges]
            parts.sort()
        else:
            words, tags, brackets = sentence.outline()
            if brackets is None and sentence.tree:  # its branches cross
                brackets = [
                    (n.category, len(n.children), getattr(n, "index", 0)) for n in sentence.tree.walk()
                ]
            parts = [*words, *tags, *[f"{label} {start} {end}" for label, start, end in brackets or ()]]
        text = "\n".join((str(number), *parts)).encode("utf-8", "replace")
        self.digest += int.from_bytes(blake2b(text, digest_size=_BYTES).digest())
        self.has_words = self.has_words or bool(parts)

    def merge(self, other: "GoldIdentity") -> None:
        self.digest += other.digest
        self.has_words |= other.has_words

    def __str__(self) -> str:
        return f"{self.digest % 256**_BYTES:0{2 * _BYTES}x}"
