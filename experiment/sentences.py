"""Every sentence with its arcs, packed small, for the page's sentence browser and confusion matrix."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from parsebridge.experiment.causes import Causes
from parsebridge.experiment.runs import Runs
from parsebridge.jobs.job import Job
from parsebridge.model.escapes import unescape
from parsebridge.model.nodes import ROOT, Edge, Token
from parsebridge.scoring.metric import EdgeMetric, Matching, match_by

NONE = ""
_NEAREST_TRIED = 20


def _label(metric: EdgeMetric | None, edge: Edge) -> str:
    return metric.label(edge) if metric else edge.label


def _mislabelled(metric: EdgeMetric | None, matching: Matching) -> dict[Edge, str]:
    """For each wrong edge that joins the right words, the other side's label."""
    ends: Callable[[Edge], Hashable] = metric.ends if metric else lambda e: (e.head.index, e.dependent.index)
    others = {}
    for wanted, given in match_by(ends, matching.missed, matching.spurious).matched:
        if _label(metric, wanted) != _label(metric, given):
            others[wanted], others[given] = _label(metric, given), _label(metric, wanted)
    return others


def confusion(metric: EdgeMetric | None, matchings: Sequence[Matching]) -> dict[str, dict[str, int]]:
    """Gold label -> system label -> count, for edges between the same words. NONE is no such edge."""
    cells: Counter[tuple[str, str]] = Counter()
    for matching in matchings:
        others = _mislabelled(metric, matching)
        cells.update((_label(metric, wanted),) * 2 for wanted, _ in matching.matched)
        cells.update((_label(metric, edge), others.get(edge, NONE)) for edge in matching.missed)
        cells.update((NONE, _label(metric, edge)) for edge in matching.spurious if edge not in others)
    rows: dict[str, dict[str, int]] = {}
    for (gold, system), count in sorted(cells.items()):
        rows.setdefault(gold, {})[system] = count
    return rows


class _Line:
    """The words under one sentence's arcs. A bare word is put where its arc is shortest."""

    def __init__(self, tokens: Sequence[Token], by_words: bool) -> None:
        self.words = [unescape(token.word) for token in tokens]
        self._length = len(tokens)
        self._by_words = by_words
        self._places: dict[str, list[int]] = {}
        for place, word in enumerate(self.words, 1):
            self._places.setdefault(word, []).append(place)

    def ends(self, edge: Edge) -> tuple[int, int]:
        heads, dependents = self._candidates(edge.head), self._candidates(edge.dependent)
        if len(heads) == len(dependents) == 1:
            return heads[0], dependents[0]
        return min(product(heads, dependents), key=lambda two: abs(two[0] - two[1]) or len(self.words))

    def _candidates(self, token: Token) -> list[int]:
        if token is ROOT:
            return [0]
        word = unescape(token.word)
        if 0 < token.index <= self._length and (not self._by_words or self.words[token.index - 1] == word):
            self.words[token.index - 1] = self.words[token.index - 1] or word
            return [token.index]
        if word not in self._places:
            self.words.append(word)
            self._places[word] = [len(self.words)]
        return self._places[word][:_NEAREST_TRIED]


class _Strings(dict[str, int]):
    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


class SentencePacker:
    """An arc is eight numbers: its head's and dependent's positions, then places in `strings` for its
    verdict, its gold and system captions, its rules, its kind of loss and the label it was confused with."""

    def __init__(self, runs: Runs, causes: Causes | None) -> None:
        self.runs, self.causes = runs, causes
        self.metric = runs.scorer.edge_metric
        self.strings = _Strings({NONE: 0})
        by_words = runs.scorer.metrics[0].by_words
        self.lines = [_Line(tokens, by_words) for tokens in runs.tokens]
        self._views: dict[tuple[Job, Job | None], int] = {}
        self._arcs: list[list[list[int]]] = []

    def pack(self, groups: Mapping[str, Mapping[str, list[int]]]) -> dict[str, Any]:
        views = []
        for entry in self.runs.target.entries:
            for side, route in (("auto", entry.auto), ("gold", entry.bound)):
                if route:
                    views.append({"system": entry.name, "side": side, "arcs": self._view(route, entry.bound)})
        return {
            "brackets": self.metric is None,
            "words": [line.words for line in self.lines],
            "lengths": [len(tokens) for tokens in self.runs.tokens],
            "views": views,
            "arcs": self._arcs,
            "groups": [[name, list(places.items())] for name, places in groups.items()],
            "strings": list(self.strings),
        }

    def _view(self, route: Job, bound: Job | None) -> int:
        if (route, bound) not in self._views:
            self._views[route, bound] = len(self._arcs)
            self._arcs.append([list(self._sentence(route, bound, n)) for n in range(len(self.lines))])
        return self._views[route, bound]

    def _sentence(self, route: Job, bound: Job | None, place: int) -> Iterator[int]:
        matching = self.runs.run(route).matchings[place]
        verdicts = self.causes.verdicts(route, bound)[place] if self.causes else {}
        kinds = self.causes.kinds_of_edges(route, place) if self.causes and route == bound else {}
        others = _mislabelled(self.metric, matching)
        arcs: list[tuple[str, Edge, Edge | None, Edge | None]] = [
            *(("found", wanted, wanted, given) for wanted, given in matching.matched),
            *(("missed", edge, edge, None) for edge in matching.missed),
            *(("spurious", edge, None, edge) for edge in matching.spurious),
        ]
        strings = self.strings
        for verdict, edge, wanted, given in arcs:
            yield from self.lines[place].ends(given or edge)
            yield from (strings[verdicts.get(edge, verdict)], self._caption(wanted), self._caption(given))
            yield strings["\t".join(given.rules) if given else NONE]
            yield from (strings[kinds.get(edge, NONE)], strings[others.get(edge, NONE)])

    def _caption(self, edge: Edge | None) -> int:
        return self.strings["\t".join([_label(self.metric, edge), *edge.slots.values()]) if edge else NONE]
