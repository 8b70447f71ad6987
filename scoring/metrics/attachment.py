"""Attachment scores of dependency trees."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from parsebridge.model.nodes import Edge
from parsebridge.model.scheme import Scheme, is_made_of_marks
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching, match_by, yes_or_no
from parsebridge.scoring.settings import Settings


class Attachment(EdgeMetric):
    """As eval07.pl: labels are compared whole, and the gold word's characters say what is punctuation."""

    name = "attachment"
    shapes = ("tree",)
    exact = "las"
    measures: tuple[Measure, ...] = (
        Measure("las", "accuracy", title="LAS"),
        Measure("uas", "accuracy", title="UAS"),
        Measure("label_accuracy", "accuracy"),
    )

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        if settings.align:  # The sides may have different numbers of words, so accuracy becomes F.
            self.measures = tuple(replace(measure, kind="f1") for measure in self.measures)

    def is_punctuation(self, edge: Edge) -> bool:
        return is_made_of_marks(edge.dependent.word)

    def count(self, pair: Pair, counts: Counts) -> Matching:
        gold, system = pair.gold.edges, pair.system.edges
        if not self.settings.scores_punctuation(by_default=True):
            # The gold decides, for every word that it has.
            skipped = {edge.dependent.index: self.is_punctuation(edge) for edge in (*system, *gold)}
            gold = [edge for edge in gold if not skipped[edge.dependent.index]]
            system = [edge for edge in system if not skipped[edge.dependent.index]]
        matching = match_by(lambda e: (e.dependent.index, e.head.index, self.label(e)), gold, system)

        def matched_on(key: Callable[[Edge], Hashable]) -> list[tuple[Edge, Edge]]:
            return matching.matched + match_by(key, matching.missed, matching.spurious).matched

        self.add_score(counts, "las", matching.matched, gold, system)
        self.add_score(counts, "uas", matched_on(self.ends), gold, system)
        labelled_alike = matched_on(lambda edge: (edge.dependent.index, self.label(edge)))
        self.add_score(counts, "label_accuracy", labelled_alike, gold, system)
        self.add_relations(counts, matching, gold, system)
        return matching

    def options(self) -> dict[str, str]:
        return {"punctuation": yes_or_no(self.settings.scores_punctuation(by_default=True))}


METRIC = Attachment
