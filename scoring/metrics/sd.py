"""Precision and recall over the edges of a graph, as Stanford Dependencies are scored."""

from parsebridge.model.scheme import Scheme
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching, match_by, yes_or_no
from parsebridge.scoring.settings import Settings, conventions


class StanfordDependencies(EdgeMetric):
    name = "sd"
    shapes = ("graph", "tree")
    exact = "labelled"
    measures = (Measure("labelled", "f1"), Measure("unlabelled", "f1"))

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        self._punctuation = set(conventions("sd")["punctuation"])
        self._unscored = set(scheme.unscored)
        if settings.punctuation is not None:
            self._unscored -= self._punctuation
            self._unscored |= set() if settings.punctuation else self._punctuation
        if settings.root:
            self._unscored.discard(scheme.root)

    def count(self, pair: Pair, counts: Counts) -> Matching:
        gold = [edge for edge in pair.gold.edges if edge.label not in self._unscored]
        system = [edge for edge in pair.system.edges if edge.label not in self._unscored]
        matching = match_by(lambda edge: (edge.label, self.ends(edge)), gold, system)
        mislabelled = match_by(self.ends, matching.missed, matching.spurious).matched
        self.add_score(counts, "labelled", matching.matched, gold, system)
        self.add_score(counts, "unlabelled", matching.matched + mislabelled, gold, system)
        self.add_relations(counts, matching, gold, system)
        return matching

    def options(self) -> dict[str, str]:
        return {
            "punctuation": yes_or_no(not self._unscored & self._punctuation),
            "root": yes_or_no(self.scheme.root not in self._unscored),
        }
