"""What the workbench's tools work on: a route, a corpus and, if there is any, its gold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parsebridge.engine.runtime.observer import Observer
from parsebridge.formats.files import read
from parsebridge.jobs.evaluator import pair_up
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, RouteError
from parsebridge.model.sentence import Sentence
from parsebridge.pipeline import Chain, Pipeline
from parsebridge.rulebook.foreign_labels import refuse_foreign
from parsebridge.scoring.counts import Counts
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import Matching
from parsebridge.scoring.scorer import Scorer


@dataclass(frozen=True)
class Task:
    source: str
    target: str
    corpus: str
    gold: str | None = None
    via: tuple[str, ...] = ()
    rule_files: tuple[str, ...] = ()
    retag: str | None = None
    input_format: str | None = None

    def chain(self, diagnostics: Diagnostics, observer: Observer | None = None) -> Chain:
        pipeline = Pipeline(self.rule_files, observer)
        chain = pipeline.chain(self.source, self.target, self.via, self.retag)
        if not chain.stages:
            raise RouteError(f"no rules run between {self.source} and itself", hint="give another --to")
        for path in pipeline.unused_files(chain):
            diagnostics.note(f"{path} plays no part in the route {' -> '.join(chain.schemes)}")
        return chain

    def sentences(self, chain: Chain, diagnostics: Diagnostics) -> Iterator[Sentence]:
        """The corpus as the first stage gets it."""
        sentence = None
        labels: Counter[str] = Counter()
        for sentence in read(self.corpus, chain.source, self.input_format, diagnostics=diagnostics):
            labels.update(edge.label for edge in sentence.edges)
            yield chain.labeller.retag(sentence) if chain.labeller else sentence
        if sentence is None:
            raise InputError("there is no sentence here", self.corpus)
        refuse_foreign(chain.source, {"input": labels}, chain.catalog)

    def gold_sentences(self, chain: Chain, diagnostics: Diagnostics) -> Iterator[Sentence]:
        assert self.gold is not None
        if self.gold == self.corpus == "-":
            raise InputError("only one of the two inputs can be '-'")
        return read(self.gold, chain.target, diagnostics=diagnostics)


class Judge:
    """Scores one system, sentence by sentence, with the checks that `upper-bound` makes."""

    def __init__(self, chain: Chain) -> None:
        self.scorer = Scorer(chain.target)
        if self.scorer.edge_metric is None:
            raise RouteError(f"the first metric of the scheme {chain.target.name} compares no edges")
        self.metric = self.scorer.edge_metric
        self.tally = self.scorer.new_tally()

    def pairs(self, gold: Iterable[Sentence], system: Iterable[Sentence]) -> Iterator[Pair]:
        yield from pair_up(gold, system, self.scorer)
        self.tally.line_up.conclude()

    def judge(self, pair: Pair) -> Matching:
        self.scorer.admit(pair, self.tally, missing=False)
        matching = self.scorer.count(pair, self.tally.counts)
        assert matching is not None
        return matching

    def match(self, gold: Sentence, system: Sentence) -> Matching:
        """Leaves the score as it is."""
        return self.metric.count(Pair(1, gold, system), Counts())

    @property
    def scores(self) -> dict[str, float]:
        return {name: score.value for name, score in self.scorer.scores(self.tally.counts).items()}
