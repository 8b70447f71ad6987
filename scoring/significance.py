"""Bootstrap intervals and paired shuffling tests, for any measure, from counts per sentence."""

from array import array
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parsebridge.model.errors import InputError
from parsebridge.scoring.comparison import ALPHA, CONFIDENCE, Comparison, Interval, Test
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.metric import Metric
from parsebridge.scoring.result import Result

Array = NDArray[np.float64]

_CELLS_AT_ONCE = 2_000_000
_TIE = 1e-9


class Draws(NamedTuple):
    """For each run of each system, its score and then its score on each resampled corpus."""

    observed: Array
    resampled: Array


class Ledger:
    """One run's counts behind one measure, sentence by sentence, in a few bytes each."""

    def __init__(self, measure: Measure, counts: Iterable[Counts] = ()) -> None:
        self.measure, self.sentences = measure, 0
        self.totals = array("d")
        self.by_label: dict[str, array[int]] = {}
        """For a macro-average: runs of a sentence's place and its three counts."""
        for one in counts:
            self.add(one)

    def add(self, counts: Counts) -> None:
        if self.measure.kind == "macro":
            rows = self.measure.rows(counts)
            correct, gold, system = rows.correct.get, rows.gold.get, rows.system.get
            for label in rows.gold.keys() | rows.system.keys():
                if label not in self.by_label:
                    self.by_label[label] = array("i")
                self.by_label[label].extend(
                    (self.sentences, correct(label, 0), gold(label, 0), system(label, 0))
                )
        else:
            self.totals.extend(counts.total(self.measure.name))
        self.sentences += 1


def _stacked(ledgers: Sequence[Ledger]) -> Array:
    """By run and sentence: correct, gold and system; for a macro-average, of each label that the gold has."""
    if ledgers[0].measure.kind != "macro":
        return np.array([ledger.totals for ledger in ledgers], np.float64).reshape(len(ledgers), -1, 3)
    labels = sorted({label for one in ledgers for label, cells in one.by_label.items() if any(cells[2::4])})
    stack = np.zeros((len(ledgers), ledgers[0].sentences, 3 * len(labels)))
    for run, ledger in enumerate(ledgers):
        for column, label in enumerate(labels):
            cells = np.array(ledger.by_label.get(label, ()), np.intp).reshape(-1, 4)
            stack[run, cells[:, 0], 3 * column : 3 * column + 3] = cells[:, 1:]
    return stack


class Sample:
    """The counts behind one measure, for several systems on the same sentences.

    `systems` has each one's first run, and `later_runs` the others of those that have several.
    """

    def __init__(
        self,
        measure: Measure,
        systems: Mapping[str, Sequence[Counts] | Ledger],
        later_runs: Mapping[str, Sequence[Sequence[Counts] | Ledger]] | None = None,
    ) -> None:
        self.measure = measure
        runs: list[Ledger] = []
        self._runs: dict[str, slice] = {}
        for name, first in systems.items():
            own = [first, *(later_runs or {}).get(name, ())]
            self._runs[name] = slice(len(runs), len(runs) + len(own))
            runs += [run if isinstance(run, Ledger) else Ledger(measure, run) for run in own]
        self._counts = _stacked(runs)
        self._sentences = self._counts.shape[1]

    def intervals(self, resamples: int, seed: int) -> dict[str, Interval]:
        """Percentile bootstrap over sentences. Every system is scored on the same draws."""
        generator = np.random.default_rng(seed)
        return self._intervals(self._draws(self._counts, resamples, generator), generator)

    def group_intervals(
        self, groups: Sequence[Sequence[int]], resamples: int, seed: int
    ) -> tuple[list[dict[str, Interval]], dict[str, Interval]]:
        """For each group of sentences, and for the mean over the groups, each resampled by itself."""
        generator = np.random.default_rng(seed)
        found, observed, resampled = [], np.zeros(len(self._counts)), np.zeros((len(self._counts), resamples))
        for places in groups:
            draws = self._draws(self._counts[:, places], resamples, generator)
            found.append(self._intervals(draws, generator))
            observed += draws.observed / len(groups)
            resampled += draws.resampled / len(groups)
        return found, self._intervals(Draws(observed, resampled), generator)

    def comparisons(self, resamples: int, seed: int, apart: Collection[str] = ()) -> list[Test]:
        """A two-sided test of every pair.

        Holm's correction runs once over the pairs that have a system of `apart` and once over the rest, so
        adding such a system changes nothing among the others.
        """
        pairs = list(combinations(self._runs, 2))
        observed = self._value(self._counts.sum(axis=1))
        means = {name: float(observed[runs].mean()) for name, runs in self._runs.items()}
        single = [two for two in pairs if all(len(observed[self._runs[name]]) == 1 for name in two)]
        p_values = self._shuffled(single, resamples, seed) if single else {}
        if len(single) < len(pairs):
            generator = np.random.default_rng(seed)
            drawn = self._means(self._draws(self._counts, resamples, generator), generator)
            for a, b in pairs:
                gap = means[a] - means[b]
                as_large = int((abs(drawn[a] - drawn[b] - gap) >= abs(gap) - _TIE).sum())
                p_values.setdefault((a, b), (as_large + 1) / (resamples + 1))
        corrected: dict[tuple[str, str], float] = {}
        for is_apart in (False, True):
            family = [two for two in pairs if any(name in apart for name in two) == is_apart]
            corrected.update(zip(family, holm([p_values[two] for two in family]), strict=True))
        return [
            Test(
                self.measure.name,
                a,
                b,
                means[a] - means[b],
                p_values[a, b],
                corrected[a, b],
                corrected[a, b] < ALPHA,
            )
            for a, b in pairs
        ]

    def _shuffled(
        self, pairs: list[tuple[str, str]], resamples: int, seed: int
    ) -> dict[tuple[str, str], float]:
        """Ties count against significance, so identical systems give p = 1. If there are no more ways to
        swap than `resamples`, all are tried.
        """
        totals = self._counts.sum(axis=1, keepdims=True)
        observed = self._value(totals)[:, 0]
        is_exact = self._sentences < resamples.bit_length()
        tries = 2**self._sentences if is_exact else resamples
        generator = np.random.default_rng(seed)
        as_large = dict.fromkeys(pairs, 0)
        for rounds in self._chunks(tries):
            if is_exact:
                swapped = (np.array(rounds)[:, None] >> np.arange(self._sentences)) & 1
            else:
                swapped = generator.integers(2, size=(len(rounds), self._sentences))
            given = swapped.astype(np.float64) @ self._counts
            kept = totals - given
            for two in pairs:
                a, b = (self._runs[name].start for name in two)
                gaps = self._value(kept[a] + given[b]) - self._value(kept[b] + given[a])
                as_large[two] += int((abs(gaps) >= abs(observed[a] - observed[b]) - _TIE).sum())
        return {two: n / tries if is_exact else (n + 1) / (tries + 1) for two, n in as_large.items()}

    def _draws(self, counts: Array, resamples: int, generator: np.random.Generator) -> Draws:
        size, values = counts.shape[1], []
        for rounds in self._chunks(resamples):
            drawn = (
                generator.integers(size, size=(len(rounds), size)) + size * np.arange(len(rounds))[:, None]
            )
            times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
            values.append(self._value(times.astype(np.float64) @ counts))
        return Draws(self._value(counts.sum(axis=1)), np.concatenate(values, axis=1))

    def _means(self, draws: Draws, generator: np.random.Generator) -> dict[str, Array]:
        """Each system's mean over its runs, on each resampled corpus.

        The runs are a sample too. Resampling so few would understate their spread, so each draw gets the
        error of their mean from Student's t.
        """
        means = {}
        for name, runs in self._runs.items():
            means[name], values = draws.resampled[runs].mean(axis=0), draws.observed[runs]
            if len(values) > 1:
                error = values.std(ddof=1) / np.sqrt(len(values))
                means[name] += error * generator.standard_t(len(values) - 1, size=len(means[name]))
        return means

    def _intervals(self, draws: Draws, generator: np.random.Generator) -> dict[str, Interval]:
        tail, most = (100 - CONFIDENCE) / 2, np.inf if self.measure.kind == "mean" else 100
        ends = {
            name: np.percentile(values, [tail, 100 - tail]).clip(0, most)
            for name, values in self._means(draws, generator).items()
        }
        return {name: (float(low), float(high)) for name, (low, high) in ends.items()}

    def _chunks(self, total: int) -> Iterator[range]:
        step = max(_CELLS_AT_ONCE // max(self._sentences, self._counts.shape[2]), 1)
        return (range(start, min(start + step, total)) for start in range(0, total, step))

    def _value(self, sums: Array) -> Array:
        """`Measure.score` along the last axis."""
        correct, gold, system = sums[..., 0::3], sums[..., 1::3], sums[..., 2::3]
        if self.measure.kind == "macro":
            rows = (gold > 0).sum(axis=-1).astype(np.float64)
            precision = _ratio((_ratio(correct, system) * (gold > 0)).sum(axis=-1), rows)
            recall = _ratio(_ratio(correct, gold).sum(axis=-1), rows)
            return 100 * _ratio(2 * precision * recall, precision + recall)
        if self.measure.kind == "f1":
            return 100 * _ratio(2 * correct, gold + system)[..., 0]
        return (1 if self.measure.kind == "mean" else 100) * _ratio(correct, gold)[..., 0]


def _ratio(part: Array, whole: Array) -> Array:
    return np.where(whole > 0, part / np.where(whole > 0, whole, 1), 0.0)


def holm(p_values: Sequence[float]) -> list[float]:
    corrected = [1.0] * len(p_values)
    floor = 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = corrected[place] = max(floor, min((len(p_values) - rank) * p_values[place], 1.0))
    return corrected


def compared(
    results: Mapping[str, Result],
    counts: Mapping[str, Sequence[Sequence[Counts]]],
    metrics: Sequence[Metric],
    resamples: int,
    seed: int,
) -> Comparison:
    """`counts` has, for each system and sentence, those of each metric."""
    if len({len(own) for own in counts.values()}) > 1:
        raise InputError("the systems were not scored on the same sentences", hint="leave out --max-length")
    samples = {
        measure.name: Sample(measure, {name: [each[place] for each in own] for name, own in counts.items()})
        for place, metric in enumerate(metrics)
        for measure in metric.measures
        if measure.ranks
    }
    ranked = [samples[name] for name in next(iter(results.values())).scores if name in samples]
    bounds = {sample.measure.name: sample.intervals(resamples, seed) for sample in ranked}
    intervals = {name: {score: found[name] for score, found in bounds.items()} for name in results}
    tests = [test for sample in ranked for test in sample.comparisons(resamples, seed)]
    return Comparison(results, intervals, tests, seed, resamples)
