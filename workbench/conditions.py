"""Learns the conditions under which an edit pays, and what they are worth on sentences not learnt from.

Each error that the edit would fix or make is one bit of an integer, and a clause is the set of bits at which
it holds. Trying a conjunction is then an `&` and two bit counts.
"""

from collections.abc import Iterable, Mapping
from math import log
from typing import NamedTuple

FOLDS = 5
_MOST_CONDITIONS = 4
_BEAM = 3
_CONDITION_COST = 1.5
"""In errors: a condition that saves no more is taken for chance."""


class Trial(NamedTuple):
    """The edit at one place. `clauses` hold there; each has a small cost, which settles ties."""

    sentence: int
    gain: int
    harm: int
    clauses: Mapping[str, float]


class Condition(NamedTuple):
    clause: str
    holds: bool


class _Choice(NamedTuple):
    conditions: tuple[Condition, ...]
    covered: int
    cost: float


class Evidence:
    def __init__(self, trials: Iterable[Trial]) -> None:
        self._gains = self._harms = 0
        self._folds = [0] * FOLDS
        clauses: dict[str, int] = {}
        costs: dict[str, float] = {}
        helped: dict[int, int] = {}
        position = 0
        for sentence, gain, harm, holding in trials:
            bits = ((1 << (gain + harm)) - 1) << position
            self._gains |= ((1 << gain) - 1) << position
            self._harms |= ((1 << harm) - 1) << (position + gain)
            position += gain + harm
            # The sentences that the edit helps are dealt out in turn, so that each fold gets its share.
            fold = helped.setdefault(sentence, len(helped)) if gain else helped.get(sentence, sentence)
            self._folds[fold % FOLDS] |= bits
            costs.update(holding)
            for clause in holding:
                clauses[clause] = clauses.get(clause, 0) | bits
        self._all = (1 << position) - 1
        options: dict[int, tuple[float, Condition]] = {}
        for clause, bits in clauses.items():
            for holds, covered in ((True, bits), (False, self._all ^ bits)):
                if (covered & self._gains).bit_count() > 1 and (~covered & self._harms).bit_count() > 1:
                    option = _CONDITION_COST + costs[clause] + 0.3 * (not holds), Condition(clause, holds)
                    options[covered] = min(option, options.get(covered, option))
        self._options = [(covered, *option) for covered, option in options.items()]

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
            grown: list[tuple[float, _Choice]] = []
            for conditions, covered, cost in beam:
                gains, harms = covered & seen & self._gains, covered & seen & self._harms
                if not harms or gains.bit_count() - cost - _CONDITION_COST <= max(best_worth, 0):
                    continue
                purity = log(gains.bit_count() / (gains | harms).bit_count())
                for bits, price, condition in self._options:
                    gain = (gains & bits).bit_count()
                    if gain - cost - price <= max(best_worth, 0):
                        continue
                    harm = (harms & bits).bit_count()
                    information = gain * (log(gain / (gain + harm)) - purity)
                    if information > 0:
                        choice = _Choice((*conditions, condition), covered & bits, cost + price)
                        grown.append((information - price, choice))
                        if gain - harm - choice.cost > best_worth:
                            best, best_worth = choice, gain - harm - choice.cost
            beam = [choice for _, choice in sorted(grown, key=lambda item: -item[0])[:_BEAM]]
        return best if best_worth > 0 else _Choice((), 0, 0.0)
