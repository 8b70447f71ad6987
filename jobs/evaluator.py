"""Scoring a system against gold, as it is (`score`) or after converting it (`upper_bound`)."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from parsebridge.formats.files import Record, parse_record, records
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.rulebook.catalog import Catalog
from parsebridge.scoring.lineup.pairs import Pair, UnequalLengths, side_by_side
from parsebridge.scoring.metric import Matching
from parsebridge.scoring.result import Result
from parsebridge.scoring.scorer import Scorer, Tally
from parsebridge.scoring.settings import Settings, SettingsError

if TYPE_CHECKING:
    from parsebridge.pipeline import Chain

FilePath = str | os.PathLike[str]
Corpus = FilePath | Iterable[FilePath] | Iterable[Sentence]
Progress = Callable[[int], None]
_Item = Record | Sentence
_Batch = list[tuple[int, tuple[_Item, _Item]]]

_BATCH_SIZE = 250


def score(
    gold: Corpus,
    system: Corpus,
    scheme: str,
    *,
    rules: Sequence[FilePath] = (),
    gold_format: str | None = None,
    system_format: str | None = None,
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
    task = _Task(
        scheme, scheme, (), None, _names(rules), _settings(settings), keep_going, losses, by_sentence
    )
    return _Evaluator(task).evaluate(gold, system, gold_format, system_format, jobs, progress)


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
    keep_going: bool = False,
    by_sentence: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
    **settings: Any,
) -> Result:
    """Convert `treebank` from the scheme `source` to `target`, and `score` it against `gold`."""
    stops = (via,) if isinstance(via, str) else tuple(via)
    task = _Task(
        source, target, stops, retag, _names(rules), _settings(settings), keep_going, True, by_sentence
    )
    return _Evaluator(task).evaluate(gold, treebank, gold_format, input_format, jobs, progress)


def match(gold: Sentence, system: Sentence, scheme: Scheme) -> Matching:
    """The exactly matched pairs of edges, and the missed and spurious ones, by the scheme's first metric.

    For many sentences, make one `Scorer(scheme)` and call its `match`.
    """
    return Scorer(scheme).match(gold, system)


def route_signature(conversion: "Chain | None", retag: str | None = None) -> dict[str, str]:
    if conversion is None or (not conversion.stages and retag is None):
        return {}
    return {
        "route": ">".join(conversion.schemes),
        "rules": conversion.fingerprint,
        "retag": "" if retag is None else os.path.basename(retag) or "shipped",
    }


def pair_up(gold: Iterable[Sentence], system: Iterable[Sentence], scorer: Scorer) -> Iterator[Pair]:
    """One pair for each gold sentence: in order or, if the scorer is set to, by their characters."""
    try:
        if scorer.settings.align:
            from parsebridge.scoring.lineup.alignment import align

            yield from align(gold, system, scorer.scheme)
        else:
            yield from (Pair(number, *two) for number, two in enumerate(side_by_side(gold, system), 1))
    except UnequalLengths as unequal:
        assert isinstance(unequal.extra, Sentence)
        raise unequal.explain(unequal.extra) from None


@dataclass(frozen=True)
class _Task:
    """All that another process needs to score a batch."""

    source: str
    target: str
    via: tuple[str, ...]
    retag: str | None
    rule_files: tuple[str, ...]
    settings: Settings
    keep_going: bool
    losses: bool
    by_sentence: bool


class _Evaluator:
    def __init__(self, task: _Task) -> None:
        self.task = task
        self.catalog = Catalog(task.rule_files)
        self.source, self.target = self.catalog.scheme(task.source), self.catalog.scheme(task.target)
        self.scorer = Scorer(self.target, task.settings)
        self.chain: Chain | None = None
        self.unused_files: list[str] = []
        if task.source != task.target or task.via or task.retag is not None:
            from parsebridge.pipeline import Pipeline

            pipeline = Pipeline(task.rule_files)
            self.chain = pipeline.chain(task.source, task.target, task.via, task.retag)
            self.unused_files = pipeline.unused_files(self.chain)
        self._unanalysed: set[Sentence] = set()

    def evaluate(
        self,
        gold: Corpus,
        system: Corpus,
        gold_format: str | None,
        system_format: str | None,
        jobs: int,
        progress: Progress | None,
    ) -> Result:
        if gold == "-" and system == "-":
            raise SettingsError("only one of the two inputs can be '-'")
        golds, gold_is_file = _open(gold, self.target, gold_format)
        systems, system_is_file = _open(system, self.source, system_format)
        tally = self.scorer.new_tally()
        for path in self.unused_files:
            tally.diagnostics.note(f"{path} plays no part in this route")
        if self.task.settings.align:
            wanted = (self._read(item, self.target, tally.diagnostics) for item in golds)
            given = (self._convert(item, tally.diagnostics) for item in systems)
            for pair in pair_up(wanted, given, self.scorer):
                self._add(pair, tally)
        else:
            if self.task.settings.evalb:
                golds, systems = _pair_by_line(list(golds), list(systems))
            for more in self._tallies(golds, systems, jobs if gold_is_file and system_is_file else 1):
                tally.merge(more)
                if progress:
                    progress(more.sentences + more.excluded)
        if self.chain:
            self.chain.check_source(tally.diagnostics)
        self.scorer.conclude(tally, self.catalog)
        route = self.chain.schemes if self.chain else ()
        return self.scorer.result(tally, route, route_signature(self.chain, self.task.retag))

    def _tallies(self, golds: Iterable[_Item], systems: Iterable[_Item], jobs: int) -> Iterator[Tally]:
        # The sides' lengths are reported last: an earlier sentence that differs says more.
        unequal: list[UnequalLengths] = []

        def numbered() -> Iterator[tuple[int, tuple[_Item, _Item]]]:
            try:
                yield from enumerate(side_by_side(golds, systems), 1)
            except UnequalLengths as error:
                unequal.append(error)

        pairs = numbered()
        batches = iter(lambda: list(islice(pairs, _BATCH_SIZE)), [])
        if jobs == 1:
            yield from map(self, batches)
        else:
            from parsebridge.jobs.converting import ordered_map

            yield from ordered_map(_Evaluator, (self.task,), batches, jobs)
        for error in unequal:
            assert isinstance(error.extra, Record | Sentence)
            scheme = self.target if error.gold > error.system else self.source
            raise _placed(error.explain(self._read(error.extra, scheme, Diagnostics())), error.extra)

    def __call__(self, batch: _Batch) -> Tally:
        tally = self.scorer.new_tally()
        for number, (gold, system) in batch:
            wanted = self._read(gold, self.target, tally.diagnostics)
            pair = Pair(number, wanted, self._convert(system, tally.diagnostics))
            try:
                self._add(pair, tally)
            except InputError as error:
                raise _placed(error, system) from None
            if wanted is not gold:
                wanted.discard()
            if pair.system is not system:
                pair.system.discard()
        return tally

    def _add(self, pair: Pair, tally: Tally) -> None:
        # A conversion that leaves no relation has lost them; only a source with no analysis is missing.
        missing = pair.system in self._unanalysed if self.chain else pair.lacks_analysis
        if self.scorer.admit(pair, tally, missing):
            self.scorer.add(pair, tally, self.task.losses, self.task.by_sentence)
        self._unanalysed.discard(pair.system)

    def _read(self, item: _Item, scheme: Scheme, diagnostics: Diagnostics) -> Sentence:
        if isinstance(item, Sentence):
            return item
        return parse_record(item, scheme, keep_going=self.task.keep_going, diagnostics=diagnostics)

    def _convert(self, item: _Item, diagnostics: Diagnostics) -> Sentence:
        sentence = self._read(item, self.source, diagnostics)
        if self.chain is None:
            return sentence
        was_analysed = sentence.is_analysed
        converted = self.chain.convert(sentence.clone() if sentence is item else sentence, diagnostics)
        if not was_analysed:
            self._unanalysed.add(converted)
        return converted


def _placed(error: InputError, item: _Item) -> InputError:
    return (
        item.error(error.message, hint=error.hint) if isinstance(item, Record) and not error.path else error
    )


def _open(corpus: Corpus, scheme: Scheme, format: str | None) -> tuple[Iterable[_Item], bool]:
    """The corpus's items, and whether they are records of files."""
    if isinstance(corpus, str | os.PathLike):
        return records([os.fspath(corpus)], scheme, format), True
    items: Iterator[Any] = iter(corpus)
    first = list(islice(items, 1))
    if first and not isinstance(first[0], Sentence):
        return records([os.fspath(path) for path in chain(first, items)], scheme, format), True
    return chain(first, items), False


def _pair_by_line(gold: list[_Item], system: list[_Item]) -> tuple[list[_Item], list[_Item]]:
    """To EVALB a blank line is a failed parse. Read it so if the trees stand on the gold's own lines."""
    lines = [item.line for item in gold if isinstance(item, Record)]
    by_line = {item.line: item for item in system if isinstance(item, Record)}
    if len(gold) == len(set(lines)) > len(system) == len(by_line) and by_line.keys() <= set(lines):
        last = max(by_line, default=0)
        return gold, [by_line.get(line, Sentence()) for line in lines if line <= last]
    return gold, system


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
