"""Learns the rules of one pass, the most useful first, each on top of those before it.

The search works on a model of each edit. A rule is then compiled and run by the engine, and is kept only if
it gains there too; its counts are those of that run.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from parsebridge.engine.runtime.graph import Graph
from parsebridge.workbench.learning.drafts import Draft, Drafter, Frame
from parsebridge.workbench.learning.facts import Condition, Numbers, View, Weights
from parsebridge.workbench.learning.forest import Forest
from parsebridge.workbench.learning.search import Found, Search, covered, polished

Edit = TypeVar("Edit", bound=Hashable)
Runner = Callable[[Draft, list[Graph]], None]

_MOST_WITNESSES = 25
_MOST_EDITS = 150


class Evidence(NamedTuple):
    views: list[View]
    """The first holds one fact for each site, by which every rule is anchored."""
    sites: Numbers
    effects: Weights
    """For each node, how many errors the edit would save there."""


class Lesson(ABC, Generic[Edit]):
    is_anchored = True
    """Whether every rule names values of the first view."""

    def __init__(self, forest: Forest) -> None:
        self.forest = forest

    @abstractmethod
    def edits(self) -> dict[Edit, float]:
        """The edits that would mend some error, each with the most that it could gain."""

    @abstractmethod
    def evidence(self, edit: Edit) -> Evidence: ...

    @abstractmethod
    def frame(self, edit: Edit) -> Frame: ...

    @abstractmethod
    def adopt(self, edit: Edit, draft: Draft, sites: Numbers, run: Runner, least: float) -> bool:
        """Puts the rule, which covers `sites`, into effect and notes its counts; or refuses it."""

    def witnesses(self, nodes: Numbers) -> list[tuple[int, int]]:
        """Those in the shortest sentences."""
        forest = self.forest
        lengths = np.diff(forest.starts)[forest.sentence[nodes]]
        words = forest.word[nodes[np.argsort(lengths, kind="stable")[:_MOST_WITNESSES]]]
        return list(zip(forest.sentence[words].tolist(), forest.position[words].tolist(), strict=True))

    def rules(self, drafter: Drafter, run: Runner, least: float) -> Iterator[Draft]:
        """Ends when no rule is worth `least` errors.

        An edit is searched again only if it might be the best, going by its worth when last searched and
        by the errors of its kind that have come since.
        """
        searched: dict[Edit, tuple[float, float]] = {}
        while True:
            ceilings = self.edits()
            hopes = {}
            for edit in sorted(ceilings, key=lambda edit: -ceilings[edit])[:_MOST_EDITS]:
                worth, ceiling = searched.get(edit, (0.0, 0.0))
                hopes[edit] = min(ceilings[edit], worth + max(0.0, ceilings[edit] - ceiling))
            best: tuple[Edit, Found] | None = None
            for edit in sorted(hopes, key=lambda edit: -hopes[edit]):
                if hopes[edit] <= (best[1].worth if best else least):
                    break
                found = self._search(self.evidence(edit))
                searched[edit] = found.worth, ceilings[edit]
                if found.worth > (best[1].worth if best else least):
                    best = edit, found
            if best is None:
                return
            edit, found = best
            views, sites, effects = self.evidence(edit)
            cases = effects / _case_size(effects[sites])
            conditions = polished(found.conditions, views, sites, cases, self.is_anchored)
            draft = drafter.draft(self.frame(edit), conditions, views)
            if self.adopt(edit, draft, covered(conditions, views, sites), run, least):
                drafter.keep(draft)
                yield draft
            else:
                searched[edit] = 0.0, ceilings[edit]

    def _search(self, evidence: Evidence) -> Found:
        """Looks only at the anchors that have a fair share of the gains; polishing may add others."""
        views, sites, effects = evidence
        sites = sites[effects[sites] != 0]
        anchors = views[0].facts.rows[views[0].nodes[sites], 0]
        gains = np.bincount(anchors, np.maximum(effects[sites], 0), 1)
        gains[0] = 0
        if not gains.any():
            return Found((), 0.0)
        if not self.is_anchored:
            return Search(views, sites, effects[sites]).best()
        is_fair = gains > gains.max() / 5
        sites = sites[is_fair[anchors]]
        size = _case_size(effects[sites])
        conditions, worth = Search(views, sites, effects[sites] / size).best()
        return Found((Condition(0, tuple(np.flatnonzero(is_fair).tolist())), *conditions), worth * size)


class Corrections(Lesson[Edit]):
    """Rules that change what the earlier ones did, and so need a trial run."""

    @abstractmethod
    def scores(self) -> Weights:
        """For each node, how right it is now."""

    @abstractmethod
    def read(self, sentences: list[int]) -> None:
        """Brings the arrays up to date with the graphs."""

    @abstractmethod
    def saved(self, sentences: list[int]) -> Callable[[], None]:
        """A function that puts these graphs back as they are now."""

    def adopt(self, edit: Edit, draft: Draft, sites: Numbers, run: Runner, least: float) -> bool:
        forest = self.forest
        sentences = np.unique(forest.sentence[sites]).tolist()
        before, restore = self.scores(), self.saved(sentences)
        run(draft, [forest.graphs[sentence] for sentence in sentences])
        self.read(sentences)
        after = self.scores()
        better, worse = np.flatnonzero(after > before), np.flatnonzero(after < before)
        helped = len(np.unique(forest.sentence[better]))
        if (after - before).sum() < least or helped < 2:
            restore()
            self.read(sentences)
            return False
        draft.counts = f"mends {len(better)} in {helped} sentences, spoils {len(worse)}"
        draft.witnesses = self.witnesses(better)
        return True


def _case_size(effects: Weights) -> float:
    """An edit that mends several errors at once has no more evidence for that, so prices are in cases."""
    gains = effects[effects > 0]
    return max(1.0, float((gains**2).sum() / gains.sum()))


def totals(keys: Numbers, gains: Weights | None = None) -> Iterator[tuple[int, float]]:
    """The sum of the gains, or the count, for each key."""
    distinct, positions = np.unique(keys, return_inverse=True)
    return zip(distinct.tolist(), np.bincount(positions, gains).tolist(), strict=True)
