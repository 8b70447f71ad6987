"""Scores each route of one target scheme, and keeps what it counted in every sentence."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache

from parsebridge.experiment.corpora import Corpora
from parsebridge.experiment.plan import Target
from parsebridge.jobs.evaluator import Evaluator, route_signature
from parsebridge.jobs.job import Job
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.nodes import Token
from parsebridge.scoring.counts import Counts, Score
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import BracketMetric, Matching
from parsebridge.scoring.metrics.parseval import Parseval
from parsebridge.scoring.result import Result
from parsebridge.scoring.scorer import Scorer, Tally


@dataclass
class Run:
    """Each list has one item for each gold sentence; an item of `counts` has one for each metric."""

    result: Result
    pairs: list[Pair]
    counts: list[list[Counts]]
    matchings: list[Matching]
    admitted: list[bool]


class Runs:
    """The runs of one target. Systems that share a treebank and a route share its run."""

    def __init__(self, corpora: Corpora, target: Target) -> None:
        self.corpora, self.target = corpora, target
        self.experiment = corpora.experiment
        self.pipeline = corpora.pipeline(self.experiment.rules)
        self.scorer = Scorer(self.pipeline.scheme(target.scheme), target.settings)
        self.gold_route = self.experiment.gold[target.scheme]
        self.gold_diagnostics = Diagnostics()
        self.gold = corpora.convert(self.gold_route, self.gold_diagnostics)
        self._evaluator = cache(self._new_evaluator)
        self._lined_up = cache(self._line_up)
        self.run = cache(self._run)
        routes = [e.bound for e in target.entries if e.bound] + [e.auto for e in target.entries if e.auto]
        all_pairs = [self._lined_up(route)[0] for route in routes]
        self.tokens: list[Sequence[Token]] = [
            max([gold.tokens, *(pairs[place].system.tokens for pairs in all_pairs)], key=_fullness)
            for place, gold in enumerate(self.gold)
        ]
        """Each sentence's words, from the first input that has them all, with tags if possible."""
        self._alternatives = None
        if target.alternatives:
            route = Job(target.alternatives, target.scheme, rules=self.experiment.rules)
            self._alternatives = corpora.convert(route, self.gold_diagnostics)
            if len(self._alternatives) != len(self.gold):
                problem = f"{len(self._alternatives)} sentences of alternatives for {len(self.gold)} of gold"
                raise InputError(problem, route.source.paths[0], hint="keep a place for every sentence")

    def _new_evaluator(self, route: Job) -> Evaluator:
        route = replace(route, keep_going=self.experiment.keep_going)
        return Evaluator(route, self.target.settings, losses=True, chain=self.corpora.chain(route))

    def _line_up(self, route: Job) -> tuple[list[Pair], list[bool], Tally]:
        tally = self.scorer.new_tally()
        sentences = self.corpora.convert(route, tally.diagnostics)
        with _naming(route):
            lined_up = list(self._evaluator(route).line_up(self.gold, sentences, tally))
        return [pair for pair, _ in lined_up], [admitted for _, admitted in lined_up], tally

    def _run(self, route: Job) -> Run:
        lined_up, admitted, tally = self._lined_up(route)
        evaluator, scorer, metric = self._evaluator(route), self.scorer, self.scorer.edge_metric
        first = scorer.metrics[0]
        shown = first if isinstance(first, BracketMetric) else Parseval(scorer.scheme, scorer.settings)
        pairs, all_counts, matchings = [], [], []
        for place, pair in enumerate(lined_up):
            counts = [Counts() for _ in scorer.metrics]
            matching = Matching([], [], [])
            if metric:
                alternatives = self._alternatives[place] if self._alternatives else None
                pair = self.target.remedies.apply(metric, pair, self.tokens[place], alternatives)
            if admitted[place]:
                matching = evaluator.count(pair, tally, counts) or shown.matching(pair)
            pairs.append(pair)
            all_counts.append(counts)
            matchings.append(matching)
        with _naming(route):
            return Run(evaluator.conclude(tally, self._signed()), pairs, all_counts, matchings, admitted)

    def _signed(self) -> dict[str, str]:
        of_gold = route_signature(self.corpora.chain(self.gold_route), self.gold_route.retag)
        alternatives = self.target.alternatives
        return {
            **{f"gold-{name}": value for name, value in of_gold.items()},
            **self.target.remedies.signature(),
            "alternatives": self.corpora.fingerprint(*alternatives.paths)[:12] if alternatives else "",
            "seed": str(self.experiment.seed),
            "resamples": str(self.experiment.resamples),
        }

    def scores(self, run: Run, places: Sequence[int]) -> dict[str, Score]:
        """The run's scores on some of the sentences."""
        totals = [Counts() for _ in self.scorer.metrics]
        for place in places:
            for total, more in zip(totals, run.counts[place], strict=True):
                total.merge(more)
        return self.scorer.scores(totals)

    def text(self, place: int) -> str:
        return " ".join(token.word for token in self.tokens[place] if token.word)


@contextmanager
def _naming(route: Job) -> Iterator[None]:
    """Says which of the many systems an error is about."""
    try:
        yield
    except InputError as error:
        hint = error.hint and error.hint.replace("--align", "'align: yes'")
        raise InputError(error.message, ", ".join(route.source.paths), hint=hint) from None


def _fullness(tokens: Sequence[Token]) -> tuple[bool, int]:
    """Tagged tokens are complete, so the first of them win."""
    if any(token.category or token.attributes for token in tokens):
        return True, 0
    return False, sum(1 for token in tokens if token.word)
