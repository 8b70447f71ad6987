"""Attachment scores of Universal Dependencies."""

from parsebridge.model.nodes import Edge
from parsebridge.model.scheme import Scheme
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import Matching
from parsebridge.scoring.metrics.attachment import Attachment
from parsebridge.scoring.settings import Settings


class UniversalDependencies(Attachment):
    """As the CoNLL 2018 task: subtypes are ignored, and CLAS counts content relations only."""

    name = "ud"
    setting_names = ("content",)
    measures: tuple[Measure, ...] = (*Attachment.measures, Measure("clas", "f1", title="CLAS"))

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        self._content = set(self.setting("content"))
        self._punctuation = set(scheme.punctuation.labels)

    def label(self, edge: Edge) -> str:
        return edge.label.partition(":")[0]

    def is_punctuation(self, edge: Edge) -> bool:
        return self.label(edge) in self._punctuation

    def count(self, pair: Pair, counts: Counts) -> Matching:
        matching = super().count(pair, counts)
        matched = [two for two in matching.matched if self.label(two[0]) in self._content]
        shared = [wanted for wanted, _ in matched]
        missed = [edge for edge in matching.missed if self.label(edge) in self._content]
        spurious = [edge for edge in matching.spurious if self.label(edge) in self._content]
        self.add_score(counts, "clas", matched, shared + missed, shared + spurious)
        return matching


METRIC = UniversalDependencies
