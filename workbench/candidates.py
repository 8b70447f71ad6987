"""From the errors of a conversion to the edits that might mend them, each with its learnt conditions."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import NamedTuple
from weakref import WeakKeyDictionary

from parsebridge.model.nodes import NOTHING, Edge, Token
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.counts import Counts
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching
from parsebridge.workbench.conditions import Condition, Evidence, Observation
from parsebridge.workbench.sites import VARIABLES, Scene, Site, Vocabulary, is_writable

LEAST_SENTENCES = 2
_LEAST_GAIN = 2
_MOST_TEMPLATES = 60


class Template(NamedTuple):
    """An edit at a pattern. `add` leaves the anchor; the other actions take it away."""

    pattern: tuple[str, ...]
    action: str
    """add, remove, relabel, reattach, or promote: turn the anchor round and hand over the head's heads.
    In a tree, where a word has one head, attach stands for reattach."""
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
        if self.action in ("add", "promote", "attach"):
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
        self._effects: dict[Template, tuple[int, ...]] = {}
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

    def tree_templates(self, site: Site) -> Iterator[Template]:
        """Those of `templates` that leave a tree a tree."""
        if site.edge is not None and self.worth[site.edge] < 0:
            for template in self.templates(site, site.line):
                if template.action in ("relabel", "promote"):
                    yield template
                elif template.action == "reattach" and template.ends[1] == 1:
                    yield template._replace(action="attach")

    def effects(self, template: Template) -> tuple[int, ...]:
        """The effect at each site of the template's pattern."""
        if template not in self._effects:
            sites = self.scene.sites(template.pattern)
            self._effects[template] = tuple(self.effect(template, site) for site in sites)
        return self._effects[template]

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
    """Remembers what it found in each case, and learnt of each template, until a new rule changes it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._adding_line = "-" if vocabulary.keeps_source else "="
        self._clauses, self._is_tree = vocabulary.clauses, vocabulary.is_tree
        self._templates: dict[Template, Template] = {}
        self._learnt: dict[Template, tuple[int, Candidate]] = {}
        self._gains: WeakKeyDictionary[Case, dict[Template, int]] = WeakKeyDictionary()

    def best(self, cases: Sequence[Case], wanted: int) -> list[Candidate]:
        """The candidates with the highest cross-validated gain, best first."""
        gains, helped = Counter[Template](), Counter[Template]()
        for case in cases:
            gains.update(self._gains_in(case))
            helped.update(self._gains_in(case).keys())
        ceilings = {template: gain for template, gain in gains.items() if helped[template] >= LEAST_SENTENCES}
        best: list[Candidate] = []
        for template in sorted(ceilings, key=lambda t: (-ceilings[t], len(t.pattern)))[:_MOST_TEMPLATES]:
            if len(best) >= wanted and ceilings[template] <= best[-1].cross_validated_gain:
                break
            candidate = self._candidate(template, cases)
            if candidate.cross_validated_gain >= _LEAST_GAIN:
                best = sorted([*best, candidate], key=_rank)[:wanted]
        return best

    def _gains_in(self, case: Case) -> dict[Template, int]:
        if case not in self._gains:
            gains = self._gains[case] = {}
            for site in case.scene.sites() if case.matching.missed or case.matching.spurious else ():
                found = (
                    case.tree_templates(site) if self._is_tree else case.templates(site, self._adding_line)
                )
                for template in dict.fromkeys(found):
                    if (effect := case.effect(template, site)) > 0:
                        template = self._templates.setdefault(template, template)  # one copy for all cases
                        gains[template] = gains.get(template, 0) + effect
        return self._gains[case]

    def _candidate(self, template: Template, cases: Sequence[Case]) -> Candidate:
        effects = hash(tuple(case.effects(template) for case in cases))
        if template not in self._learnt or self._learnt[template][0] != effects:
            observations = [
                Observation(case.pair.number, effect, case.scene.clauses(site))
                for case in cases
                if any(own := case.effects(template))
                for site, effect in zip(case.scene.sites(template.pattern), own, strict=True)
                if effect
            ]
            evidence = Evidence(observations, self._clauses)
            gain = evidence.cross_validated_gain()
            self._learnt[template] = effects, Candidate(template, evidence.conditions(), gain)
        return self._learnt[template][1]

    def reject(self, candidate: Candidate) -> None:
        effects, _ = self._learnt[candidate.template]
        self._learnt[candidate.template] = effects, replace(candidate, cross_validated_gain=0)


def _rank(candidate: Candidate) -> tuple[int, int]:
    return -candidate.cross_validated_gain, len(candidate.template.pattern) + len(candidate.conditions)
