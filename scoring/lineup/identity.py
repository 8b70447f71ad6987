"""A fingerprint of the gold, which tells its editions apart whatever format they were read from."""

from dataclasses import dataclass
from hashlib import blake2b

from parsebridge.model.nodes import Node, Token
from parsebridge.model.sentence import Sentence

_BYTES = 6


@dataclass
class GoldIdentity:
    """A sum of one hash for each sentence, so that batches can be merged."""

    digest: int = 0
    has_words: bool = False

    def add(self, number: int, sentence: Sentence) -> None:
        parts = [
            f"{e.label} {e.head.word} {e.head.index} {e.dependent.word} {e.dependent.index}"
            + (f" {sorted(e.slots.items())}" if e.slots else "")
            for e in sentence.edges
        ]
        parts += [f"+{e.label} {e.head!r} {e.dependent!r}" for e in sentence.secondary_edges]
        parts.sort()
        nodes: list[Node] = [*sentence.tree.children] if sentence.tree else []
        for node in nodes:
            nodes += node.children
            parts.append(f"{node.category} {node.word if type(node) is Token else len(node.children)}")
        text = "\n".join((str(number), *parts)).encode("utf-8", "replace")
        self.digest += int.from_bytes(blake2b(text, digest_size=_BYTES).digest())
        self.has_words = self.has_words or bool(sentence.tokens or sentence.edges)

    def merge(self, other: "GoldIdentity") -> None:
        self.digest += other.digest
        self.has_words |= other.has_words

    def __str__(self) -> str:
        return f"{self.digest % 256**_BYTES:0{2 * _BYTES}x}"
