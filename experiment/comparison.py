"""Compares all the systems in one target scheme."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from parsebridge.experiment.causes import Causes
from parsebridge.experiment.corpora import Corpora
from parsebridge.experiment.groups import by_length, by_name
from parsebridge.experiment.plan import Entry, Experiment, Target
from parsebridge.experiment.runs import Runs
from parsebridge.experiment.sentences import SentencePacker, confusion
from parsebridge.model.errors import InputError
from parsebridge.scoring.counts import percent
from parsebridge.scoring.significance import ALPHA, Sample

_HARDEST_KEPT = 10

Groups = Mapping[str, Mapping[str, list[int]]]


class SchemeOutcome(NamedTuple):
    results: dict[str, Any]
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
        systems = {entry.name: _system(runs, entry, causes, groups) for entry in target.entries}
        samples = _samples(runs)
        comparisons = []
        resampling = self.experiment.resamples, self.experiment.seed
        for score, sample in samples.items():
            for name, interval in sample.intervals(*resampling).items():
                systems[name]["intervals"][score] = list(interval)
            comparisons += [
                {"score": score, **test._asdict(), "significant": test.p_holm < ALPHA}
                for test in sample.comparisons(*resampling)
            ]
        first = runs.run(target.entries[0].scored).result
        ranked = [name for name in first.scores if name in samples]
        inner = metric.inner_labels if metric else ()
        results = {
            "description": runs.scorer.scheme.description,
            "sentences": first.sentences,
            "gold": self._gold(runs),
            "ranked_scores": ranked,
            "exact_score": metric.exact if metric else None,
            "inner_relations": sorted(inner),
            "systems": systems,
            "comparisons": comparisons,
            "groups": {
                name: {g: len(places) for g, places in found.items()} for name, found in groups.items()
            },
            "hardest": _hardest(runs, ranked[0]),
        }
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

    def _gold(self, runs: Runs) -> dict[str, Any]:
        scheme, route = runs.scorer.scheme, runs.gold_route
        labels = Counter(e.label for s in runs.gold for e in s.edges if e.label not in scheme.unscored)
        return {
            "converted_by": list(self.corpora.chain(route).schemes) if route.converts else [],
            "fallback": scheme.fallback,
            "fallback_share": percent(labels[scheme.fallback], labels.total()) if scheme.fallback else None,
        }


def _system(runs: Runs, entry: Entry, causes: Causes | None, groups: Groups) -> dict[str, Any]:
    run = runs.run(entry.scored)
    auto, bound = (runs.run(route).result if route else None for route in (entry.auto, entry.bound))
    shares = None
    if auto and bound:
        shares = {
            name: percent(score.value, bound.scores[name].value)
            for name, score in auto.scores.items()
            if bound.scores[name].value
        }
    return {
        "framework": entry.scored.source.scheme,
        "auto": auto.to_json() if auto else None,
        "gold": bound.to_json() if bound else None,
        "intervals": {},
        "share_of_bound": shares,
        "reachable": causes.reachable(entry) if causes else None,
        "attribution": causes.attribution(entry) if causes and entry.bound else None,
        "loss_kinds": causes.loss_kinds(entry.bound) if causes and entry.bound else [],
        "stages": causes.stages(entry.bound) if causes and entry.bound else [],
        "confusion": confusion(runs.scorer.edge_metric, run.matchings),
        "groups": {
            name: {
                group: {score: figure.value for score, figure in runs.scores(run, places).items()}
                for group, places in found.items()
            }
            for name, found in groups.items()
        },
    }


def _samples(runs: Runs) -> dict[str, Sample]:
    return {
        measure.name: Sample(
            measure,
            {e.name: [counts[place] for counts in runs.run(e.scored).counts] for e in runs.target.entries},
        )
        for place, metric in enumerate(runs.scorer.metrics)
        for measure in metric.measures
        if measure.ranks
    }


def _hardest(runs: Runs, headline: str) -> list[dict[str, Any]]:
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
        {
            "sentence": place + 1,
            "text": runs.text(place),
            "errors": errors[place],
            "scores": {e.name: runs.scores(runs.run(e.scored), [place])[headline].value for e in entries},
        }
        for place in sorted(range(len(errors)), key=lambda place: -errors[place])[:_HARDEST_KEPT]
        if errors[place]
    ]


def _warnings(runs: Runs) -> list[str]:
    said = [("gold", line) for line in runs.gold_diagnostics.lines()]
    for entry in runs.target.entries:
        said += [(entry.name, line) for line in runs.run(entry.scored).result.warnings]
        if entry.auto and entry.bound:
            said += [(f"{entry.name}'s treebank", line) for line in runs.run(entry.bound).result.warnings]
    speakers: dict[str, list[str]] = {}
    for who, line in said:
        speakers.setdefault(line, []).append(who)
    return [f"{line} (in {runs.target.scheme}: {', '.join(who)})" for line, who in speakers.items()]
