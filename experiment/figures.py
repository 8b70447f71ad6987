"""Means over runs, intervals and tests for all systems in one scheme, overall and by group."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import NamedTuple

from parsebridge.experiment.plan import Entry
from parsebridge.experiment.runs import Run, Runs
from parsebridge.report.study import ByScore, GroupAverage
from parsebridge.scoring.comparison import Interval, Test
from parsebridge.scoring.counts import mean_score
from parsebridge.scoring.result import Result
from parsebridge.scoring.significance import Sample


class Grouped(NamedTuple):
    """One system under one grouping."""

    scores: dict[str, ByScore]
    intervals: dict[str, dict[str, Interval]]
    average: GroupAverage


class Figures:
    def __init__(self, runs: Runs) -> None:
        self._runs, self._entries = runs, runs.target.entries
        self._resampling = runs.experiment.resamples, runs.experiment.seed
        self.first = runs.run(self._entries[0].scored)
        samples = {
            measure.name: Sample(
                measure,
                {e.name: [counts[place] for counts in runs.run(e.scored).counts] for e in self._entries},
                {
                    e.name: [[counts[place] for counts in run.counts] for run in self.runs_of(e)[1:]]
                    for e in self._entries
                },
            )
            for place, metric in enumerate(runs.scorer.metrics)
            for measure in metric.measures
            if measure.ranks
        }
        self._samples = samples
        self.ranked = [name for name in self.first.result.scores if name in samples]
        self._intervals = {score: sample.intervals(*self._resampling) for score, sample in samples.items()}

    def runs_of(self, entry: Entry) -> list[Run]:
        return [self._runs.run(route) for route in (entry.scored, *entry.later_runs)]

    def mean(self, entry: Entry) -> Result:
        first, *later = (run.result for run in self.runs_of(entry))
        if not later:
            return first
        scores = {
            name: mean_score([result.scores[name] for result in (first, *later)]) for name in first.scores
        }
        return replace(first, scores=scores, signature=f"{first.signature}|runs:{1 + len(later)}")

    def deviations(self, entry: Entry) -> dict[str, float]:
        results = [run.result for run in self.runs_of(entry)]
        return {
            name: stdev(r.scores[name].value for r in results) for name in results[0].scores if results[1:]
        }

    def intervals(self, entry: Entry) -> dict[str, Interval]:
        return {score: found[entry.name] for score, found in self._intervals.items()}

    def tests(self) -> list[Test]:
        chains = [entry.name for entry in self._entries if not entry.auto]
        return [
            test
            for sample in self._samples.values()
            for test in sample.comparisons(*self._resampling, chains)
        ]

    def by_group(self, groups: Mapping[str, Sequence[int]], shown: Sequence[str]) -> dict[str, Grouped]:
        """For each system. `shown` are the scores that get intervals."""
        scored = {
            name: kept
            for name, places in groups.items()
            if (kept := [p for p in places if self.first.admitted[p]])
        }
        bounds = {
            s: self._samples[s].group_intervals(list(scored.values()), *self._resampling) for s in shown
        }
        names = list(self.first.result.scores)
        found = {}
        for entry in self._entries:
            values: dict[str, dict[str, float]] = {}
            for group, places in scored.items():
                each = [self._runs.scores(run, places) for run in self.runs_of(entry)]
                values[group] = {name: fmean(scores[name].value for scores in each) for name in names}
            found[entry.name] = Grouped(
                {group: values.get(group) or dict.fromkeys(names) for group in groups},
                {group: {s: bounds[s][0][n][entry.name] for s in shown} for n, group in enumerate(scored)},
                GroupAverage(
                    {name: fmean(figures[name] for figures in values.values()) for name in names},
                    {s: bounds[s][1][entry.name] for s in shown},
                ),
            )
        return found
