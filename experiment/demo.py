"""The experiment on the bundled samples."""

from pathlib import Path

from parsebridge.experiment.plan import Entry, Experiment, Grouping, Target
from parsebridge.experiment.rankings import rankings
from parsebridge.experiment.study import Study, run_experiment
from parsebridge.jobs.job import Job, Source

_FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
_SCHEME = "gr-ne"
_NOTE = (
    "The sentences, their analyses and their relations are model-labelled, and the rules were developed "
    "with them in view. These figures show the tool at work: bounds on real data are lower."
)


def run_demo() -> Study:
    """The two samples have gold of their own, so each is an experiment; they share one page."""
    enju = Entry("Enju analyses", None, Job(Source(("constructions.xml",), "enju"), _SCHEME))
    parts = {
        "sample": run_experiment(
            _experiment("sample", (), (Grouping("genre", "sample.index.tsv", "genre"),))
        ),
        "constructions": run_experiment(_experiment("constructions", (enju,), ())),
    }
    schemes = {name: part.results["schemes"][_SCHEME] for name, part in parts.items()}
    results = parts["sample"].results | {
        "inputs": {
            path: digest for part in parts.values() for path, digest in part.results["inputs"].items()
        },
        "schemes": schemes,
        "rankings": rankings(schemes),
        "warnings": [line for part in parts.values() for line in part.results["warnings"]],
    }
    return Study(results, {name: part.sentences[_SCHEME] for name, part in parts.items()})


def _experiment(stem: str, more: tuple[Entry, ...], groupings: tuple[Grouping, ...]) -> Experiment:
    trees = Source((f"{stem}.mrg",), "ptb")
    entries = (
        Entry("Penn trees direct", None, Job(trees, _SCHEME)),
        Entry("Penn trees via SD", None, Job(trees, _SCHEME, via=("sd",))),
        *more,
    )
    return Experiment(
        title="What could a perfect parser score?",
        gold={_SCHEME: Job(Source((f"{stem}.ne.gr",), _SCHEME), _SCHEME)},
        targets=(Target(_SCHEME, entries),),
        folder=_FIXTURES,
        groupings=groupings,
        notes=(_NOTE,),
    )
