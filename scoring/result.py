"""The outcome of scoring one system."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from parsebridge.scoring.counts import Score
from parsebridge.scoring.mistakes.differences import Loss

RESULT_FORMAT = 1


@dataclass(frozen=True)
class SentenceResult:
    number: int
    scores: Mapping[str, Score]
    words: Sequence[tuple[str, float]] = ()
    """Each word's Leaf-Ancestor score, in percent."""

    def to_json(self) -> dict[str, Any]:
        words = {"words": [{"word": word, "leaf_ancestor": value} for word, value in self.words]}
        return {"sentence": self.number, "scores": _figures(self.scores)} | (words if self.words else {})


@dataclass(frozen=True)
class Result:
    scheme: str
    route: tuple[str, ...]
    """The schemes through which the system was converted; empty if it was scored as it is."""
    sentences: int
    """How many were scored, those without an analysis included."""
    missing: int
    """How many have no analysis."""
    excluded: int
    """How many were left out on request."""
    scores: Mapping[str, Score]
    """The first is the headline."""
    relations: Mapping[str, Score]
    signature: str
    losses: Sequence[Loss] = field(default=(), repr=False)
    by_sentence: Sequence[SentenceResult] = field(default=(), repr=False)
    evalb: Mapping[str, Mapping[str, float | None]] = field(default_factory=dict, repr=False)
    warnings: Sequence[str] = ()
    gold_id: str = ""
    """A hash of the gold's analyses, as in the signature."""

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints, as dictionaries and lists."""
        optional = {"by_sentence": [one.to_json() for one in self.by_sentence], "evalb": dict(self.evalb)}
        losses = [asdict(loss) for loss in self.losses]
        for loss in losses:
            loss["example"]["rules"] = list(loss["example"]["rules"])
        return {
            "format": RESULT_FORMAT,
            "scheme": self.scheme,
            "route": list(self.route),
            "sentences": self.sentences,
            "missing": self.missing,
            "excluded": self.excluded,
            "scores": _figures(self.scores),
            "relations": _figures(self.relations),
            "losses": losses,
            "gold_id": self.gold_id,
            "signature": self.signature,
        } | {name: value for name, value in optional.items() if value}


def _figures(scores: Mapping[str, Score]) -> dict[str, dict[str, float]]:
    return {name: score.to_json() for name, score in scores.items()}
