"""Parseval. It is fair: the gold's tags say what is punctuation, and a failed parse costs recall."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from typing import ClassVar

from parsebridge.model.nodes import Edge, Phrase
from parsebridge.model.scheme import Punctuation, Scheme
from parsebridge.scoring.counts import Counts, Measure
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import Matching, Metric, match_by, yes_or_no
from parsebridge.scoring.metrics.brackets import Bracket, brackets, scored_words, shared_offsets
from parsebridge.scoring.settings import Settings


class Parseval(Metric):
    name = "parseval"
    shapes = ("phrases",)
    setting_names: ClassVar[tuple[str, ...]] = ("same-category", "evalb-deletes")
    measures = (
        Measure("labelled", "f1"),
        Measure("unlabelled", "f1"),
        Measure("complete_match", "accuracy", ranks=False),
        Measure("average_crossing", "mean", ranks=False),
        Measure("no_crossing", "accuracy", ranks=False),
        Measure("two_or_less_crossing", "accuracy", ranks=False),
        Measure("tagging_accuracy", "accuracy", ranks=False),
    )

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        self.skipped = Punctuation() if settings.scores_punctuation(False) else scheme.punctuation
        self.same_category = same_categories(scheme)

    def count(self, pair: Pair, counts: Counts) -> None:
        gold_offsets, system_offsets = shared_offsets(pair, self.skipped)
        gold = brackets(pair.gold.tree, gold_offsets)
        system = brackets(pair.system.tree, system_offsets)
        self.count_brackets(counts, gold, system, parsed=pair.system.tree is not None)
        scored = scored_words(pair.gold.tokens, self.skipped)
        alike = [w.category == g.category for w, g in pair.same_words() if scored[w.index - 1]]
        counts.add("tagging_accuracy", sum(alike), sum(scored))

    def count_brackets(
        self, counts: Counts, gold: list[Bracket], system: list[Bracket], parsed: bool, labelled: bool = True
    ) -> None:
        missed: list[Bracket] = []
        spurious: list[Bracket] = []
        same = self.same_category
        categories = [same.get(bracket[0], bracket[0]) for bracket in gold]
        counts.gold.update(categories)
        if gold == system:
            counts.system.update(categories)
            counts.correct.update(categories)
        else:
            gold, system = self._merge_categories(gold), self._merge_categories(system)
            missed, spurious = _leftovers(gold, system)
            counts.system.update([bracket[0] for bracket in system])
            counts.correct.update(categories)
            for category, _, _ in missed:
                counts.correct[category] -= 1
        misplaced, crossing = missed, 0
        if spurious:
            misplaced, stray = _leftovers(_without_categories(missed), _without_categories(spurious))
            crossing = _crossing(stray, misplaced)
        wrong = len(missed if labelled else misplaced)
        counts.add("labelled", len(gold) - len(missed), len(gold), len(system))
        counts.add("unlabelled", len(gold) - len(misplaced), len(gold), len(system))
        counts.add("complete_match", int(parsed and not wrong and len(gold) == len(system)), 1)
        counts.add("average_crossing", crossing, int(parsed))
        counts.add("no_crossing", int(parsed and crossing == 0), 1)
        counts.add("two_or_less_crossing", int(parsed and crossing <= 2), 1)

    def _merge_categories(self, found: list[Bracket]) -> list[Bracket]:
        same = self.same_category
        return [(same[b[0]], b[1], b[2]) if b[0] in same else b for b in found]

    def options(self) -> dict[str, str]:
        return {"punctuation": yes_or_no(self.skipped == Punctuation())}

    def matching(self, pair: Pair) -> Matching:
        """The labelled brackets, each as an edge from its first gold word to its last, for display."""
        offsets, system_offsets = shared_offsets(pair, self.skipped)
        tokens = pair.gold.tokens or pair.system.tokens

        def edges(tree: Phrase | None, own_offsets: list[int]) -> dict[Edge, Bracket]:
            found = {}
            for category, start, end in self._merge_categories(brackets(tree, own_offsets)):
                first, last = tokens[bisect_right(offsets, start) - 1], tokens[bisect_left(offsets, end) - 1]
                found[Edge(category, first, last)] = category, start, end
            return found

        gold, system = edges(pair.gold.tree, offsets), edges(pair.system.tree, system_offsets)
        return match_by((gold | system).__getitem__, list(gold), list(system))


def same_categories(scheme: Scheme) -> dict[str, str]:
    """The category that each of those counts as."""
    same = scheme.setting(Parseval.name, "same-category")
    return dict.fromkeys(same[1:], same[0]) if same else {}


def _without_categories(found: list[Bracket]) -> list[Bracket]:
    return [("", start, end) for _, start, end in found]


def _leftovers(gold: list[Bracket], system: list[Bracket]) -> tuple[list[Bracket], list[Bracket]]:
    """The multiset difference, both ways."""
    gold_set, system_set = set(gold), set(system)
    if len(gold_set) == len(gold) and len(system_set) == len(system):
        return list(gold_set - system_set), list(system_set - gold_set)
    gold_bag, system_bag = Counter(gold), Counter(system)
    return list((gold_bag - system_bag).elements()), list((system_bag - gold_bag).elements())


def _crossing(system: Iterable[Bracket], gold: Iterable[Bracket]) -> int:
    """How many system brackets cross a gold one. A span that both trees have can cross nothing."""
    spans = {(start, end) for _, start, end in gold}
    crossed = {
        (start, end)
        for start, end in {(start, end) for _, start, end in system}
        if any(left < start < right < end or start < left < end < right for left, right in spans)
    }
    return sum((start, end) in crossed for _, start, end in system)


METRIC = Parseval
