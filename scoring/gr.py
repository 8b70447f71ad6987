"""Grammatical Relations, scored up their hierarchy exactly as Carroll and Watson's program does."""

from collections.abc import Hashable, Sequence
from itertools import chain

from parsebridge.model.errors import InputError
from parsebridge.model.escapes import may_be_escaped, unescape
from parsebridge.model.limits import MAX_MATCHES
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Edge, Sentence
from parsebridge.scoring.counts import Counts, Measure, Score
from parsebridge.scoring.lineup import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching
from parsebridge.scoring.settings import Settings, conventions

BLANK = "_"
JOINER = "_"

Words = list[tuple[str, str]]


class Hierarchy(dict[str, tuple[str, ...]]):
    """Maps a label to itself and all its ancestors."""

    def __init__(self, scheme: Scheme) -> None:
        self._scheme = scheme
        self._meets: dict[tuple[str, str], str] = {}
        self.inner = {parent for label in scheme.labels.values() for parent in label.parents}

    def __missing__(self, name: str) -> tuple[str, ...]:
        lineage = [name]
        for member in lineage:
            label = self._scheme.label(member)
            lineage.extend(parent for parent in (label.parents if label else ()) if parent not in lineage)
        self[name] = tuple(lineage)
        return self[name]

    def meet(self, one: str, other: str) -> str:
        """The most specific label that covers both, or "" if there is none."""
        if (one, other) not in self._meets:
            shared = [label for label in self[one] if label in self[other]]
            self._meets[one, other] = max(shared, key=lambda label: len(self[label]), default="")
        return self._meets[one, other]

    def outline(self) -> list[str]:
        """The scheme's labels, each after its first parent."""
        position = {name: place for place, name in enumerate(self._scheme.labels)}

        def path(name: str) -> list[int]:
            steps = [name]
            while (parents := self._scheme.labels[steps[-1]].parents) and parents[0] not in steps:
                steps.append(parents[0])
            return [position[step] for step in reversed(steps)]

        return sorted(position, key=path)


class GrammaticalRelations(EdgeMetric):
    name = "gr"
    shapes = ("graph", "tree")
    exact = "leaf"
    measures = (
        Measure("micro", "f1"),
        Measure("macro", "macro"),
        Measure("leaf", "f1"),
        Measure("subtypes", "accuracy", ranks=False),
    )

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        known = conventions("gr")
        self.hierarchy = Hierarchy(scheme)
        self._elided = known["elided"][0]
        self._strict = set(known["strict_subtype"])
        self._passive = known["passive"][0]
        self._subjects = set(known["passive_subject"])
        self._passive_initial = known["passive_initial"][0]
        self._unscored = set(scheme.unscored)
        self._with_subtype = {name for name, label in scheme.labels.items() if "subtype" in label.slots}
        self._with_initial = {name for name, label in scheme.labels.items() if "initial" in label.slots}

    def ends(self, edge: Edge) -> tuple[Hashable, Hashable]:
        return unescape(edge.head.word), unescape(edge.dependent.word)

    def relations(self, counts: Counts) -> dict[str, Score]:
        rows = counts.relations()
        return {label: rows[label] for label in chain(self.hierarchy.outline(), rows) if label in rows}

    def count(self, pair: Pair, counts: Counts) -> Matching:
        gold = [edge for edge in pair.gold.edges if edge.label not in self._unscored]
        system = [edge for edge in pair.system.edges if edge.label not in self._unscored]
        found = self._assign(pair, gold, system)

        up, inner = self.hierarchy, self.hierarchy.inner
        correct_rows = [row for _, _, meet in found for row in up[meet]]
        gold_rows = [row for edge in gold for row in up[edge.label]]
        system_rows = [row for edge in system for row in up[edge.label]]
        counts.correct.update(correct_rows)
        counts.gold.update(gold_rows)
        counts.system.update(system_rows)
        if self.settings.weights:
            counts.add(
                "micro",
                sum(min(self.weight(one), self.weight(other)) * len(up[meet]) for one, other, meet in found),
                sum(self.weight(edge) * len(up[edge.label]) for edge in gold),
                sum(self.weight(edge) * len(up[edge.label]) for edge in system),
            )
        else:
            counts.add("micro", len(correct_rows), len(gold_rows), len(system_rows))

        matched = [(wanted, given) for wanted, given, meet in reversed(found) if meet not in inner]
        gold = [edge for edge in gold if edge.label not in inner]
        system = [edge for edge in system if edge.label not in inner]
        self.add_score(counts, "leaf", matched, gold, system)
        alike = [
            wanted.slots["subtype"] == given.slots.get("subtype")
            for wanted, given in matched
            if "subtype" in wanted.slots
        ]
        counts.add("subtypes", sum(alike), len(alike))
        hit, used = {wanted for wanted, _ in matched}, {given for _, given in matched}
        return Matching(matched, [e for e in gold if e not in hit], [e for e in system if e not in used])

    def _assign(self, pair: Pair, gold: list[Edge], system: list[Edge]) -> list[tuple[Edge, Edge, str]]:
        """The reference's greedy matching, last line first: (gold, system, the label that they share).

        The reference tries every pair. An index by words finds the same candidates in the same order.
        """
        gold_words, loose_gold = self._words(gold)
        system_words, loose_system = self._words(system)
        passives = self._passives(pair.gold), self._passives(pair.system)
        everywhere = range(len(system) - 1, -1, -1)
        by_words: dict[tuple[str, str], list[int]] = {}
        for place in everywhere:
            by_words.setdefault(system_words[place], []).append(place)

        up = self.hierarchy
        used: set[int] = set()
        found = []
        tried = 0
        for number in range(len(gold) - 1, -1, -1):
            wanted, words = gold[number], gold_words[number]
            candidates = by_words.get(words)
            if loose_system or number in loose_gold:
                others: Sequence[int] = everywhere if number in loose_gold else loose_system
                tried += len(others)
                if alike := [place for place in others if self._same_words(words, system_words[place])]:
                    candidates = sorted({*alike, *(candidates or ())}, reverse=True)
            best, best_meet = -1, ""
            for place in candidates or ():
                tried += 1
                given = system[place]
                if place in used or not self._slots_fit(wanted, given, passives):
                    continue
                meet = wanted.label if wanted.label == given.label else up.meet(wanted.label, given.label)
                if meet and (not best_meet or best_meet in up[meet]):
                    best, best_meet = place, meet
            if best_meet:
                used.add(best)
                found.append((wanted, system[best], best_meet))
            if tried > MAX_MATCHES:
                raise InputError(
                    f"sentence {pair.number} has more than {MAX_MATCHES:,} pairs of relations to compare"
                )
        return found

    def _words(self, edges: list[Edge]) -> tuple[Words, list[int]]:
        """Each edge's two words, and the places of the edges whose words can match others than their own."""
        words = [(edge.head.word, edge.dependent.word) for edge in edges]
        text = " ".join(chain.from_iterable(words))
        if may_be_escaped(text):
            words = [(unescape(head), unescape(dependent)) for head, dependent in words]
        if JOINER not in text and self._elided not in text:
            return words, []
        return words, [
            place
            for place, two in enumerate(words)
            if self._elided in two or JOINER in two[0] or JOINER in two[1]
        ]

    def _passives(self, sentence: Sentence) -> set[str]:
        return {edge.head.word for edge in sentence.edges if edge.label == self._passive}

    def _same_words(self, gold: tuple[str, str], system: tuple[str, str]) -> bool:
        return self._same(gold[0], system[0]) and self._same(gold[1], system[1])

    def _same(self, gold: str, system: str) -> bool:
        if gold == system:
            return True
        if gold == BLANK or system == BLANK:
            return False
        if gold == self._elided or system == self._elided:
            return True
        if JOINER in system:
            return gold in system
        return JOINER in gold and system in gold

    def _slots_fit(self, gold: Edge, system: Edge, passives: tuple[set[str], set[str]]) -> bool:
        """Whether the slots that both types have agree. A blank subtype is mostly forgiven."""
        if gold.label in self._with_subtype and system.label in self._with_subtype:
            wanted, given = gold.slots.get("subtype", BLANK), system.slots.get("subtype", BLANK)
            if wanted != given:
                forgiven = BLANK in (wanted, given) and system.label not in self._strict
                if not forgiven and not self._same(wanted, given):
                    return False
        if gold.label in self._with_initial and system.label in self._with_initial:
            return self._same(self._initial(gold, passives[0]), self._initial(system, passives[1]))
        return True

    def _initial(self, edge: Edge, passives: set[str]) -> str:
        initial = edge.slots.get("initial", BLANK)
        if initial == BLANK and edge.head.word in passives and edge.label in self._subjects:
            return self._passive_initial
        return initial
