"""Learns the conditions under which an edit pays, and what they are worth on sentences not learnt from.

Each site of a pattern is four bits of an integer, one for each error that an edit may fix or make there. A
clause is the set of bits at which it holds, so trying a conjunction is an `&` and two bit counts.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from heapq import nsmallest
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FOLDS = 5
_MOST_CONDITIONS = 4
_BEAM = 3
_MOST_OPTIONS = 400
_DENIAL_COST = 0.3
_CONDITION_COST = 1.5
"""In errors: a condition that saves no more is taken for chance."""


class Condition(NamedTuple):
    clause: str
    holds: bool


class _Choice(NamedTuple):
    conditions: tuple[Condition, ...]
    covered: int
    cost: float


def _bits(weights: NDArray[np.intp]) -> int:
    """From each site's weight, of which the first four count."""
    bits = np.packbits(weights[:, None] > np.arange(4), bitorder="little")
    return int.from_bytes(bits.tobytes(), "little")


class Clauses:
    """Numbers the clauses, so that a site holds no text. A clause's own small cost settles ties."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self.texts: list[str] = []
        self.costs = array("d")

    def numbered(self, clauses: Mapping[str, float]) -> "array[int]":
        for clause, cost in clauses.items():
            if clause not in self._numbers:
                self._numbers[clause] = len(self.texts)
                self.texts.append(clause)
                self.costs.append(cost)
        return array("i", map(self._numbers.__getitem__, clauses))


class Observation(NamedTuple):
    """A site at which an edit makes a difference."""

    sentence: int
    saved: int
    """How many errors the edit saves there; below zero if it makes some."""
    clauses: "array[int]"


class Evidence:
    """Only the most telling conditions are tried, so that the work grows with the sites and not the words."""

    def __init__(self, observations: Sequence[Observation], clauses: Clauses) -> None:
        saved = np.array([each.saved for each in observations])
        self._gains, self._harms = _bits(saved), _bits(-saved)
        self._all = self._gains | self._harms
        # The sentences that the edit helps are dealt out in turn, so that each fold gets its share.
        helped = dict.fromkeys(each.sentence for each in observations if each.saved > 0)
        turns = {sentence: turn for turn, sentence in enumerate(helped)}
        folds = np.array([turns.get(each.sentence, each.sentence) % FOLDS for each in observations])
        self._folds = [self._all & _bits(4 * (folds == fold)) for fold in range(FOLDS)]

        numbers = np.frombuffer(b"".join(each.clauses for each in observations), np.intc)
        sites = np.repeat(np.arange(len(saved), dtype=np.intc), [len(each.clauses) for each in observations])
        order = np.argsort(numbers, kind="stable")
        numbers, sites = numbers[order], sites[order]
        options: dict[int, tuple[int, float, Condition]] = {}
        for cost, number, holds in sorted(_telling(numbers, saved, sites, np.array(clauses.costs))):
            met = np.zeros(len(saved), bool)
            met[sites[slice(*np.searchsorted(numbers, np.array([number, number + 1], np.intc)))]] = True
            bits = self._all & _bits(4 * (met == holds))
            options.setdefault(bits, (bits, cost, Condition(clauses.texts[number], holds)))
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


def _telling(
    numbers: NDArray[np.intc], saved: NDArray[np.intp], sites: NDArray[np.intc], costs: NDArray[np.float64]
) -> Iterator[tuple[float, int, bool]]:
    """The conditions with the highest information gain, each as its cost, its clause and whether it holds."""
    weights = np.clip(saved, 0, 4), np.clip(-saved, 0, 4)
    gains, harms = (np.bincount(numbers, each[sites], len(costs)) for each in weights)
    gain, harm = (int(each.sum()) for each in weights)
    is_shared = np.bincount(numbers, minlength=len(costs)) > 1
    for holds, won, lost in ((True, gains, harms), (False, gain - gains, harm - harms)):
        prices = _CONDITION_COST + costs + (0 if holds else _DENIAL_COST)
        useful = np.flatnonzero(is_shared & (won > prices) & (harm - lost > 1))
        information = won[useful] * np.log(won[useful] / (won + lost)[useful] * (gain + harm) / max(gain, 1))
        for number in useful[np.argsort(-information, kind="stable")[:_MOST_OPTIONS]].tolist():
            yield float(prices[number]), number, holds
