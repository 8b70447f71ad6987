"""What is learnt on the tree itself: exceptions to the head table, the labels of branches, and UPOS."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from parsebridge.model.nodes import Node, Phrase
from parsebridge.workbench.learning.drafts import Draft, Frame
from parsebridge.workbench.learning.facts import Numbers, View, Weights
from parsebridge.workbench.learning.forest import UPOS, Forest
from parsebridge.workbench.learning.lesson import Corrections, Evidence, Lesson, Runner, totals
from parsebridge.workbench.spelling import written

_WRONG_LABEL = 1.2
"""A branch that a rule takes is closed to the later ones, so a wrong label costs a little more."""


def _branch_views(forest: Forest) -> list[View]:
    child, phrase = forest.itself, forest.parent
    head = forest.head[phrase]
    return [
        *forest.node_views("phrase", "the phrase", phrase),
        *forest.node_views("child", "the child", child, -0.1),
        *forest.word_views("child", "the child", child),
        *forest.node_views("head", "the head", head, 0.1),
        *forest.word_views("head", "the head", head, 0.1),
        forest.comparison("child", child, "head", head),
        *forest.surroundings("child", child),
        *forest.node_views("child head _", "the child's own head", forest.head, 0.3)[:1],
        *forest.node_views("phrase parent _", "the phrase's parent", forest.parent[phrase], 0.3),
        View("head", "the head", forest.inside, head, 0.3),
        View("phrase", "the phrase", forest.empties, phrase, 0.2),
    ]


def _branches(forest: Forest) -> Numbers:
    return np.flatnonzero((forest.parent > 0) & (forest.head[forest.parent] != forest.itself))


class HeadLesson(Corrections[int]):
    """An edit is the category of the phrases that get another head."""

    def __init__(self, forest: Forest, head_children: Mapping[Phrase, Node]) -> None:
        super().__init__(forest)
        self._gold = np.zeros(forest.size, np.intp)
        for phrase, child in head_children.items():
            self._gold[forest.number[phrase]] = forest.number[child]
        self._views = _branch_views(forest)

    def edits(self) -> dict[int, float]:
        wrong = (self._gold > 0) & (self._gold != self.forest.head)
        return {
            category: count for category, count in totals(self.forest.category.rows[wrong, 0]) if category
        }

    def evidence(self, edit: int) -> Evidence:
        forest, sites = self.forest, _branches(self.forest)
        effects = (self._gold[forest.parent] == forest.itself) - self.scores()[forest.parent]
        return Evidence(self._views, sites[forest.category.rows[forest.parent[sites], 0] == edit], effects)

    def frame(self, edit: int) -> Frame:
        name = f"head-of-{self.forest.category.values[edit]}"
        match = "phrase[{}] child child[is!=head]", "phrase head head"
        claim = "In {} another child takes over from the head"
        return Frame(name, name, claim, match[:1], {"head": "child"}, {"head": match[1]})

    def scores(self) -> Weights:
        return np.where(self._gold == self.forest.head, self._gold > 0, 0.0)

    def read(self, sentences: list[int]) -> None:
        self.forest.read_heads(sentences)
        self._views = _branch_views(self.forest)

    def saved(self, sentences: list[int]) -> Callable[[], None]:
        heads = [
            (p, p.head, p.head_word) for sentence in sentences for p in self.forest.graphs[sentence].phrases
        ]

        def restore() -> None:
            for phrase, head, word in heads:
                phrase.head, phrase.head_word = head, word

        return restore


class BranchLesson(Lesson[int]):
    """An edit is a label; 0 is no edge. The first rule that fits wins, so each is learnt from what is left.

    Rules over branches change nothing that they test, so the model is exact and none needs a trial run.
    """

    is_anchored = False

    def __init__(self, forest: Forest, gold_labels: Numbers, root: int, labels_all: bool) -> None:
        super().__init__(forest)
        self._gold = gold_labels[forest.word]
        self._views = _branch_views(forest)
        self._open = _branches(forest)
        unusable = [root] * (root > 0) + [0] * labels_all
        self._open = self._open[~np.isin(self._gold[self._open], unusable)]

    def edits(self) -> dict[int, float]:
        return dict(totals(self._gold[self._open]))

    def commonest(self) -> str:
        """The best label for the branches that no rule takes."""
        left = {label: count for label, count in self.edits().items() if label}
        return self.forest.label.values[max(left, key=left.__getitem__, default=0)]

    def evidence(self, edit: int) -> Evidence:
        return Evidence(self._views, self._open, np.where(self._gold == edit, 1.0, -_WRONG_LABEL))

    def frame(self, edit: int) -> Frame:
        label = self.forest.label.values[edit]
        claim = f"A child is {label}" if label else "A child gets no edge"
        name, edits = label or "no-edge", {"label": label} if label else {}
        return Frame(name, name, claim, ("child parent phrase",), edits, {"head": "phrase head head"})

    def adopt(self, edit: int, draft: Draft, sites: Numbers, run: Runner, least: float) -> bool:
        right = sites[self._gold[sites] == edit]
        if len(np.unique(self.forest.sentence[right])) < 2:
            return False
        draft.counts, draft.witnesses = (
            f"right for {len(right)} of {len(sites)} branches",
            self.witnesses(right),
        )
        self._open = np.setdiff1d(self._open, sites)
        return True


class UposLesson(Corrections[int]):
    """An edit is the new UPOS."""

    def __init__(self, forest: Forest, gold: Sequence[str]) -> None:
        super().__init__(forest)
        self._gold = np.zeros(forest.size, np.intp)
        self._gold[forest.words] = [forest.upos.number((UPOS, u)) if written(u) else 0 for u in gold]
        word, parent = forest.itself, forest.parent
        self._views = [
            *forest.word_views("word", "the word", word),
            View("word", "the word", forest.labelling, word, 0.2),
            *forest.surroundings("word", word)[1:-5],
            *forest.node_views("word parent _", "its parent", parent, 0.1),
            *forest.node_views("word parent _ parent _", "its grandparent", parent[parent], 0.4),
            View("word", "the word", forest.label, word),
            View("word", "the word", forest.dependents, word),
        ]

    def edits(self) -> dict[int, float]:
        return dict(totals(self._gold[(self._gold > 0) & (self.scores() == 0)]))

    def evidence(self, edit: int) -> Evidence:
        return Evidence(self._views, self.forest.words, (self._gold == edit) - self.scores())

    def frame(self, edit: int) -> Frame:
        upos = self.forest.upos.values[edit]
        edits = {"set": f"word[upos={written(upos)}]"}
        return Frame(
            f"upos-{{}}-to-{upos}",
            upos,
            f"A word taken for {{}} is {upos}",
            ("word[upos={}]", "word[is=word]"),
            edits,
        )

    def scores(self) -> Weights:
        return np.where(self._gold == self.forest.upos.rows[:, 0], self._gold > 0, 0.0)

    def read(self, sentences: list[int]) -> None:
        self.forest.read_upos(sentences)

    def saved(self, sentences: list[int]) -> Callable[[], None]:
        earlier = [(w, w.attributes) for sentence in sentences for w in self.forest.graphs[sentence].tokens]

        def restore() -> None:
            for word, attributes in earlier:
                word.attributes = attributes

        return restore
