"""Bootstrap intervals and paired shuffling tests, for any measure, from counts per sentence."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parsebridge.scoring.counts import Counts, Measure

Array = NDArray[np.float64]

CONFIDENCE = 95
ALPHA = 0.05
_CELLS_AT_ONCE = 2_000_000
_TIE = 1e-9


class Comparison(NamedTuple):
    first: str
    second: str
    difference: float
    p: float
    p_holm: float


class Sample:
    """The counts behind one measure, for several systems on the same sentences."""

    def __init__(self, measure: Measure, systems: Mapping[str, Sequence[Counts]]) -> None:
        self.measure = measure
        self.names = list(systems)
        if measure.kind == "macro":
            systems = {name: list(map(measure.rows, counts)) for name, counts in systems.items()}
            labels = sorted(
                {label for all_counts in systems.values() for one in all_counts for label in one.gold}
            )
            rows = [
                [
                    [side.get(label, 0) for label in labels for side in (one.correct, one.gold, one.system)]
                    for one in all_counts
                ]
                for all_counts in systems.values()
            ]
            self._counts = np.array(rows, dtype=np.float64)
        else:
            self._counts = np.array(
                [[c.total(measure.name) for c in s] for s in systems.values()], np.float64
            )
        self._sentences = self._counts.shape[1]

    def intervals(self, resamples: int, seed: int) -> dict[str, tuple[float, float]]:
        """Percentile bootstrap over sentences. Every system is scored on the same draws."""
        generator, size = np.random.default_rng(seed), self._sentences
        values = []
        for rounds in self._chunks(resamples):
            drawn = (
                generator.integers(size, size=(len(rounds), size)) + size * np.arange(len(rounds))[:, None]
            )
            times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
            values.append(self._value(times.astype(np.float64) @ self._counts))
        tail = (100 - CONFIDENCE) / 2
        low, high = np.percentile(np.concatenate(values, axis=1), [tail, 100 - tail], axis=1)
        return {name: (float(low[place]), float(high[place])) for place, name in enumerate(self.names)}

    def comparisons(self, resamples: int, seed: int) -> list[Comparison]:
        """A two-sided test of every pair, with Holm's correction over the pairs.

        Ties count against significance, so identical systems give p = 1. If there are no more ways to
        swap than `resamples`, all are tried.
        """
        pairs = list(combinations(range(len(self.names)), 2))
        if not pairs:
            return []
        totals = self._counts.sum(axis=1, keepdims=True)
        observed = self._value(totals)[:, 0]
        is_exact = self._sentences < resamples.bit_length()
        tries = 2**self._sentences if is_exact else resamples
        generator = np.random.default_rng(seed)
        as_large = [0] * len(pairs)
        for rounds in self._chunks(tries):
            if is_exact:
                swapped = (np.array(rounds)[:, None] >> np.arange(self._sentences)) & 1
            else:
                swapped = generator.integers(2, size=(len(rounds), self._sentences))
            given = swapped.astype(np.float64) @ self._counts
            kept = totals - given
            for place, (a, b) in enumerate(pairs):
                gaps = self._value(kept[a] + given[b]) - self._value(kept[b] + given[a])
                as_large[place] += int((abs(gaps) >= abs(observed[a] - observed[b]) - _TIE).sum())
        p_values = [count / tries if is_exact else (count + 1) / (tries + 1) for count in as_large]
        return [
            Comparison(self.names[a], self.names[b], float(observed[a] - observed[b]), p, corrected)
            for (a, b), p, corrected in zip(pairs, p_values, holm(p_values), strict=True)
        ]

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
