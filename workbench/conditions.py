"""Learns the conditions under which an edit pays, and what they are worth on sentences not learnt from.

Each site of a pattern is four bits of an integer, one for each error that an edit may fix or make there. A
clause is the set of bits at which it holds, so trying a conjunction is an `&` and two bit counts.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nsmallest
from itertools import repeat
from math import log
from typing import NamedTuple

FOLDS = 5
_MOST_CONDITIONS = 4
_BEAM = 3
_CONDITION_COST = 1.5
"""In errors: a condition that saves no more is taken for chance."""


class Condition(NamedTuple):
    clause: str
    holds: bool


class _Choice(NamedTuple):
    conditions: tuple[Condition, ...]
    covered: int
    cost: float


def _bits(weights: Iterable[tuple[int, int]], sites: int) -> int:
    """From (site, 1 or more) pairs."""
    raw = bytearray(sites // 2 + 1)
    for site, weight in weights:
        raw[site >> 1] |= (15 if weight > 3 else (1 << weight) - 1) << 4 * (site & 1)
    return int.from_bytes(raw, "little")


class ClauseTable:
    """Where each condition holds among the sites of one pattern. A clause's own small cost settles ties."""

    def __init__(self, clauses_by_site: Iterable[Mapping[str, float]]) -> None:
        sites: defaultdict[str, list[int]] = defaultdict(list)
        costs: dict[str, float] = {}
        self.size = 0
        for site, clauses in enumerate(clauses_by_site):
            self.size += 1
            costs.update(clauses)
            for clause in clauses:
                sites[clause].append(site)
        self.options: list[tuple[int, float, Condition]] = []
        for clause in [clause for clause in sites if len(sites[clause]) > 1]:
            bits, cost = _bits(zip(sites[clause], repeat(4)), self.size), _CONDITION_COST + costs[clause]
            self.options.append((bits, cost, Condition(clause, True)))
            self.options.append((bits ^ ((1 << 4 * self.size) - 1), cost + 0.3, Condition(clause, False)))
        self.options.sort(key=lambda option: option[1:])


class Evidence:
    """`effects` gives, for each site of the table, its sentence and the errors that the edit saves there."""

    def __init__(self, table: ClauseTable, effects: Sequence[tuple[int, int]]) -> None:
        numbered = list(enumerate(effects))
        self._gains = _bits([(site, saved) for site, (_, saved) in numbered if saved > 0], table.size)
        self._harms = _bits([(site, -saved) for site, (_, saved) in numbered if saved < 0], table.size)
        self._all = self._gains | self._harms
        # The sentences that the edit helps are dealt out in turn, so that each fold gets its share.
        turns = {
            sentence: turn for turn, sentence in enumerate({s: None for s, saved in effects if saved > 0})
        }
        self._folds = [
            self._all
            & _bits([(i, 4) for i, (s, _) in numbered if turns.get(s, s) % FOLDS == fold], table.size)
            for fold in range(FOLDS)
        ]
        options: dict[int, tuple[int, float, Condition]] = {}
        for bits, cost, condition in table.options:
            if (bits & self._gains).bit_count() > cost and (~bits & self._harms).bit_count() > 1:
                options.setdefault(bits & self._all, (bits, cost, condition))
        self._options = list(options.values())

    def _net(self, covered: int) -> int:
        return (covered & self._gains).bit_count() - (covered & self._harms).bit_count()

    def conditions(self) -> tuple[Condition, ...]:
        return self._learn(self._all).conditions

    def cross_validated_gain(self) -> int:
        """The net gain on each fold of the conditions learnt from the others, summed."""
        return sum(self._net(self._learn(self._all ^ fold).covered & fold) for fold in self._folds)

    def _learn(self, seen: int) -> _Choice:
        """A beam search that grows by FOIL's information gain and keeps the best net gain met on the way."""
        best = _Choice((), self._all, 0.0)
        best_worth: float = self._net(seen)
        beam = [best]
        for _ in range(_MOST_CONDITIONS):
            grown: list[tuple[float, int, int]] = []
            for branch, (conditions, covered, cost) in enumerate(beam):
                gains, harms = covered & seen & self._gains, covered & seen & self._harms
                least = max(best_worth, 0) + cost
                if not harms or gains.bit_count() - _CONDITION_COST <= least:
                    continue
                purity = log(gains.bit_count() / (gains | harms).bit_count())
                for option, (bits, price, condition) in enumerate(self._options):
                    if (gain := (gains & bits).bit_count()) - price > least:
                        harm = (harms & bits).bit_count()
                        grown.append((price - gain * (log(gain / (gain + harm)) - purity), branch, option))
                        if gain - harm - cost - price > best_worth:
                            best = _Choice((*conditions, condition), covered & bits, cost + price)
                            best_worth = gain - harm - best.cost
            steps = [(beam[branch], *self._options[option]) for _, branch, option in nsmallest(_BEAM, grown)]
            beam = [
                _Choice((*old.conditions, condition), old.covered & bits, old.cost + price)
                for old, bits, price, condition in steps
            ]
        return best if best_worth > 0 else _Choice((), 0, 0.0)
