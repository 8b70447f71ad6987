"""Finds the conditions under which an edit pays: a beam search whose every step tries all tests at once.

A test names one value of a property or a set of them, such as a word list, and may be denied. Counts come
from one `bincount` over the facts of the sites still covered, so a step takes time in proportion to those.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parsebridge.workbench.learning.facts import Condition, Mask, Numbers, View, Weights

_MOST_CONDITIONS = 6
_BEAM = 3
_CONDITION_COST = 0.7
_DENIAL_COST = 0.3
_TINY = 1e-9


class Found(NamedTuple):
    conditions: tuple[Condition, ...]
    worth: float
    """The net gain, less what the conditions cost."""


class _Branch(NamedTuple):
    conditions: tuple[Condition, ...]
    cost: float
    covered: Mask
    sites: NDArray[np.int32]
    keys: NDArray[np.int32]
    """With `sites`, each fact of each covered site: twice its number, plus one if the site is a harm."""


class _Test(NamedTuple):
    promise: float
    worth: float
    cost: float
    members: Numbers
    holds: bool


class Search:
    """`effects` says how many errors the edit saves at each of `sites`; where it does harm, below zero."""

    def __init__(self, views: Sequence[View], sites: Numbers, effects: Weights) -> None:
        self._effects, self._sizes = effects, np.abs(effects)
        self._starts = np.cumsum([0, *(len(view.facts.values) for view in views)])
        is_gain, found = effects > 0, []
        at, keys, count = [], [], 0
        for view, start in zip(views, self._starts, strict=False):
            rows, size = view.facts.rows[view.nodes[sites]], len(view.facts.values)
            matters = np.bincount(rows[is_gain].ravel(), minlength=size) > 0
            matters |= np.bincount(rows.ravel(), minlength=size) > 2
            matters[0] = False
            places = np.flatnonzero(matters[rows])
            at.append((places // rows.shape[1]).astype(np.int32))
            doubled = (2 * (count + np.cumsum(matters) - 1)).astype(np.int32)
            keys.append(doubled[rows.ravel()[places]] + ~is_gain[at[-1]])
            found.append(start + np.flatnonzero(matters))
            count += len(found[-1])
        self._facts = np.concatenate(found)
        self._root = _Branch((), 0.0, np.ones(len(sites), bool), np.concatenate(at), np.concatenate(keys))

        properties = [(view, each) for view in views for each in view.facts.distinct_properties]
        firsts = np.cumsum([0, *(len(view.facts.distinct_properties) for view in views)])
        self._property = np.concatenate(
            [view.facts.property_of + first for view, first in zip(views, firsts, strict=False)]
        )[self._facts]
        self._test_cost = np.array([_CONDITION_COST + view.cost + each.cost for view, each in properties])
        self._value_cost = np.array([each.value_cost for _, each in properties])[self._property]
        self._makes_sets = np.array([p.is_mostly_single or not p.is_many for _, p in properties])[
            self._property
        ]
        self._single_cost = self._test_cost[self._property] + np.minimum(self._value_cost, 0.6)

    def best(self) -> Found:
        """Grows by FOIL's information gain, and keeps the best worth met on the way."""
        best = Found((), float(self._effects.sum()))
        beam = [self._root] if len(self._facts) else []
        for depth in range(_MOST_CONDITIONS):
            grown = [(test, branch) for branch in beam for test in self._tests(branch, max(best.worth, 0))]
            for test, branch in grown:
                if test.worth > best.worth + _TINY:
                    best = Found((*branch.conditions, self._condition(test)), test.worth)
            beam, seen = [], set()
            for test, branch in sorted(grown, key=lambda step: -step[0].promise):
                if len(beam) == _BEAM or test.promise <= 0 or depth + 1 == _MOST_CONDITIONS:
                    break
                narrower = self._narrowed(branch, test)
                if (cover := narrower.covered.tobytes()) not in seen:
                    seen.add(cover)
                    beam.append(narrower)
        return best

    def _tests(self, branch: _Branch, to_beat: float) -> Iterator[_Test]:
        """The most promising tests to add, and the one that is best to end with."""
        effects = self._effects[branch.covered]
        gain, harm = effects[effects > 0].sum(), -effects[effects < 0].sum()
        if harm <= _CONDITION_COST or gain - branch.cost - _CONDITION_COST <= to_beat:
            return
        counts = np.bincount(branch.keys, self._sizes[branch.sites], 2 * len(self._facts))
        present = np.flatnonzero(counts[::2] + counts[1::2] > 1)
        gains, harms = counts[2 * present], counts[2 * present + 1]
        owner, price, size = self._property[present], self._value_cost[present], len(self._test_cost)
        choices = [
            (gains - harms > price, True),
            ((gains > price) & (gains * harm > 2 * harms * gain), True),
            (harms - gains > price, False),
        ]
        sets = [(np.flatnonzero(chosen & self._makes_sets[present]), holds) for chosen, holds in choices]
        single = self._single_cost[present]
        columns = [(gains, harms, single), (gain - gains, harm - harms, single + _DENIAL_COST)]
        for members, holds in sets:
            won, lost, paid = (np.bincount(owner[members], w[members], size) for w in (gains, harms, price))
            paid = paid + self._test_cost
            columns.append((won, lost, paid) if holds else (gain - won, harm - lost, paid + _DENIAL_COST))
        won, lost, paid = (np.concatenate(parts) for parts in zip(*columns, strict=True))
        worth = won - lost - paid - branch.cost
        hopeful = np.flatnonzero((worth + lost > to_beat) & (lost > -_TINY) & (lost < harm - _TINY))
        if not len(hopeful):
            return
        sure = (won - paid)[hopeful]
        promise = sure * np.log(won[hopeful] / (won + lost)[hopeful] * (gain + harm) / gain) - paid[hopeful]
        ranked = np.argsort(-promise, kind="stable")[: _BEAM + 1].tolist()
        for rank in dict.fromkeys([*ranked, int(worth[hopeful].argmax())]):
            test = hopeful[rank]
            if test < 2 * len(present):
                members, holds = np.array([test % len(present)]), bool(test < len(present))
            else:
                members, holds = sets[(test - 2 * len(present)) // size]
                members = members[owner[members] == (test - 2 * len(present)) % size]
            yield _Test(promise[rank], worth[test], paid[test], present[members], holds)

    def _narrowed(self, branch: _Branch, test: _Test) -> _Branch:
        named = np.zeros((len(self._facts), 2), bool)
        named[test.members] = True
        met = np.zeros(len(branch.covered), bool)
        met[branch.sites[named.ravel()[branch.keys]]] = True
        covered = branch.covered & (met == test.holds)
        kept = covered[branch.sites]
        conditions = (*branch.conditions, self._condition(test))
        return _Branch(conditions, branch.cost + test.cost, covered, branch.sites[kept], branch.keys[kept])

    def _condition(self, test: _Test) -> Condition:
        facts = self._facts[test.members]
        view = int(np.searchsorted(self._starts, facts[0], side="right")) - 1
        return Condition(view, tuple((facts - self._starts[view]).tolist()), test.holds)


def covered(conditions: Sequence[Condition], views: Sequence[View], sites: Numbers) -> Numbers:
    for condition in conditions:
        sites = sites[condition.met_at(views, sites)]
    return sites


def polished(
    conditions: Sequence[Condition], views: Sequence[View], sites: Numbers, effects: Weights, fixed: int
) -> list[Condition]:
    """Chooses each test's values again in the light of the others, and drops it if it has become idle.

    Here `effects` is indexed by node. The first `fixed` conditions stay, though their values may change.
    """
    kept = _merged(conditions, views)
    for position in reversed(range(len(kept))):
        condition = kept[position]
        others = covered(kept[:position] + kept[position + 1 :], views, sites)
        refused = others[~condition.met_at(views, others)]
        if position >= fixed and effects[refused].sum() > -_CONDITION_COST:
            del kept[position]
        else:
            kept[position] = _with_best_values(condition, views, others, effects)
    return kept


def _merged(conditions: Sequence[Condition], views: Sequence[View]) -> list[Condition]:
    """Two tests of one property become one."""
    merged: dict[object, Condition] = {}
    for new in conditions:
        tested = views[new.view].facts.properties[new.numbers[0]]
        key = new if tested.is_many and new.holds else (new.view, tested, tested.is_many)
        if old := merged.get(key):
            wanted = [set(each.numbers) for each in (old, new) if each.holds]
            denied = {number for each in (old, new) if not each.holds for number in each.numbers}
            numbers = set.intersection(*wanted) - denied if wanted else denied
            new = Condition(new.view, tuple(sorted(numbers)), bool(wanted))
        merged[key] = new
    return list(merged.values())


def _with_best_values(
    condition: Condition, views: Sequence[View], sites: Numbers, effects: Weights
) -> Condition:
    """The values stand in the order of their worth."""
    view = views[condition.view]
    facts, rows = view.facts, view.facts.rows[view.nodes[sites]]
    signed = effects[sites] * (1 if condition.holds else -1)

    def worth_among(chosen: Mask) -> Weights:
        weights = np.repeat(signed[chosen], rows.shape[1])
        return np.bincount(rows[chosen].ravel(), weights, len(facts.values)).astype(float)

    named = condition._replace(holds=True).met_at(views, sites)
    worth = worth_among(named)
    numbers = [number for number in condition.numbers if worth[number] > 0]
    tested, further = facts.properties[condition.numbers[0]], worth_among(~named)
    is_alike = facts.property_of == facts.property_of[condition.numbers[0]]
    # One case is enough to widen a rule to another value, but not to make an exception of one.
    least = 0.9 if condition.holds and not tested.is_many else 1.5
    for number in np.flatnonzero(is_alike & (further > least)).tolist():
        numbers.append(number)
        worth[number] = further[number]
    ranked = sorted(numbers or condition.numbers, key=lambda n: (-round(float(worth[n]), 6), facts.values[n]))
    return condition._replace(numbers=tuple(ranked))
