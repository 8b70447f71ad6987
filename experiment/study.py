"""Runs a whole experiment."""

from typing import Any, NamedTuple

from parsebridge.experiment.comparison import Comparer
from parsebridge.experiment.corpora import Corpora
from parsebridge.experiment.groups import named_groups
from parsebridge.experiment.plan import Experiment
from parsebridge.experiment.rankings import rankings
from parsebridge.jobs.evaluator import Progress
from parsebridge.jobs.workers import ordered_map
from parsebridge.model.version import VERSION
from parsebridge.scoring.result import RESULT_FORMAT
from parsebridge.scoring.significance import ALPHA, CONFIDENCE


class Study(NamedTuple):
    results: dict[str, Any]
    """What results.json holds."""
    sentences: dict[str, Any]
    """For each scheme, what the page's sentence browser shows."""


def run_experiment(experiment: Experiment, jobs: int = 1, progress: Progress | None = None) -> Study:
    """`jobs` processes take one target scheme at a time."""
    corpora = Corpora(experiment)
    groups = {g.name: named_groups(g, corpora) for g in experiment.groupings if not g.lengths}
    targets = experiment.targets
    if (jobs := min(jobs, len(targets))) > 1:
        compared = ordered_map(Comparer, (experiment, groups), targets, jobs)
    else:
        compared = map(Comparer(experiment, groups), targets)
    outcomes = {}
    for target, outcome in zip(targets, compared, strict=True):
        outcomes[target.scheme] = outcome
        if progress:
            progress(outcome.results["sentences"] * len(target.entries))
    schemes = {name: outcome.results for name, outcome in outcomes.items()}
    results = {
        "format": RESULT_FORMAT,
        "version": VERSION,
        "title": experiment.title,
        "notes": list(experiment.notes),
        "seed": experiment.seed,
        "resamples": experiment.resamples,
        "confidence": CONFIDENCE,
        "alpha": ALPHA,
        "inputs": corpora.fingerprints(),
        "schemes": schemes,
        "rankings": rankings(schemes),
        "warnings": [line for outcome in outcomes.values() for line in outcome.warnings],
    }
    return Study(results, {name: outcome.sentences for name, outcome in outcomes.items()})
