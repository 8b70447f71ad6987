"""Chooses the metrics of a scheme and runs them over pairs of sentences."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, suggest
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.model.version import VERSION
from parsebridge.registry import METRICS
from parsebridge.rulebook.catalog import Catalog
from parsebridge.rulebook.foreign_labels import refuse_foreign, warn_of_strays
from parsebridge.rulebook.foreign_tags import other_schemes, warn_of_foreign_tags
from parsebridge.scoring.counts import Counts, Score
from parsebridge.scoring.lineup.identity import GoldIdentity
from parsebridge.scoring.lineup.pairs import OTHER_WORDS, LineUp, Pair
from parsebridge.scoring.metric import EdgeMetric, Matching, Metric
from parsebridge.scoring.mistakes.differences import Losses
from parsebridge.scoring.result import Result, SentenceResult
from parsebridge.scoring.settings import Settings, SettingsError


@dataclass
class Tally:
    """All that is kept of the sentences scored so far. Tallies of consecutive batches merge."""

    counts: list[Counts]
    sentences: int = 0
    missing: int = 0
    excluded: int = 0
    line_up: LineUp = field(default_factory=LineUp)
    gold: GoldIdentity = field(default_factory=GoldIdentity)
    tags: Counter[str] = field(default_factory=Counter)
    """Those of the sentences that have a tag outside the scheme."""
    losses: Losses = field(default_factory=Losses)
    diagnostics: Diagnostics = field(default_factory=Diagnostics)
    by_sentence: list[SentenceResult] = field(default_factory=list)
    sentence_counts: list[list[Counts]] = field(default_factory=list)

    def merge(self, other: "Tally") -> None:
        for counts, more in zip(self.counts, other.counts, strict=True):
            counts.merge(more)
        self.sentences += other.sentences
        self.missing += other.missing
        self.excluded += other.excluded
        self.line_up.merge(other.line_up)
        self.gold.merge(other.gold)
        self.tags.update(other.tags)
        self.losses.merge(other.losses)
        self.diagnostics.merge(other.diagnostics)
        self.by_sentence += other.by_sentence
        self.sentence_counts += other.sentence_counts


class Scorer:
    def __init__(self, scheme: Scheme, settings: Settings | None = None) -> None:
        self.scheme = scheme
        self.settings = settings or Settings()
        self.metrics, self._asked_for = _choose_metrics(scheme, self.settings)

    @cached_property
    def edge_metric(self) -> EdgeMetric | None:
        """The first metric, if it compares edges."""
        return self.metrics[0] if isinstance(self.metrics[0], EdgeMetric) else None

    @property
    def needs_only_flat_views(self) -> bool:
        return all(metric.needs_only_flat_views for metric in self.metrics) and not self.settings.evalb

    def new_tally(self) -> Tally:
        return Tally(self.new_counts())

    def new_counts(self) -> list[Counts]:
        return [Counts() for _ in self.metrics]

    def checked(self, pair: Pair, tally: Tally, keep_going: bool) -> Pair:
        """The pair; with `keep_going`, without a system's sentence whose words are not the gold's."""
        outlines = pair.outlines() if self.scheme.shape == "phrases" else None
        tally.gold.add(pair.gold, self.scheme.shape, outlines[0] if outlines else None)
        if self.settings.evalb:
            return pair
        if outlines:
            wanted, given = outlines
            if self.scheme.tags and not all(
                map(self.scheme.knows_tag.__getitem__, {*wanted.tags, *given.tags})
            ):
                tally.tags.update(wanted.tags + given.tags)
            if wanted.words == given.words:
                tally.line_up.compared += len(wanted.words)
                return Pair(*pair[:-1], outlines)
        first = self.metrics[0]
        if first.lines_up_itself:
            if (mismatch := first.mismatch(pair)) is None:
                return pair
            if not keep_going:
                raise mismatch
            tally.diagnostics.warn(OTHER_WORDS, str(pair.number))
            return pair._replace(system=Sentence(pair.system.id))
        by_words = first.by_words
        if pair.aligned or tally.line_up.check(pair, self.scheme, tally.diagnostics, by_words, keep_going):
            return pair
        return pair._replace(system=Sentence(pair.system.id))

    def admit(self, pair: Pair, tally: Tally) -> bool:
        """Whether the pair is to be scored."""
        missing = pair.lacks_analysis
        if missing and self.settings.exclude_missing:
            tally.missing += 1
            tally.excluded += 1
            tally.diagnostics.warn("sentences with no analysis, left out of both sides", str(pair.number))
            return False
        if self.settings.max_length is not None and _length(pair) > self.settings.max_length:
            tally.excluded += 1
            return False
        tally.sentences += 1
        if missing:
            tally.missing += 1
            if not self.settings.evalb:
                tally.diagnostics.warn("sentences with no parse, which cost recall", str(pair.number))
        if not pair.gold.is_analysed and pair.system.is_analysed and self.scheme.shape != "graph":
            tally.diagnostics.warn("sentences with no gold analysis, which cost precision", str(pair.number))
        if self.scheme.shape == "tree" and not pair.aligned and not _is_tree(pair.system.heads()):
            tally.diagnostics.warn("system analyses with several roots, none or a cycle", str(pair.number))
        return True

    def count(self, pair: Pair, counts: list[Counts]) -> Matching | None:
        """Add the pair to one Counts for each metric, and give the first metric's matching."""
        matchings = [metric.count(pair, own) for metric, own in zip(self.metrics, counts, strict=True)]
        return matchings[0]

    def count_only(self, pair: Pair, counts: list[Counts]) -> None:
        for metric, own in zip(self.metrics, counts, strict=True):
            metric.count_only(pair, own)

    def scores(self, counts: list[Counts]) -> dict[str, Score]:
        """All the scores, those asked for by name first."""
        scores: dict[str, Score] = {}
        for metric, own in zip(self.metrics, counts, strict=True):
            scores |= metric.scores(own)
        order = (*self._asked_for, self.metrics[0].headline, *scores)
        return {name: scores[name] for name in order if name in scores}

    def signature(self, route: Mapping[str, str]) -> str:
        """One line that names all that the figures depend on. `route` is the caller's part of it."""
        settings = self.settings
        metrics = [
            metric.name + (f"({','.join(map('='.join, options.items()))})" if options else "")
            for metric, options in ((metric, metric.options()) for metric in self.metrics)
        ]
        parts = {
            "parsebridge": VERSION,
            "scheme": self.scheme.name,
            "metric": "+".join(metrics),
            "align": "characters" if settings.align else "",
            "max-length": "" if settings.max_length is None else str(settings.max_length),
            "missing": "excluded" if settings.exclude_missing else "",
            "weights": ",".join(f"{label}={weight:g}" for label, weight in sorted(settings.weights.items())),
            **route,
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items() if value)

    def conclude(self, tally: Tally, catalog: Catalog) -> None:
        """Make the checks that need the whole corpus."""
        if not tally.sentences:
            reason = f"all {tally.excluded} were left out" if tally.excluded else "the input is empty"
            raise InputError(f"no sentence to score: {reason}")
        tally.line_up.conclude()
        headline = next(iter(self.metrics[0].scores(tally.counts[0]).values()))
        is_all_skipped = self.edge_metric and headline.gold == 0 and not headline.system
        if is_all_skipped and self.scheme.layer != "basic":
            raise InputError("neither side has enhanced edges", hint="score the basic trees, or convert them")
        if not tally.gold.has_words or is_all_skipped:
            raise InputError("no word to score: the gold has none, or only words that are left out")
        if tally.tags:
            warn_of_foreign_tags(self.scheme, tally.tags, tally.diagnostics)
            tally.diagnostics.note(other_schemes(self.scheme, tally.tags, catalog))
        if self.edge_metric:
            sides = {"gold": tally.counts[0].gold, "system": tally.counts[0].system}
            refuse_foreign(self.scheme, sides, catalog)
            for labels in sides.values():
                warn_of_strays(self.scheme, labels, tally.diagnostics)

    def result(self, tally: Tally, route: tuple[str, ...], signed: Mapping[str, str]) -> Result:
        first, counts = self.metrics[0], tally.counts[0]
        summaries = first.summaries(counts)
        for reason in ("errors", "skipped") if summaries else ():
            if dropped := int(summaries["All"][reason] or 0):
                tally.diagnostics.warn("sentences that EVALB drops from every total", reason, dropped)
        return Result(
            scheme=self.scheme.name,
            route=route,
            sentences=tally.sentences,
            missing=tally.missing,
            excluded=tally.excluded,
            scores=self.scores(tally.counts),
            relations=first.relations(counts),
            signature=self.signature({**signed, "gold": str(tally.gold)}),
            gold_id=str(tally.gold),
            losses=tally.losses.commonest(),
            by_sentence=tally.by_sentence,
            evalb=summaries,
            warnings=list(tally.diagnostics.lines()),
        )

    def match(self, gold: Sentence, system: Sentence) -> Matching:
        """The edges that match exactly, and the missed and spurious ones, by the first metric."""
        if self.edge_metric is None:
            raise SettingsError(f"the scheme '{self.scheme.name}' has no edges to match")
        return self.edge_metric.count(Pair(1, gold, system), Counts())


def _choose_metrics(scheme: Scheme, settings: Settings) -> tuple[list[Metric], list[str]]:
    """The metrics that were asked for, by their own names or by those of their scores; and these scores."""
    if settings.evalb:
        if scheme.shape != "phrases":
            raise SettingsError(f"--evalb scores phrase trees, not the scheme '{scheme.name}'")
        if settings.align or settings.punctuation is not None:
            raise SettingsError("--evalb goes by its parameter file: it takes no --align or --punctuation")
    if not settings.metrics and not scheme.metrics:
        raise SettingsError(f"the scheme '{scheme.name}' has no metric", hint="convert to one that has")
    usable = _usable(scheme, settings)
    owners = _owners(usable)
    asked = set(map(_spelt, settings.metrics))
    # Scores that one metric has all of come from that one: las beside mlas is conll18's.
    owners = (
        next((found for name in usable if asked <= (found := _owners({name: usable[name]})).keys()), owners)
        if asked
        else owners
    )
    chosen, scores = [], []
    for typed in settings.metrics or (usable if settings.evalb else scheme.metrics):
        if _spelt(typed) not in owners:
            known = [*usable, *(measure.name for kind in usable.values() for measure in kind.measures)]
            message = f"no metric '{typed}' for the scheme '{scheme.name}'"
            raise SettingsError(message, hint=suggest(typed, known))
        chosen.append(owners[_spelt(typed)])
        if typed.lower() not in usable:
            scores.append(_spelt(typed))
    metrics = [usable[name](scheme, settings) for name in dict.fromkeys(chosen)]
    for metric in metrics:
        if metric.scores_stand_alone and _spelt(metric.name) not in asked and asked:
            metric.measures = tuple(measure for measure in metric.measures if measure.name in asked)
    names = Counter(measure.name for metric in metrics for measure in metric.measures)
    if clash := [name for name, count in names.items() if count > 1]:
        raise SettingsError(
            f"two of the metrics have a score called '{clash[0]}'", hint="ask for one at a time"
        )
    return metrics, scores


def _usable(scheme: Scheme, settings: Settings) -> dict[str, type[Metric]]:
    """The scheme's own metrics and, if these lack what is asked for, all that fit, the plainest first."""
    if settings.evalb:
        from parsebridge.scoring.metrics.evalb import Evalb

        return {Evalb.name: Evalb}
    own = {name: METRICS[name] for name in scheme.metrics if scheme.shape in METRICS[name].shapes}
    if _owners(own).keys() >= set(map(_spelt, settings.metrics)) or any(k.by_words for k in own.values()):
        return own
    others = sorted(METRICS.items(), key=lambda item: len(item[1].measures))
    return own | {name: kind for name, kind in others if kind.is_general and scheme.shape in kind.shapes}


def _spelt(name: str) -> str:
    return name.lower().replace("-", "_")


def _owners(metrics: Mapping[str, type[Metric]]) -> dict[str, str]:
    """For the name of each metric, and of each score, the first metric that has it."""
    owners = {measure.name: name for name in reversed(list(metrics)) for measure in metrics[name].measures}
    return owners | {_spelt(name): name for name in metrics}


def _length(pair: Pair) -> int:
    if not pair.gold.tokens and not pair.system.tokens and pair.gold.edges:
        raise SettingsError("--max-length needs tokens, and these files hold relations only")
    return len(pair.gold.tokens or pair.system.tokens)


def _is_tree(heads: dict[int, int]) -> bool:
    if heads and list(heads.values()).count(0) != 1:
        return False
    reached_from: dict[int, int] = {}
    for start in heads:
        word = start
        while word in heads and word not in reached_from:
            reached_from[word] = start
            word = heads[word]
        if reached_from.get(word) == start:
            return False
    return True
