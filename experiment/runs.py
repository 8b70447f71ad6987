"""Scores each route of one target scheme, and keeps what it counted in every sentence."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from parsebridge.experiment.corpora import Corpora
from parsebridge.experiment.plan import Route, Target
from parsebridge.jobs.evaluator import pair_up, route_signature
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.sentence import Token
from parsebridge.scoring.counts import Counts, Score
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import Matching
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


class Runs:
    """The runs of one target. Systems that share a treebank and a route share its run."""

    def __init__(self, corpora: Corpora, target: Target) -> None:
        self.corpora, self.target = corpora, target
        self.experiment = corpora.experiment
        self.pipeline = corpora.pipeline(self.experiment.rules)
        self.scorer = Scorer(self.pipeline.scheme(target.scheme), target.settings)
        self.gold_route = self.experiment.gold[target.scheme]
        self.gold_diagnostics = Diagnostics()
        self.gold, _ = corpora.convert(self.gold_route, self.gold_diagnostics)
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
            route = Route(target.alternatives, target.scheme, rules=self.experiment.rules)
            self._alternatives = corpora.convert(route, self.gold_diagnostics)[0]
            if len(self._alternatives) != len(self.gold):
                problem = f"{len(self._alternatives)} sentences of alternatives for {len(self.gold)} of gold"
                raise InputError(problem, route.source.paths[0], hint="keep a place for every sentence")

    def _line_up(self, route: Route) -> tuple[list[Pair], list[bool], Tally]:
        tally = self.scorer.new_tally()
        sentences, unanalysed = self.corpora.convert(route, tally.diagnostics)
        pairs, admitted = [], []
        with _naming(route):
            for pair in pair_up(self.gold, sentences, self.scorer):
                missing = pair.system in unanalysed if route.converts else pair.lacks_analysis
                admitted.append(self.scorer.admit(pair, tally, missing))
                pairs.append(pair)
        return pairs, admitted, tally

    def _run(self, route: Route) -> Run:
        lined_up, admitted, tally = self._lined_up(route)
        scorer, metric = self.scorer, self.scorer.edge_metric
        parseval = Parseval(scorer.scheme, scorer.settings)
        pairs, all_counts, matchings = [], [], []
        for place, pair in enumerate(lined_up):
            counts = [Counts() for _ in scorer.metrics]
            matching = Matching([], [], [])
            if metric:
                alternatives = self._alternatives[place] if self._alternatives else None
                pair = self.target.remedies.apply(metric, pair, self.tokens[place], alternatives)
            if admitted[place]:
                matching = scorer.count(pair, counts) or parseval.matching(pair)
                for total, more in zip(tally.counts, counts, strict=True):
                    total.merge(more)
                if metric:
                    tally.losses.add(metric, pair, matching)
            pairs.append(pair)
            all_counts.append(counts)
            matchings.append(matching)
        with _naming(route):
            scorer.conclude(tally, self.pipeline.catalog)
        chain = self.corpora.chain(route)
        result = scorer.result(tally, chain.schemes if route.converts else (), self._signed(route))
        return Run(result, pairs, all_counts, matchings)

    def _signed(self, route: Route) -> dict[str, str]:
        of_gold = route_signature(self.corpora.chain(self.gold_route), self.gold_route.retag)
        alternatives = self.target.alternatives
        return {
            **route_signature(self.corpora.chain(route), route.retag),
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
def _naming(route: Route) -> Iterator[None]:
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
