"""Where a system's errors come from: the parser or the converter, which kind of loss, which stage."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

from parsebridge.experiment.plan import Entry, Target
from parsebridge.experiment.runs import Runs
from parsebridge.jobs.job import Job
from parsebridge.model.nodes import Edge
from parsebridge.report.study import KindOfLoss, StageLoss
from parsebridge.scoring.counts import Counts, Score
from parsebridge.scoring.metric import EdgeMetric
from parsebridge.scoring.mistakes.attribution import VERDICTS, Verdicts, attribute, unreachable, within_reach
from parsebridge.scoring.mistakes.differences import Difference, differences, example_of
from parsebridge.scoring.mistakes.loss_kinds import UNSORTED, LossKind, classify
from parsebridge.scoring.settings import Settings

_EXAMPLES_KEPT = 3
_RULES_KEPT = 5


class Causes:
    def __init__(self, runs: Runs, metric: EdgeMetric) -> None:
        self.runs, self.metric = runs, metric
        self.verdicts = cache(self._verdicts)
        self.losses = cache(self._losses)
        self._stage = cache(self._score_stage)
        bounds = [runs.run(e.bound).matchings for e in runs.target.entries if e.bound]
        self._lost = [unreachable(metric, matchings) for matchings in zip(*bounds, strict=True)]

    def _verdicts(self, route: Job, bound: Job | None) -> list[Verdicts]:
        """For each sentence; empty if there is no treebank to tell by."""
        matchings = self.runs.run(route).matchings
        if bound is None:
            return [{} for _ in matchings]
        return [
            attribute(self.metric, *two)
            for two in zip(matchings, self.runs.run(bound).matchings, strict=True)
        ]

    def attribution(self, entry: Entry) -> dict[str, int]:
        counts = Counter(
            v for sentence in self.verdicts(entry.scored, entry.bound) for v in sentence.values()
        )
        return {verdict: counts[verdict] for verdict in VERDICTS}

    def reachable(self, entry: Entry) -> dict[str, Score] | None:
        """The scores on the gold relations that every chain gets right from its treebank."""
        if not self._lost:
            return None
        scorer, run = self.runs.scorer, self.runs.run(entry.scored)
        counts = [Counts() for _ in scorer.metrics]
        verdicts = self.verdicts(entry.scored, entry.bound)
        for pair, matching, judged, lost in zip(run.pairs, run.matchings, verdicts, self._lost, strict=True):
            if any(matching):
                scorer.count(within_reach(self.metric, pair, matching, judged, lost), counts)
        return scorer.scores(counts)

    def _losses(self, bound: Job) -> list[list[tuple[Difference, LossKind]]]:
        kinds = self.runs.experiment.loss_kinds
        return [
            [(d, classify(kinds, self.metric, d, number, tokens)) for d in differences(self.metric, matching)]
            for number, (matching, tokens) in enumerate(
                zip(self.runs.run(bound).matchings, self.runs.tokens, strict=True), 1
            )
        ]

    def kinds_of_edges(self, bound: Job, place: int) -> dict[Edge, str]:
        losses = self.losses(bound)[place]
        return {edge: kind.name for (_, *edges), kind in losses for edge in edges if edge}

    def loss_kinds(self, bound: Job) -> list[KindOfLoss]:
        run = self.runs.run(bound)
        found: dict[str, list[tuple[int, Difference]]] = {}
        for place, losses in enumerate(self.losses(bound)):
            for difference, kind in losses:
                found.setdefault(kind.name, []).append((place, difference))
        rows = []
        for kind in (*self.runs.experiment.loss_kinds, UNSORTED):
            if cases := found.pop(kind.name, None):
                missed = sum(difference.gold is not None for _, difference in cases)
                made = [difference.system for _, difference in cases if difference.system]
                # The newest rule is the one that left the edge as it is.
                rules = Counter(edge.rules[-1] for edge in made if edge.rules)
                examples = [
                    example_of(d, run.pairs[place], self.metric.scheme) for place, d in cases[:_EXAMPLES_KEPT]
                ]
                commonest = dict(rules.most_common(_RULES_KEPT))
                rows.append(
                    KindOfLoss(
                        kind.name, kind.group, missed + len(made), missed, len(made), commonest, examples
                    )
                )
        return rows

    def stages(self, bound: Job) -> list[StageLoss]:
        """The route cut at each scheme that has gold of its own. Each piece starts afresh from gold."""
        gold = self.runs.experiment.gold
        schemes = self.runs.corpora.chain(bound).schemes
        inner = [
            n for n in range(1, len(schemes) - 1) if schemes[n] in gold and not gold[schemes[n]].converts
        ]
        pieces = []
        for start, end in pairwise([0, *inner, len(schemes) - 1]) if inner else ():
            route = replace(bound, target=schemes[end], via=schemes[start + 1 : end])
            if start:
                route = replace(route, source=gold[schemes[start]].source, retag=None)
            pieces.append(self._stage(route))
        return pieces

    def _score_stage(self, route: Job) -> StageLoss:
        entries = (Entry("", None, route),)
        targets = {target.scheme: target for target in self.runs.experiment.targets}
        plain = Target(route.target, entries, Settings(align=self.runs.target.settings.align))
        target = replace(targets.get(route.target, plain), entries=entries)
        result = Runs(self.runs.corpora, target).run(route).result
        name, score = next(iter(result.scores.items()))
        return StageLoss(result.route, name, score.value, 100 - score.value, result.signature)
