"""How well learnt rules convert sentences that they were not learnt from, and what they lose."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from parsebridge.converters.stage import Stage
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.workbench.learning.learner import main_label
from parsebridge.workbench.learning.sample import NO_HEAD, Parallel

_LOSSES_SHOWN = 8


@dataclass
class Assessment:
    """Counts every word, punctuation too, and ignores subtypes."""

    words: int = 0
    right: int = 0
    right_heads: int = 0
    tagged: int = 0
    right_upos: int = 0
    losses: Counter[str] = field(default_factory=Counter)

    def add(self, stage: Stage, sample: Sequence[Parallel]) -> "Assessment":
        target = stage.target
        for gold in sample:
            result = stage.convert(gold.tree.clone(), Diagnostics())
            found = {edge.dependent: (edge.head.index, edge.label) for edge in result.edges}
            for word, head, label, upos in zip(
                result.tokens, gold.heads, gold.labels, gold.upos, strict=True
            ):
                own_head, own_label = found.get(word, (NO_HEAD, ""))
                label, own_label = (main_label(name, target) or "no edge" for name in (label, own_label))
                if upos and "upos" in target.attributes:
                    self.tagged += 1
                    self.right_upos += upos == word.attributes.get("upos")
                if head == own_head == NO_HEAD:
                    continue
                self.words += 1
                self.right_heads += head == own_head
                if (head, label) == (own_head, own_label):
                    self.right += 1
                else:
                    mistakes = [f"taken for {own_label}"] * (label != own_label)
                    mistakes += ["on the wrong head"] * (head != own_head)
                    self.losses[f"{label} {', '.join(mistakes)}"] += 1
        return self

    @property
    def las(self) -> float:
        return 100 * self.right / self.words

    def scores(self) -> str:
        upos = f", UPOS {100 * self.right_upos / self.tagged:.2f}" if self.tagged else ""
        return f"LAS {self.las:.2f}, UAS {100 * self.right_heads / self.words:.2f}{upos}"

    def commonest_losses(self) -> Iterator[str]:
        for loss, count in self.losses.most_common(_LOSSES_SHOWN):
            yield f"{count:7,} {100 * count / self.words:5.2f}%  {loss}"
