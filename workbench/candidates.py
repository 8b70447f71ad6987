"""From the errors of a conversion to the edits that might mend them, each with its learnt conditions."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from parsebridge.model.nodes import NOTHING, Edge, Token
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.counts import Counts
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching
from parsebridge.workbench.conditions import ClauseTable, Condition, Evidence
from parsebridge.workbench.sites import VARIABLES, Scene, Site, is_writable

LEAST_SENTENCES = 2
_LEAST_GAIN = 2
_MOST_TEMPLATES = 60


class Template(NamedTuple):
    """An edit at a pattern. `add` leaves the anchor; the other actions take it away."""

    pattern: tuple[str, ...]
    action: str
    """add, remove, relabel, reattach, or promote: turn the anchor round and hand over the head's heads."""
    line: str
    label: str = ""
    slots: tuple[tuple[str, str], ...] = ()
    ends: tuple[int, int] = (0, 1)
    """The new edge's head and dependent, as positions in VARIABLES."""

    @property
    def arrow(self) -> str:
        slots = " ".join(value if slot == "subtype" else f"{slot}={value}" for slot, value in self.slots)
        label = f"{self.label}({slots})" if slots else self.label
        return f"{VARIABLES[self.ends[0]]} {self.line}{label}{self.line}> {VARIABLES[self.ends[1]]}"

    @property
    def edits(self) -> dict[str, str]:
        if self.action in ("add", "promote"):
            return {self.action: self.arrow}
        if self.action == "remove":
            return {"remove": self.pattern[0]}
        if self.action == "relabel":
            return {"relabel": self.arrow}
        return {"remove": self.pattern[0], "add": self.arrow}


@dataclass(frozen=True)
class Candidate:
    template: Template
    conditions: tuple[Condition, ...]
    cross_validated_gain: int


def _place(edge: Edge) -> Hashable:
    head, dependent = edge.head, edge.dependent
    return edge.label, head.index, head.copy, head.word, dependent.index, dependent.copy, dependent.word


class Case:
    """One sentence: the stage to amend as it ended, and how the output of the whole route was judged."""

    def __init__(self, scene: Scene, pair: Pair, matching: Matching, metric: EdgeMetric) -> None:
        self.scene, self.pair, self.matching, self._metric = scene, pair, matching, metric
        worth = {_place(edge): 1 for _, edge in matching.matched}
        worth |= {_place(edge): -1 for edge in matching.spurious}
        self.worth = {edge: worth.get(_place(edge), 0) for edge in scene.output}
        """1 if right, -1 if wrong, 0 if it is not scored or a later stage changes it."""
        self._present = set(map(_place, scene.output))
        self._missed: dict[Hashable, list[Edge]] = {}
        for edge in matching.missed:
            self._missed.setdefault(metric.ends(edge), []).append(edge)

    def missed_between(self, head: Token, dependent: Token) -> Sequence[Edge]:
        return self._missed.get(self._metric.ends(Edge("", head, dependent)), ()) if self._missed else ()

    def worth_of_new(self, edge: Edge) -> int:
        if wanted := self.missed_between(edge.head, edge.dependent):
            # Unscored edges, such as GR's `passive`, bear on how slots are compared.
            unscored = self._metric.scheme.unscored
            gold, system = ([e for e in side.edges if e.label in unscored] for side in self.pair[1:3])
            trial = Pair(1, Sentence(edges=[*gold, *wanted]), Sentence(edges=[*system, edge]))
            if self._metric.count(trial, Counts()).matched:
                return 1
        return 0 if _place(edge) in self._present else -1

    def effect(self, template: Template, site: Site) -> int:
        """By how many errors the edit would lower the count here."""
        change = 0
        if template.action != "add":
            if site.edge is None:
                return 0
            change -= self.worth[site.edge]
        if template.action != "remove":
            head, dependent = (site.words[end] for end in template.ends)
            change += self.worth_of_new(
                Edge(template.label, head, dependent, dict(template.slots) or NOTHING)
            )
        if template.action == "promote":
            old, new = site.words
            for edge in [
                edge for edge in self.worth if edge.dependent is old and edge.head not in site.words
            ]:
                change += self.worth_of_new(Edge(edge.label, edge.head, new, edge.slots)) - self.worth[edge]
        return change

    def templates(self, site: Site, adding_line: str) -> Iterator[Template]:
        """The edits at this site that would mend an error."""
        is_wrong = site.edge is not None and self.worth[site.edge] < 0
        if is_wrong and len(site.words) == 2:
            yield Template(site.pattern, "remove", site.line)
        for ends in permutations(range(len(site.words)), 2):
            if len(site.words) - 1 not in ends:
                continue
            for wanted in self.missed_between(site.words[ends[0]], site.words[ends[1]]):
                if not all(map(is_writable, (wanted.label, *wanted.slots.values()))):
                    continue
                edge = wanted.label, tuple(wanted.slots.items()), ends
                yield Template(site.pattern, "add", adding_line, *edge)
                if is_wrong:
                    yield Template(
                        site.pattern, "relabel" if ends == (0, 1) else "reattach", site.line, *edge
                    )
                    if ends == (1, 0):
                        yield Template(site.pattern, "promote", site.line, *edge)


class Search:
    """Remembers what it has learnt, for the templates whose effects a new rule leaves as they were."""

    def __init__(self, adding_line: str) -> None:
        self._adding_line = adding_line
        self._learnt: dict[Template, tuple[list[tuple[int, int]], Candidate]] = {}

    def best(self, cases: Sequence[Case], wanted: int) -> list[Candidate]:
        """The candidates with the highest cross-validated gain, best first."""
        sites: dict[tuple[str, ...], list[tuple[Case, Site]]] = {}
        helped: dict[Template, list[tuple[int, int]]] = {}
        for case in cases:
            for site in case.scene.sites():
                sites.setdefault(site.pattern, []).append((case, site))
                for template in dict.fromkeys(case.templates(site, self._adding_line)):
                    if (effect := case.effect(template, site)) > 0:
                        helped.setdefault(template, []).append((case.pair.number, effect))
        ceilings = {
            template: sum(effect for _, effect in found)
            for template, found in helped.items()
            if len(dict(found)) >= LEAST_SENTENCES
        }

        @lru_cache(maxsize=8)
        def table(pattern: tuple[str, ...]) -> ClauseTable:
            return ClauseTable(case.scene.clauses(site) for case, site in sites[pattern])

        best: list[Candidate] = []
        for template in sorted(ceilings, key=lambda t: (-ceilings[t], len(t.pattern)))[:_MOST_TEMPLATES]:
            if len(best) >= wanted and ceilings[template] <= best[-1].cross_validated_gain:
                break
            effects = [
                (case.pair.number, case.effect(template, site)) for case, site in sites[template.pattern]
            ]
            if template not in self._learnt or self._learnt[template][0] != effects:
                evidence = Evidence(table(template.pattern), effects)
                gain = evidence.cross_validated_gain()
                self._learnt[template] = effects, Candidate(template, evidence.conditions(), gain)
            candidate = self._learnt[template][1]
            if candidate.cross_validated_gain >= _LEAST_GAIN:
                best = sorted([*best, candidate], key=_rank)[:wanted]
        return best

    def reject(self, candidate: Candidate) -> None:
        effects, _ = self._learnt[candidate.template]
        self._learnt[candidate.template] = effects, replace(candidate, cross_validated_gain=0)


def _rank(candidate: Candidate) -> tuple[int, int]:
    return -candidate.cross_validated_gain, len(candidate.template.pattern) + len(candidate.conditions)
