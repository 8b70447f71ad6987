"""What heads and branches cannot do: relabel an edge, move it to another head, or turn it round."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from parsebridge.engine.runtime.layer import Layer
from parsebridge.model.nodes import Edge
from parsebridge.workbench.learning.drafts import Frame
from parsebridge.workbench.learning.facts import Mask, Numbers, View, Weights
from parsebridge.workbench.learning.forest import ROOT_NODE, Forest
from parsebridge.workbench.learning.lesson import Corrections, Evidence, totals
from parsebridge.workbench.learning.ways import TO_BRANCH, TO_PHRASE, edge_ways, tree_ways
from parsebridge.workbench.spelling import written

_HALF_RIGHT = 1 / 3
"""What the head or the label is worth while the other is wrong: it may open the way for a later rule."""
_KEEP = 0
_BINDINGS = {"branch": TO_BRANCH, "phrase": TO_PHRASE}


class Repair(NamedTuple):
    action: str
    """relabel, attach, promote, or replace: promote, and hand over the dependents too."""
    label: int
    way: int = 0
    key: int = 0


def _worth(has_head: Mask, has_label: Mask) -> Weights:
    return np.where(has_head & has_label, 1 + _HALF_RIGHT, _HALF_RIGHT * (has_head | has_label))


class RepairLesson(Corrections[Repair]):
    """`root` is the label of the root edge. With `relabels_only`, no edge is moved."""

    def __init__(self, forest: Forest, gold_labels: Numbers, root: str, relabels_only: bool = False) -> None:
        super().__init__(forest)
        self._gold, self._root_label = gold_labels, root
        self._root, self._relabels_only = forest.label_number(root), relabels_only
        self._tree_ways = [] if relabels_only else list(tree_ways(forest))
        word, branch = forest.itself, forest.top
        phrase = forest.parent[branch]
        self._own_views = [
            View("dependent", "the dependent", forest.label, word),
            View("dependent", "the dependent", forest.dependents, word),
            *forest.word_views("dependent", "the dependent", word),
            *forest.node_views("branch", "the branch", branch),
            *forest.surroundings("branch", branch),
            *forest.node_views("phrase", "the phrase around", phrase, 0.1),
            *forest.node_views("phrase parent _", "that phrase's parent", forest.parent[phrase], 0.4)[:1],
        ]
        for step, sister in (("previous", forest.previous), ("next", forest.next)):
            names = f"branch {step} _", f"the branch's {step} sister"
            self._own_views.append(View(*names, forest.label, forest.word[sister[branch]], 0.3))
        self.read(list(range(len(forest.graphs))))

    def read(self, sentences: list[int]) -> None:
        forest = self.forest
        forest.read_edges(sentences)
        self._labels = forest.label.rows[:, 0].astype(np.intp)
        self._sites = np.flatnonzero((forest.governor > ROOT_NODE) & (self._labels > 0))
        self._views = self._own_views + self._views_of("head", "the head", forest.governor, 0.1)
        self._scores = _worth(forest.governor == forest.gold_governor, self._labels == self._gold)
        self._ways = [] if self._relabels_only else [*self._tree_ways, *edge_ways(forest, self._root_label)]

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
        astray = sites[is_astray & is_wanted[sites] & (forest.gold_governor[sites] > 0)]
        size = len(forest.label.values)
        for number, way in enumerate(self._ways):
            words, keys = way.hits(astray, forest.gold_governor[astray], forest.word)
            labels = np.where(self._labels[words] == gold[words], _KEEP, gold[words])
            for both, gain in totals(keys * size + labels, 1 + _HALF_RIGHT - self._scores[words]):
                if way.keys is not forest.category or written(forest.category.values[both // size]):
                    found[Repair("attach", both % size, number, both // size)] = gain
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
            others = forest.word[self._ways[edit.way].ends(edit.key)]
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
            return Frame(f"{{}}-to-{label}", label, f"An edge {{}} becomes {label}", match, edits, _BINDINGS)
        if edit.action == "attach":
            way = self._ways[edit.way]
            value = way.keys.values[edit.key] if way.keys else ""
            value = (written(value) or value) if way.keys is self.forest.category else value
            clauses = [clause.replace("{}", value) for clause in way.clauses]
            claim = f"A dependent {{}} moves to {way.wording.replace('{}', value)}" + f", as {label}," * bool(
                label
            )
            bindings = {variable: clause for variable, clause in _BINDINGS.items() if clause not in clauses}
            edits = {"attach": f"other ={label or '*'}=> dependent"}
            name = f"{{}}-to-{way.wording.replace('{}', value).removeprefix('its ').removeprefix('the ')}"
            return Frame(name, label or "{}", claim, (*match, *clauses), edits, bindings)
        edits, claim = {"promote": f"dependent ={label}=> head"}, "A dependent {} takes the place"
        if edit.action == "replace":
            edits["move"], claim = "head =*=> _ to dependent", claim + " and the dependents"
        return Frame(
            f"{{}}-over-{label}",
            label,
            f"{claim} of its head, which becomes its {label},",
            match,
            edits,
            _BINDINGS,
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
