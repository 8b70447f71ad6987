"""From a headed tree to edges: one for each child that is not the head of its parent."""

from collections.abc import Callable, Mapping
from typing import Any

from parsebridge.engine.code import Memo, Module
from parsebridge.engine.graph import Graph
from parsebridge.engine.rule_compiler import BranchRule, passes_all
from parsebridge.model.sentence import NOTHING, ROOT, Edge, Node, Phrase

_Outcome = tuple[str, Mapping[str, str], tuple[str, ...]]
_Candidate = Callable[[Graph, Node, Phrase], _Outcome | None]
_Cell = tuple[list[_Candidate], list[_Candidate], _Outcome]
"""The rules to try on a child without function tags and on one with them, and the outcome if all fail."""


class BranchLabeller:
    """Gives each branch the label of the first rule that fits it, as an output edge."""

    def __init__(self, module: Module, rules: list[BranchRule], otherwise: str) -> None:
        self._namespace: dict[str, Any] = module.namespace
        self._observer = module.observer
        self._rules = rules
        self._otherwise: _Outcome = (otherwise, NOTHING, (f"{module.rule_set.name}/otherwise",))
        self._root = module.target.root, (f"{module.rule_set.name}/root",)
        self._table = Memo[str, Memo[str, _Cell]](
            lambda parent: Memo(lambda child: self._cell(parent, child))
        )

    def _cell(self, parent: str, child: str) -> _Cell:
        untagged: list[_Candidate] = []
        tagged: list[_Candidate] = []
        for rule in self._rules:
            if passes_all(rule.child_tests, child) and passes_all(rule.parent_tests, parent):
                function = self._namespace[rule.function]
                if rule.is_unconditional:
                    return untagged, tagged, function(None, None, None)
                tagged.append(function)
                if not rule.needs_function:
                    untagged.append(function)
        return untagged, tagged, self._otherwise

    def __call__(self, graph: Graph) -> None:
        table, observer = self._table, self._observer
        edges = []
        for phrase in graph.phrases:
            children = phrase.children
            if len(children) == 1:
                continue
            row, head, word = table[phrase.category], phrase.head, phrase.head_word
            for child in children:
                if child is head:
                    continue
                untagged, tagged, outcome = row[child.category]
                for candidate in tagged if child.functions else untagged:
                    if (found := candidate(graph, child, phrase)) is not None:
                        outcome = found
                        break
                if observer and outcome is self._otherwise:
                    observer.unmatched(f"{child.category} beside {head.category} in {phrase.category}", child)
                label, slots, rules = outcome
                if label:
                    edges.append(Edge(label, word, child.head_word, slots, rules))
        if self._root[0]:
            edges.append(Edge(self._root[0], ROOT, graph.phrases[-1].head_word, NOTHING, self._root[1]))
        graph.output.extend(edges)


def add_source_edges(graph: Graph) -> None:
    """Each branch becomes a source edge, labelled with the category of the child."""
    edges = [
        Edge(child.category or "_", phrase.head_word, child.head_word)
        for phrase in graph.phrases
        for child in phrase.children
        if child is not phrase.head
    ]
    graph.source.extend([*edges, Edge("root", ROOT, graph.phrases[-1].head_word)])
