"""The public functions for scoring."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from parsebridge.formats.documents import Document, unpacked
from parsebridge.jobs.evaluator import Evaluator, Item, Progress
from parsebridge.jobs.job import Job, Source
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.result import Result
from parsebridge.scoring.settings import Settings, SettingsError

FilePath = str | os.PathLike[str]
Corpus = FilePath | Iterable[FilePath] | Iterable[Sentence] | Document | Iterable[Document]


def score(
    gold: Corpus,
    system: Corpus,
    scheme: str,
    *,
    rules: Sequence[FilePath] = (),
    gold_format: str | None = None,
    system_format: str | None = None,
    encoding: str | None = None,
    gold_encoding: str | None = None,
    keep_going: bool = False,
    losses: bool = False,
    by_sentence: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
    **settings: Any,
) -> Result:
    """Score `system` against `gold`. Each is a path, several paths or Sentences, which are left unchanged.

    `settings` are `metrics`, `punctuation`, `root`, `align`, `max_length`, `exclude_missing`, `evalb`,
    `la_cost`, `la_average` and `weights`, as on the command line. `progress` is told the size of each
    batch of sentences done.
    """
    job = Job(
        Source((), scheme, system_format, encoding, is_output=True),
        scheme,
        rules=_names(rules),
        keep_going=keep_going,
    )
    evaluator = Evaluator(job, _settings(settings), losses, by_sentence)
    return _evaluate(
        evaluator, gold, system, Source((), scheme, gold_format, gold_encoding or encoding), jobs, progress
    )


def upper_bound(
    treebank: Corpus,
    gold: Corpus,
    source: str,
    target: str,
    *,
    via: Sequence[str] = (),
    rules: Sequence[FilePath] = (),
    retag: str | None = None,
    input_format: str | None = None,
    gold_format: str | None = None,
    encoding: str | None = None,
    gold_encoding: str | None = None,
    keep_going: bool = False,
    by_sentence: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
    **settings: Any,
) -> Result:
    """Convert `treebank` from the scheme `source` to `target`, and `score` it against `gold`."""
    stops = (via,) if isinstance(via, str) else tuple(via)
    job = Job(Source((), source, input_format, encoding), target, stops, _names(rules), retag, keep_going)
    evaluator = Evaluator(job, _settings(settings), True, by_sentence)
    return _evaluate(
        evaluator, gold, treebank, Source((), target, gold_format, gold_encoding or encoding), jobs, progress
    )


def _evaluate(
    evaluator: Evaluator,
    gold: Corpus,
    system: Corpus,
    gold_source: Source,
    jobs: int,
    progress: Progress | None,
) -> Result:
    if gold == "-" and system == "-":
        raise SettingsError("only one of the two inputs can be '-'")
    golds, gold_is_file = _open(gold, evaluator.target, gold_source)
    systems, system_is_file = _open(system, evaluator.source, evaluator.job.source)
    tally = evaluator.tally(golds, systems, jobs if gold_is_file and system_is_file else 1, progress)
    return evaluator.conclude(tally)


def _open(corpus: Corpus, scheme: Scheme, source: Source) -> tuple[Iterable[Item], bool]:
    """The corpus's items, and whether they are records of files."""
    items: Iterator[Any] = unpacked([corpus] if isinstance(corpus, str | os.PathLike) else corpus, scheme)
    first = list(islice(items, 1))
    if first and not isinstance(first[0], Sentence):
        return replace(source, paths=tuple(map(os.fspath, chain(first, items)))).records(scheme), True
    return chain(first, items), False


def _names(paths: Sequence[FilePath]) -> tuple[str, ...]:
    return (os.fspath(paths),) if isinstance(paths, str | os.PathLike) else tuple(os.fspath(p) for p in paths)


def _settings(given: Mapping[str, Any]) -> Settings:
    metrics = given.get("metrics", ())
    evalb = given.get("evalb", False)
    tidied: dict[str, Any] = {
        "metrics": (metrics,) if isinstance(metrics, str) else tuple(metrics),
        "evalb": evalb if isinstance(evalb, bool) else os.fspath(evalb),
        "la_cost": str(given.get("la_cost", Settings.la_cost)),
    }
    return Settings(**{**given, **tidied})
