"""What a rule can test, held as numbers: for each node a row of facts, each a value of some property."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Weights = NDArray[np.float64]
Mask = NDArray[np.bool_]


class Property(NamedTuple):
    clause: str
    """What follows a variable in a pattern, with `{}` for the values."""
    wording: str
    """The same in words. It starts with "is" or "has"."""
    cost: float = 0.0
    """In errors: what a test of it must save, beyond what any test must, not to be taken for chance."""
    value_cost: float = 0.5
    """The same for each value that the test names."""
    is_many: bool = False
    """A node may have several values at once."""
    plural: str = "categories"
    """What a list of its values is called."""
    is_mostly_single: bool = False
    """Though a node may have several, so few do that the counts of values can be added up."""


Fact = tuple[Property, str]


class Facts:
    """A row for each node, padded with 0, which is no fact. Facts beyond the width of a row are left out."""

    def __init__(self, nodes: int, width: int) -> None:
        self.rows = np.zeros((nodes, width), np.int32)
        self.properties: list[Property] = [Property("", "")]
        self.values = [""]
        self._numbers: dict[Fact, int] = {}
        self._property_numbers = {self.properties[0]: 0}
        self._property_of = np.zeros(1, np.intp)

    def number(self, fact: Fact) -> int:
        if (number := self._numbers.get(fact)) is None:
            number = self._numbers[fact] = len(self.values)
            self.properties.append(fact[0])
            self.values.append(fact[1])
            self._property_numbers.setdefault(fact[0], len(self._property_numbers))
        return number

    def put(self, node: int, facts: Iterable[Fact]) -> None:
        width = self.rows.shape[1]
        numbers = list(dict.fromkeys(map(self.number, facts)))[:width]
        self.rows[node] = numbers + [0] * (width - len(numbers))

    def trim(self) -> None:
        """Drops the columns that no node needs."""
        self.rows = self.rows[:, : max(1, int(self.rows.any(axis=0).sum()))].copy()

    @property
    def distinct_properties(self) -> list[Property]:
        return list(self._property_numbers)

    @property
    def property_of(self) -> Numbers:
        """For each fact, the position of its property among the distinct ones."""
        if (known := len(self._property_of)) < len(self.values):
            new = [self._property_numbers[each] for each in self.properties[known:]]
            self._property_of = np.concatenate([self._property_of, new])
        return self._property_of

    @classmethod
    def where(cls, holding: Sequence[tuple[Property, Mask]]) -> "Facts":
        """Properties without values, each with the nodes that have it."""
        facts = cls(len(holding[0][1]), len(holding))
        for column, (each, mask) in enumerate(holding):
            facts.rows[:, column] = mask * facts.number((each, ""))
        return facts


class View(NamedTuple):
    """The facts about one node as seen from a site, such as its parent."""

    subject: str
    """A variable, or a chain from one that ends in `_`."""
    noun: str
    facts: Facts
    nodes: Numbers
    """For each site, that node; 0 if there is none."""
    cost: float = 0.0


class Condition(NamedTuple):
    view: int
    numbers: tuple[int, ...]
    """Facts of one property."""
    holds: bool = True
    """Whether one of them must hold, or none."""

    def met_at(self, views: Sequence[View], sites: Numbers) -> Mask:
        view = views[self.view]
        named = np.zeros(len(view.facts.values), bool)
        named[list(self.numbers)] = True
        met: Mask = named[view.facts.rows[view.nodes[sites]]].any(axis=1) == self.holds
        return met
