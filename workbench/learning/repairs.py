"""What heads and branches cannot do: relabel an edge, move it to another head, or turn it round."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from parsebridge.engine.runtime import axes
from parsebridge.engine.runtime.graph import Graph
from parsebridge.engine.runtime.layer import Layer
from parsebridge.model.nodes import ROOT, Edge, Node, Token
from parsebridge.workbench.learning.drafts import Frame
from parsebridge.workbench.learning.facts import Mask, Numbers, View, Weights
from parsebridge.workbench.learning.forest import ROOT_NODE, Forest
from parsebridge.workbench.learning.lesson import Corrections, Evidence, totals
from parsebridge.workbench.spelling import written

_MOST_WAYS = 28
_HALF_RIGHT = 1 / 3
"""What the head or the label is worth while the other is wrong: it may open the way for a later rule."""
_KEEP = 0
_TOP = "dependent top branch"
_WAYS = {"branch": _TOP, "phrase": "branch parent phrase"}


class Way(NamedTuple):
    """A path from a dependent to `other`, its new head. The first match counts."""

    clauses: tuple[str, ...]
    wording: str


class Repair(NamedTuple):
    action: str
    """relabel, attach, promote, or replace: promote, and hand over the dependents too."""
    label: int
    way: int = 0


_GRANDPARENT = Way(("other ={}=> head",), "its head's head")
_GREAT_GRANDPARENT = Way(("above =*=> head", "other ={}=> above"), "the head of its head's head")
_COUSIN = Way(("head ={}=> other",), "its head's {}")
_NEXT_WORD = Way(("dependent next-word other",), "the next word")
_PREVIOUS_WORD = Way(("dependent previous-word other",), "the previous word")
_HEAD_BEFORE = Way(("dependent previous-word near", "other ={}=> near"), "the head of the previous word")
_HEAD_AFTER = Way(("dependent next-word near", "other ={}=> near"), "the head of the next word")
_GAP = Way((_TOP, "branch trace gap", "gap parent+ other", "other <=*= _"), "the phrase that holds its trace")
_SIDES = {
    step: (
        Way((_TOP, f"branch {step} other"), f"its {step} sister"),
        Way((_TOP, f"branch {step} _ {step} other"), f"its {step} sister but one"),
        Way((_TOP, f"branch {step}+ other", f"not other {step} _"), f"its {end} sister"),
        Way((_TOP, f"branch {step}+ other[{{}}]"), f"the nearest {side} sister that is {{}}"),
        Way((_TOP, f"branch {step}+ other", "other <={}= _"), f"the nearest {side} sister attached as {{}}"),
    )
    for step, side, end in (("previous", "earlier", "first"), ("next", "later", "last"))
}


def _worth(has_head: Mask, has_label: Mask) -> Weights:
    return np.where(has_head & has_label, 1 + _HALF_RIGHT, _HALF_RIGHT * (has_head | has_label))


class RepairLesson(Corrections[Repair]):
    """`root` is the label of the root edge. With `relabels_only`, no edge is moved."""

    def __init__(self, forest: Forest, gold_labels: Numbers, root: str, relabels_only: bool = False) -> None:
        super().__init__(forest)
        self._gold, self._not_root = gold_labels, f"!{root}" if root else "*"
        self._root, self._relabels_only = forest.label_number(root), relabels_only
        self._numbers: dict[tuple[Way, str], int] = {}
        self._ways = np.zeros((forest.size, _MOST_WAYS), np.int32)
        self._ends = np.zeros((forest.size, _MOST_WAYS), np.int32)
        word, branch = forest.itself, forest.top
        phrase = forest.parent[branch]
        self._own_views = [
            View("dependent", "the dependent", forest.label, word),
            View("dependent", "the dependent", forest.dependents, word),
            *forest.word_views("dependent", "the dependent", word),
            *forest.node_views("branch", "its branch", branch),
            *forest.surroundings("branch", branch),
            *forest.node_views("phrase", "the phrase around", phrase, 0.1),
            *forest.node_views("phrase parent _", "that phrase's parent", forest.parent[phrase], 0.4)[:1],
            View(
                "branch previous _",
                "the branch's previous sister",
                forest.label,
                forest.word[forest.previous[branch]],
                0.3,
            ),
            View(
                "branch next _",
                "the branch's next sister",
                forest.label,
                forest.word[forest.next[branch]],
                0.3,
            ),
        ]
        self.read(list(range(len(forest.graphs))))

    def read(self, sentences: list[int]) -> None:
        forest = self.forest
        forest.read_edges(sentences)
        self._labels = forest.label.rows[:, 0].astype(np.intp)
        self._sites = np.flatnonzero((forest.governor > ROOT_NODE) & (self._labels > 0))
        self._views = self._own_views + self._views_of("head", "the head", forest.governor, 0.1)
        self._scores = _worth(forest.governor == forest.gold_governor, self._labels == self._gold)
        for sentence in () if self._relabels_only else sentences:
            graph = forest.graphs[sentence]
            above = {word: edges[0] for word, edges in graph.output.incoming.items() if edges}
            for at, word in enumerate(graph.tokens, forest.starts[sentence]):
                found: dict[int, int] = {}
                for way, value, end in self._reach(graph, word, above) if word in above else ():
                    number = self._numbers.setdefault((way, value), len(self._numbers) + 1)
                    if number not in found:
                        found[number] = forest.number.get(end.head_word, 0)
                padding = [0] * _MOST_WAYS
                self._ways[at] = [*found, *padding][:_MOST_WAYS]
                self._ends[at] = [*found.values(), *padding][:_MOST_WAYS]

    def _reach(self, graph: Graph, word: Token, above: dict[Token, Edge]) -> Iterator[tuple[Way, str, Node]]:
        """The nodes that a rule could make the word's head, as the engine would meet them."""
        head, branch, tokens = above[word].head, axes.top(word), graph.tokens

        def governor(of: Token) -> Token | None:
            return above[of].head if of in above and above[of].head is not ROOT else None

        if grandparent := governor(head):
            yield _GRANDPARENT, self._not_root, grandparent
            if highest := governor(grandparent):
                yield _GREAT_GRANDPARENT, self._not_root, highest
        for position, adjacent, its_head in (
            (-2, _PREVIOUS_WORD, _HEAD_BEFORE),
            (0, _NEXT_WORD, _HEAD_AFTER),
        ):
            if 0 <= word.index + position < len(tokens):
                yield adjacent, "", tokens[word.index + position]
                if other := governor(tokens[word.index + position]):
                    yield its_head, self._not_root, other
        for gap in axes.traces(graph, branch)[:1]:
            while gap.head_word not in above and gap.parent:
                gap = gap.parent
            yield _GAP, "", gap
        sides = axes.earlier_sisters(branch), axes.later_sisters(branch)
        for ways, sisters in zip(_SIDES.values(), sides, strict=True):
            yield from ((way, "", sister) for way, sister in zip(ways[:2], sisters, strict=False))
            yield from ((ways[2], "", sister) for sister in sisters[-1:])
            for sister in sisters[:6]:
                if sister.head_word in above:
                    yield ways[4], above[sister.head_word].label, sister
        for edge in graph.output.outgoing.get(head, ())[:12]:
            if edge.dependent is not word:
                yield _COUSIN, edge.label, edge.dependent
        for ways, sisters in zip(_SIDES.values(), sides, strict=True):
            for sister in sisters[:4]:
                if category := written(sister.category):
                    yield ways[3], category, sister

    def _views_of(self, variable: str, noun: str, words: Numbers, cost: float) -> list[View]:
        forest = self.forest
        return [
            *forest.word_views(variable, noun, words, cost),
            View(variable, noun, forest.label, words, cost),
            View(variable, noun, forest.dependents, words, cost + 0.1),
            *forest.node_views(f"{variable} top _", f"{noun}'s branch", forest.top[words], cost + 0.2),
            forest.comparison("dependent", forest.itself, variable, words),
        ]

    def scores(self) -> Weights:
        return self._scores

    def edits(self) -> dict[Repair, float]:
        forest, gold, sites = self.forest, self._gold, self._sites
        is_astray = forest.governor[sites] != forest.gold_governor[sites]
        is_wanted = (gold > 0) & (gold != self._root)
        mislabelled = sites[is_wanted[sites] & (self._labels[sites] != gold[sites])]
        gains = np.where(forest.governor == forest.gold_governor, 1.0, _HALF_RIGHT)[mislabelled]
        found = {Repair("relabel", label): gain for label, gain in totals(gold[mislabelled], gains)}
        if self._relabels_only:
            return found
        astray = sites[is_astray & is_wanted[sites]]
        rows, columns = np.nonzero(self._ends[astray] == forest.gold_governor[astray, None])
        words, size = astray[rows], len(forest.label.values)
        labels = np.where(self._labels[words] == gold[words], _KEEP, gold[words])
        for key, gain in totals(
            self._ways[words, columns] * size + labels, 1 + _HALF_RIGHT - self._scores[words]
        ):
            found[Repair("attach", key % size, key // size)] = gain
        heads = forest.governor[sites]
        for label, count in totals(gold[heads[(forest.gold_governor[heads] == sites) & is_wanted[heads]]]):
            found[Repair("promote", label)], found[Repair("replace", label)] = 2.5 * count, 3.5 * count
        return found

    def evidence(self, edit: Repair) -> Evidence:
        forest, gold, now = self.forest, self._gold, self._scores
        governor, wanted = forest.governor, forest.gold_governor
        if edit.action == "relabel":
            return Evidence(self._views, self._sites, _worth(governor == wanted, gold == edit.label) - now)
        if edit.action == "attach":
            others = np.zeros(forest.size, np.intp)
            rows, columns = np.nonzero(self._ways == edit.way)
            others[rows] = self._ends[rows, columns]
            effects = _worth(others == wanted, gold == (edit.label or self._labels)) - now
            sites = self._sites[others[self._sites] > 0]
            effects[self._would_circle(sites, others[sites])] = 0
            other = self._views_of("other", "the new head", others, 0.2)[:-1]
            return Evidence([*self._views, *other, self._order(others)], sites, effects)
        effects = _worth(governor[governor] == wanted, self._labels[governor] == gold) - now
        effects += _worth(wanted[governor] == forest.itself, gold[governor] == edit.label) - now[governor]
        if edit.action == "replace":
            stake = np.where(self._labels == gold, 1.0, _HALF_RIGHT)
            kept = stake * (governor == wanted)
            effects += np.bincount(wanted, stake * (governor[wanted] == governor), forest.size)
            effects -= np.bincount(governor, kept, forest.size)[governor] - kept
        return Evidence(self._views, self._sites, effects)

    def _order(self, others: Numbers) -> View:
        """`other` may be a phrase, so only the order of head words can be asked of it."""
        view = self.forest.comparison("head", self.forest.governor, "other", others)
        view.facts.rows[:, 2:] = 0
        return view

    def _would_circle(self, sites: Numbers, others: Numbers) -> Numbers:
        """The sites whose new head hangs just below them, where the engine refuses the edit."""
        governor = self.forest.governor
        is_below: Mask = (
            (others == sites) | (governor[others] == sites) | (governor[governor[others]] == sites)
        )
        return sites[is_below]

    def frame(self, edit: Repair) -> Frame:
        label, match = self.forest.label.values[edit.label], ("head ={}=> dependent",)
        if edit.action == "relabel":
            edits = {"relabel": f"head ={label}=> dependent"}
            return Frame(f"relabel-{label}", label, f"An edge {{}} becomes {label}", match, edits, _WAYS)
        if edit.action == "attach":
            way, value = list(self._numbers)[edit.way - 1]
            clauses = [clause.replace("{}", value) for clause in way.clauses]
            claim = f"A dependent {{}} moves to {way.wording.replace('{}', value)}" + f", as {label}," * bool(
                label
            )
            ways = {variable: clause for variable, clause in _WAYS.items() if clause not in clauses}
            edits = {"attach": f"other ={label or '*'}=> dependent"}
            name = f"attach-{label}" if label else "move"
            return Frame(name, label or "moved", claim, (*match, *clauses), edits, ways)
        edits, claim = {"promote": f"dependent ={label}=> head"}, "A dependent {} takes the place"
        if edit.action == "replace":
            edits["move"], claim = "head =*=> _ to dependent", claim + " and the dependents"
        return Frame(
            f"demote-{label}", label, f"{claim} of its head, which becomes its {label},", match, edits, _WAYS
        )

    def saved(self, sentences: list[int]) -> Callable[[], None]:
        graphs = [self.forest.graphs[sentence] for sentence in sentences]
        earlier = [
            [Edge(e.label, e.head, e.dependent, e.slots, e.rules) for e in graph.output.live_edges()]
            for graph in graphs
        ]

        def restore() -> None:
            for graph, edges in zip(graphs, earlier, strict=True):
                graph.output = Layer(edges, graph.output.is_tree)

        return restore


class SubtypeLesson(RepairLesson):
    """Gives an edge a subtype of the label that it has."""

    def __init__(self, forest: Forest, main_labels: Numbers, gold_labels: Numbers, root: str) -> None:
        super().__init__(forest, gold_labels, root, relabels_only=True)
        self._main = dict(zip(gold_labels.tolist(), main_labels.tolist(), strict=True))

    def edits(self) -> dict[Repair, float]:
        return {edit: gain for edit, gain in super().edits().items() if self._main[edit.label] != edit.label}

    def evidence(self, edit: Repair) -> Evidence:
        views, sites, effects = super().evidence(edit)
        return Evidence(views, sites[self._labels[sites] == self._main[edit.label]], effects)
