"""The fifteen scores of the CoNLL 2018 and IWPT 2020 shared tasks, with the counts of `udeval`."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from parsebridge.model.features import read_features
from parsebridge.model.memo import Memo
from parsebridge.model.nodes import Edge, Token
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.lineup.pairs import Pair, Stretch
from parsebridge.scoring.metric import EdgeMetric, Matching, match_by
from parsebridge.scoring.settings import Settings, SettingsError

_Row = tuple[str, str, str, str, int, str]
"""A word's UPOS, XPOS, universal features, lemma, head and label."""

_TITLES = (
    *("Tokens", "Sentences", "Words", "UPOS", "XPOS", "UFeats", "AllTags", "Lemmas"),
    *("UAS", "LAS", "CLAS", "MLAS", "BLEX", "ELAS", "EULAS"),
)
_BY_WORD = ("words", "upos", "xpos", "ufeats", "alltags", "lemmas", "uas", "las")
_BY_CONTENT_WORD = ("clas", "mlas", "blex")
_UNATTACHED = (-2, "")
_UNMATCHED = -1


class Conll18(EdgeMetric):
    name = "conll18"
    shapes = ("tree", "graph")
    exact = "las"
    setting_names: ClassVar[tuple[str, ...]] = ("functional", "features")
    measures: tuple[Measure, ...] = tuple(Measure(title.lower(), "f1", title=title) for title in _TITLES)
    headline = "las"

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        if settings.punctuation is False or settings.weights:
            raise SettingsError(
                f"{self.name} scores every word alike", hint="the metric ud has these options"
            )
        self._content = frozenset(scheme.setting("ud", "content"))
        self._functional = frozenset(scheme.setting(Conll18.name, "functional"))
        universal = scheme.setting(Conll18.name, "features")
        self._features = Memo[str, str](
            lambda text: "|".join(
                sorted(f"{n}={v}" for n, v in read_features(text).items() if n in universal)
            )
        )
        self._main = Memo[str, str](lambda label: label.partition(":")[0])
        # A label such as conj:and>obl:for is a path through an empty node.
        self._main_path = Memo[str, str](lambda path: ">".join(self._main[step] for step in path.split(">")))

    def label(self, edge: Edge) -> str:
        return self._main[edge.label]

    def count(self, pair: Pair, counts: Counts) -> Matching:
        self.count_only(pair, counts)
        return match_by(lambda edge: (self.ends(edge), self.label(edge)), pair.gold.edges, pair.system.edges)

    def count_only(self, pair: Pair, counts: Counts) -> None:
        if pair.alignment:
            counts.add("tokens", *pair.alignment.tokens)
            counts.add("sentences", *pair.alignment.sentences)
        else:
            _count_segments(pair, counts)
        gold = self._rows(pair.gold)
        labels = [row[5] for row in gold]
        counts.gold.update(filter(None, labels))
        for names, size in ((_BY_WORD, len(gold)), (_BY_CONTENT_WORD, self._content_words(labels))):
            for name in names:
                counts.add(name, 0, size)
        for stretch in stretches_of(pair):
            self._count_words(gold, stretch, counts)
        self.count_enhanced(pair, counts)

    def _rows(self, sentence: Sentence) -> list[_Row]:
        main, features = self._main, self._features
        attached = {edge.dependent.index: (edge.head.index, main[edge.label]) for edge in sentence.edges}
        return [
            (
                word.attributes.get("upos", ""),
                word.category,
                features[word.attributes.get("feats", "")],
                word.lemma,
                *attached.get(word.index, _UNATTACHED),
            )
            for word in sentence.tokens
        ]

    def _content_words(self, labels: Iterable[str]) -> int:
        return sum(map(self._content.__contains__, labels))

    def _function_words(self, rows: list[_Row], places: Sequence[int]) -> dict[int, list[object]]:
        """For each head, what MLAS compares of the function words under it."""
        found: dict[int, list[object]] = {}
        for position, (upos, _, features, _, head, label) in enumerate(rows, 1):
            if label in self._functional:
                found.setdefault(head, []).append((places[position], label, upos, features))
        return found

    def _count_words(self, gold: list[_Row], stretch: Stretch, counts: Counts) -> None:
        system, places, content = self._rows(stretch.sentence), _gold_places(stretch), self._content
        wanted_helpers = self._function_words(gold, range(len(gold) + 1))
        given_helpers = self._function_words(system, places)
        upos = xpos = ufeats = alltags = lemmas = uas = clas = mlas = blex = 0
        right = []
        for word, twin in stretch.words:
            gold_upos, gold_xpos, gold_features, gold_lemma, gold_head, label = gold[word.index - 1]
            own_upos, own_xpos, own_features, own_lemma, own_head, own_label = system[twin.index - 1]
            same_upos, same_xpos, same_features = (
                gold_upos == own_upos,
                gold_xpos == own_xpos,
                gold_features == own_features,
            )
            same_lemma = gold_lemma == own_lemma or not gold_lemma
            upos += same_upos
            xpos += same_xpos
            ufeats += same_features
            alltags += same_upos and same_xpos and same_features
            lemmas += same_lemma
            if own_head >= 0 and places[own_head] == gold_head:
                uas += 1
                if label == own_label:
                    right.append(label)
                    if label in content:
                        clas += 1
                        blex += same_lemma
                        if same_upos and same_features:
                            mlas += wanted_helpers.get(word.index) == given_helpers.get(twin.index)
        labels = [system[word.index - 1][5] for word in stretch.own]
        counts.correct.update(right)
        counts.system.update(filter(None, labels))
        correct = (len(stretch.words), upos, xpos, ufeats, alltags, lemmas, uas, len(right), clas, mlas, blex)
        sizes = [len(labels)] * len(_BY_WORD) + [self._content_words(labels)] * len(_BY_CONTENT_WORD)
        for name, hits, size in zip(_BY_WORD + _BY_CONTENT_WORD, correct, sizes, strict=True):
            counts.add(name, hits, 0, size)

    def count_enhanced(self, pair: Pair, counts: Counts) -> None:
        """Edges to and from empty nodes do not count. Two edges between the same words can both match one."""
        wanted: dict[tuple[int, int], list[str]] = {}
        for label, head, dependent in enhanced_edges(pair.gold):
            wanted.setdefault((head, dependent), []).append(label)
        exact = loose = size = 0
        for stretch in stretches_of(pair):
            edges = enhanced_edges(stretch.sentence)
            if not edges:
                continue
            places, own = _gold_places(stretch), {word.index for word in stretch.own}
            for label, head, dependent in edges:
                size += dependent in own
                for gold_label in wanted.get((places[head], places[dependent]), ()):
                    exact += gold_label == label
                    loose += gold_label == label or self._main_path[gold_label] == self._main_path[label]
        total = sum(map(len, wanted.values()))
        counts.add("elas", exact, total, size)
        counts.add("eulas", loose, total, size)


def stretches_of(pair: Pair) -> list[Stretch]:
    if pair.alignment:
        return pair.alignment.stretches
    return [Stretch(pair.system, [], list(pair.same_words()), pair.system.tokens)]


def enhanced_edges(sentence: Sentence) -> list[tuple[str, int, int]]:
    return [
        (label, head.index, dependent.index)
        for label, head, dependent, _ in sentence.secondary_edges
        if isinstance(head, Token) and isinstance(dependent, Token) and not (head.copy or dependent.copy)
    ]


def _gold_places(stretch: Stretch) -> list[int]:
    """The gold's position for each of the system's; 0 is the root on both sides."""
    places = [0] + [_UNMATCHED] * len(stretch.sentence.tokens)
    for word, twin in stretch.words:
        places[twin.index] = word.index
    return places


def _count_segments(pair: Pair, counts: Counts) -> None:
    """For sides that have the same words, of which they may still make other written tokens."""
    sides = []
    for side in (pair.gold, pair.system):
        inside = {position for token in side.multiwords for position in range(token.first, token.last + 1)}
        sides.append((inside, {token[:2] for token in side.multiwords}, len(side.tokens)))
    (gold_inside, gold_ranges, gold_size), (inside, ranges, size) = sides
    same = len(gold_ranges & ranges) + min(gold_size, size) - len(gold_inside | inside) if size else 0
    counts.add(
        "tokens", same, gold_size - len(gold_inside) + len(gold_ranges), size - len(inside) + len(ranges)
    )
    counts.add("sentences", int(size > 0), 1, int(size > 0))


METRIC = Conll18
