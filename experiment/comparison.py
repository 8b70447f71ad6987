"""Compares all the systems in one target scheme."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from parsebridge.experiment.causes import Causes
from parsebridge.experiment.corpora import Corpora
from parsebridge.experiment.figures import Figures, Grouped
from parsebridge.experiment.groups import by_length, by_name
from parsebridge.experiment.plan import Entry, Experiment, Target
from parsebridge.experiment.runs import Runs
from parsebridge.experiment.sentences import SentencePacker, confusion
from parsebridge.model.errors import InputError
from parsebridge.report.study import GoldFacts, HardSentence, SchemeResults, SystemResults
from parsebridge.scoring.comparison import too_few_to_tell
from parsebridge.scoring.counts import percent

_HARDEST_KEPT = 10

Groups = Mapping[str, Mapping[str, list[int]]]


class SchemeOutcome(NamedTuple):
    results: SchemeResults
    sentences: dict[str, Any]
    warnings: list[str]


class Comparer:
    """Called with a target, in this process or another."""

    def __init__(self, experiment: Experiment, named_groups: Mapping[str, Sequence[str]]) -> None:
        self.experiment = experiment
        self.corpora = Corpora(experiment)
        self.named_groups = named_groups

    def __call__(self, target: Target) -> SchemeOutcome:
        runs = Runs(self.corpora, target)
        metric = runs.scorer.edge_metric
        causes = Causes(runs, metric) if metric else None
        groups = self._groups(runs)
        figures = Figures(runs)
        shown = {
            grouping.name: [score for score in grouping.scores if score in figures.ranked]
            or figures.ranked[:1]
            for grouping in self.experiment.groupings
        }
        grouped = {name: figures.by_group(found, shown[name]) for name, found in groups.items()}
        results = SchemeResults(
            scheme=target.scheme,
            description=runs.scorer.scheme.description,
            sentences=figures.first.result.sentences,
            gold=self._gold(runs),
            ranked_scores=figures.ranked,
            exact_score=metric.exact if metric else None,
            titles={measure.name: measure.heading for one in runs.scorer.metrics for measure in one.measures},
            inner_relations=sorted(metric.inner_labels if metric else ()),
            systems={
                entry.name: _system(
                    runs, entry, causes, figures, {name: each[entry.name] for name, each in grouped.items()}
                )
                for entry in target.entries
            },
            comparisons=figures.tests(),
            groups={name: {g: len(places) for g, places in found.items()} for name, found in groups.items()},
            group_scores=shown,
            hardest=_hardest(runs, figures.ranked[0]),
            test_set=self.experiment.test_set,
        )
        return SchemeOutcome(results, SentencePacker(runs, causes).pack(groups), _warnings(runs))

    def _groups(self, runs: Runs) -> Groups:
        groups = {}
        for grouping in self.experiment.groupings:
            if grouping.lengths:
                groups[grouping.name] = by_length(grouping.lengths, [len(tokens) for tokens in runs.tokens])
                continue
            names = self.named_groups[grouping.name]
            if len(names) != len(runs.gold):
                problem = (
                    f"'{grouping.name}' groups {len(names)} sentences, but the gold has {len(runs.gold)}"
                )
                raise InputError(problem, grouping.index or None)
            groups[grouping.name] = by_name(names)
        return groups

    def _gold(self, runs: Runs) -> GoldFacts:
        scheme, route = runs.scorer.scheme, runs.gold_route
        labels = Counter(e.label for s in runs.gold for e in s.edges if e.label not in scheme.unscored)
        return GoldFacts(
            self.corpora.chain(route).schemes if route.converts else (),
            scheme.fallback,
            percent(labels[scheme.fallback], labels.total()) if scheme.fallback else None,
        )


def _system(
    runs: Runs, entry: Entry, causes: Causes | None, figures: Figures, grouped: Mapping[str, Grouped]
) -> SystemResults:
    own_runs = figures.runs_of(entry)
    auto = figures.mean(entry) if entry.auto else None
    bound = runs.run(entry.bound).result if entry.bound else None
    shares = None
    if auto and bound:
        shares = {
            name: percent(score.value, bound.scores[name].value)
            for name, score in auto.scores.items()
            if bound.scores[name].value
        }
    alignments = [pair.alignment for run in own_runs for pair in run.pairs if pair.alignment]
    return SystemResults(
        framework=entry.scored.source.scheme,
        auto=auto,
        gold=bound,
        intervals=figures.intervals(entry),
        share_of_bound=shares,
        reachable=causes.reachable(entry) if causes else None,
        attribution=causes.attribution(entry) if causes and entry.bound else None,
        loss_kinds=causes.loss_kinds(entry.bound) if causes and entry.bound else [],
        stages=causes.stages(entry.bound) if causes and entry.bound else [],
        confusion=confusion(runs.scorer.edge_metric, own_runs[0].matchings),
        groups={name: found.scores for name, found in grouped.items()},
        group_intervals={name: found.intervals for name, found in grouped.items()},
        group_averages={name: found.average for name, found in grouped.items()},
        runs=[run.result.scores for run in own_runs if entry.later_runs],
        deviations=figures.deviations(entry),
        has_gold_tokens=all(alignment.has_same_words for alignment in alignments),
        has_gold_sentences=all(alignment.sentences == (1, 1, 1) for alignment in alignments),
    )


def _hardest(runs: Runs, headline: str) -> list[HardSentence]:
    """The sentences with the most missed and spurious relations, over the parsers if there are any."""
    entries = runs.target.entries
    judges = [runs.run(entry.auto) for entry in entries if entry.auto] or [
        runs.run(e.scored) for e in entries
    ]
    errors = [
        sum(len(matching.missed) + len(matching.spurious) for matching in matchings) / len(judges)
        for matchings in zip(*(run.matchings for run in judges), strict=True)
    ]
    return [
        HardSentence(
            place + 1,
            runs.text(place),
            errors[place],
            {e.name: runs.scores(runs.run(e.scored), [place])[headline].value for e in entries},
        )
        for place in sorted(range(len(errors)), key=lambda place: -errors[place])[:_HARDEST_KEPT]
        if errors[place]
    ]


def _warnings(runs: Runs) -> list[str]:
    said = [("gold", line) for line in runs.gold_diagnostics.lines()]
    for entry in runs.target.entries:
        said += [(entry.name, line) for line in runs.run(entry.scored).result.warnings]
        for number, route in enumerate(entry.later_runs, 2):
            said += [(f"{entry.name}'s run {number}", line) for line in runs.run(route).result.warnings]
        if entry.auto and entry.bound:
            said += [(f"{entry.name}'s treebank", line) for line in runs.run(entry.bound).result.warnings]
    if len(entries := runs.target.entries) > 1 and (
        line := too_few_to_tell(runs.run(entries[0].scored).result.sentences)
    ):
        said.append(("all systems", line))
    speakers: dict[str, list[str]] = {}
    for who, line in said:
        speakers.setdefault(line, []).append(who)
    where = f"{runs.experiment.test_set} {runs.target.scheme}".lstrip()
    return [f"{line} (in {where}: {', '.join(who)})" for line, who in speakers.items()]
