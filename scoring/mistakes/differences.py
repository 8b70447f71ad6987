"""Joins missed and spurious edges that are two views of one mistake, and keeps the commonest mistakes."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from parsebridge.model.nodes import NO_POSITION, Edge
from parsebridge.model.scheme import Scheme
from parsebridge.registry import METRICS
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import EdgeMetric, Matching

KINDS = ("label", "slot", "direction", "head", "dependent", "missed", "spurious")


class Difference(NamedTuple):
    kind: str
    """What is wrong: one of KINDS. `missed` has no system edge and `spurious` no gold one."""
    gold: Edge | None
    system: Edge | None


def differences(metric: EdgeMetric, matching: Matching) -> list[Difference]:
    """Every missed and every spurious edge, each in exactly one Difference."""
    missed = {edge: metric.ends(edge) for edge in matching.missed}
    spurious = {edge: metric.ends(edge) for edge in matching.spurious}
    found = []

    def join(kind: str, gold_key: Callable[[Edge], Hashable], system_key: Callable[[Edge], Hashable]) -> None:
        if not missed or not spurious:
            return
        waiting: dict[Hashable, list[Edge]] = {}
        for edge in reversed(spurious):
            waiting.setdefault(system_key(edge), []).append(edge)
        for wanted in list(missed):
            if alike := waiting.get(gold_key(wanted)):
                given = alike.pop()
                same_label = kind == "label" and metric.label(wanted) == metric.label(given)
                found.append(Difference("slot" if same_label else kind, wanted, given))
                del missed[wanted], spurious[given]

    join("label", missed.__getitem__, spurious.__getitem__)
    join("direction", lambda edge: missed[edge][::-1], spurious.__getitem__)
    join("head", lambda edge: missed[edge][1], lambda edge: spurious[edge][1])
    join("dependent", lambda e: (metric.label(e), missed[e][0]), lambda e: (metric.label(e), spurious[e][0]))
    found += [Difference("missed", edge, None) for edge in missed]
    found += [Difference("spurious", None, edge) for edge in spurious]
    return found


def spell(edge: Edge | None, scheme: Scheme) -> str:
    """The edge as its scheme's users write it."""
    if edge is None:
        return ""
    label = scheme.label(edge.label)
    if label and (edge.head.index == NO_POSITION or any(METRICS[name].by_words for name in scheme.metrics)):
        values = {**edge.slots, "head": edge.head.word, "dependent": edge.dependent.word}
        return f"({edge.label} {' '.join(values.get(slot, '_') for slot in label.slots)})"
    return repr(edge)


@dataclass(frozen=True)
class Example:
    sentence: int
    text: str
    gold: str
    system: str
    rules: tuple[str, ...]


def example_of(difference: Difference, pair: Pair, scheme: Scheme) -> Example:
    _, gold, system = difference
    text = pair.system.text if len(pair.system.text) > len(pair.gold.text) else pair.gold.text
    return Example(
        pair.number, text, spell(gold, scheme), spell(system, scheme), system.rules if system else ()
    )


@dataclass(frozen=True)
class Loss:
    """One kind of mistake between two labels; a side that has no edge has the label ""."""

    kind: str
    gold: str
    system: str
    count: int
    example: Example


@dataclass
class Losses:
    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    examples: dict[tuple[str, str, str], Example] = field(default_factory=dict)

    def add(self, metric: EdgeMetric, pair: Pair, matching: Matching) -> None:
        for difference in differences(metric, matching):
            kind, gold, system = difference
            key = kind, metric.label(gold) if gold else "", metric.label(system) if system else ""
            self.counts[key] += 1
            if key not in self.examples:
                self.examples[key] = example_of(difference, pair, metric.scheme)

    def merge(self, other: "Losses") -> None:
        self.counts.update(other.counts)
        for key, example in other.examples.items():
            self.examples.setdefault(key, example)

    def commonest(self) -> list[Loss]:
        ranked = sorted(self.counts.items(), key=lambda item: (-item[1], item[0]))
        return [Loss(*key, count, self.examples[key]) for key, count in ranked]
