"""Which labels a system gives in place of which."""

from collections import Counter
from collections.abc import Callable, Hashable

from parsebridge.model.nodes import Edge
from parsebridge.scoring.metric import EdgeMetric, Matching, match_by

NONE = ""
"""In place of a label: that side has no edge between the two words."""


def label_of(metric: EdgeMetric | None, edge: Edge) -> str:
    return metric.label(edge) if metric else edge.label


def _span(bracket: Edge) -> Hashable:
    return bracket.head.index, bracket.dependent.index, bracket.slots.get("gaps")


def mislabelled(metric: EdgeMetric | None, matching: Matching) -> dict[Edge, str]:
    """For each wrong edge that joins the right words, the other side's label."""
    if not (matching.missed and matching.spurious):
        return {}
    ends: Callable[[Edge], Hashable] = metric.ends if metric else _span
    others = {}
    for wanted, given in match_by(ends, matching.missed, matching.spurious).matched:
        if label_of(metric, wanted) != label_of(metric, given):
            others[wanted], others[given] = label_of(metric, given), label_of(metric, wanted)
    return others


class Confusion:
    def __init__(self, metric: EdgeMetric | None) -> None:
        self._metric = metric
        self._right: Counter[str] = Counter()
        self._wrong: Counter[tuple[str, str]] = Counter()

    def add(self, matching: Matching) -> None:
        metric, others = self._metric, mislabelled(self._metric, matching)
        self._right.update([label_of(metric, wanted) for wanted, _ in matching.matched])
        for edge in matching.missed:
            self._wrong[label_of(metric, edge), others.get(edge, NONE)] += 1
        for edge in matching.spurious:
            if edge not in others:
                self._wrong[NONE, label_of(metric, edge)] += 1

    def rows(self) -> dict[str, dict[str, int]]:
        """Gold label -> system label -> count, for edges between the same words."""
        cells = {(label, label): count for label, count in self._right.items()} | self._wrong
        rows: dict[str, dict[str, int]] = {}
        for (gold, system), count in sorted(cells.items()):
            rows.setdefault(gold, {})[system] = count
        return rows
