"""The places in a converted sentence at which a new rule could act, and the clauses that hold at each."""

import re
from array import array
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from parsebridge.converters.stage import Stage
from parsebridge.engine.runtime import axes
from parsebridge.engine.runtime.graph import Graph
from parsebridge.engine.runtime.layer import Layer
from parsebridge.model.nodes import ROOT, Edge, Node, Token
from parsebridge.workbench.conditions import Clauses
from parsebridge.workbench.spelling import written

VARIABLES = ("head", "dependent", "other")
_WRITABLE_LABEL = re.compile(r"\w[\w:.-]*")
_TAG, _NEIGHBOUR, _LIST, _WORD = 0.0, 0.2, 0.4, 0.6
"""What a clause costs beyond the least: the more particular, the more."""


class Site(NamedTuple):
    pattern: tuple[str, ...]
    words: tuple[Token, ...]
    """The values of VARIABLES."""
    edge: Edge | None
    """The anchor, if the output has it as it is."""
    line: str
    """What the anchor's arrow is drawn with: `-` for a source edge, `=` for an output edge."""
    matched: tuple[Edge | None, ...] = ()


def is_writable(label: str) -> bool:
    return _WRITABLE_LABEL.fullmatch(label) is not None


class Vocabulary:
    """What the rules of one stage can refer to."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.clauses = Clauses()
        self.keeps_source = stage.rule_set.unmatched == "keep"
        hands_over = any(pass_.mode == "handover" for pass_ in stage.rule_set.passes)
        self.reads_source = hands_over or not stage.converter.has_branches
        self.is_tree = stage.target.shape == "tree"
        self.lists: dict[str, list[str]] = {}
        """For a word in any form, the lists that hold it."""
        lexicon = stage.rule_set.lexicon
        for name, _ in [
            entry for file in stage.rule_set.files for entry in file.table.table("lists").entries()
        ]:
            for word in lexicon.expand([f"${name}"], name):
                for form in lexicon.forms(word) if word.islower() else [word]:
                    self.lists.setdefault(form, []).append(f"${name}")

    def knows(self, label: str, line: str) -> bool:
        schemes = [self.stage.source] * (line == "-") + [self.stage.target] * (
            line == "=" or self.keeps_source
        )
        is_working = label in self.stage.rule_set.working_labels
        return is_writable(label) and (is_working or any(scheme.label(label) for scheme in schemes))


class Scene:
    """A stage's graph after its last pass, which is where a new rule would run."""

    def __init__(self, graph: Graph | None, output: list[Edge], vocabulary: Vocabulary) -> None:
        graph = graph or Graph([], Layer([], False), Layer([], False))  # a failed parse
        self.graph, self.output, self._vocabulary = graph, dict.fromkeys(output), vocabulary
        layers = [("=", graph.output), *[("-", graph.source)] * vocabulary.reads_source]
        # The index still has the working labels that the stage, at its end, turned into the fallback.
        self._edges = [
            (f"{line}{label}{line}", edge)
            for line, layer in layers
            for label, edges in layer.by_label.items()
            for edge in edges
            if vocabulary.knows(label, line) and edge.label and edge.head is not ROOT
        ]
        self._steps: dict[Token, list[tuple[str, Token, Edge | None]]] = {}
        for shaft, edge in self._edges:
            self._steps.setdefault(edge.head, []).append((f"{shaft}>", edge.dependent, edge))
            self._steps.setdefault(edge.dependent, []).append((f"<{shaft}", edge.head, edge))
        for word in graph.tokens:
            near = {
                "next-word": _word_at(graph, word.index + 1),
                "previous-word": _word_at(graph, word.index - 1),
            }
            if (parent := axes.top(word).parent) is not None:
                near["top _ parent _ word"] = parent.head_word
            steps = [(step, to, None) for step, to in near.items() if to is not None and to is not word]
            self._steps.setdefault(word, []).extend(steps)
        self._clauses: dict[tuple[Token, str], array[int]] = {}

    def is_like(self, graph: Graph | None, output: list[Edge]) -> bool:
        """Whether another run of the same sentence left the same edges."""
        if graph is None:
            return True
        own = self.output, self.graph.output.live_edges(), self.graph.source.live_edges()
        other = output, graph.output.live_edges(), graph.source.live_edges()
        return all(list(map(_key, a)) == list(map(_key, b)) for a, b in zip(own, other, strict=True))

    def sites(self, pattern: tuple[str, ...] = ()) -> Iterator[Site]:
        """Those of one pattern, or else all."""
        sites = self._sites(pattern[0].split()[1].removesuffix(">") if pattern else "")
        return (site for site in sites if site.pattern == pattern) if pattern else sites

    def _sites(self, anchor_step: str) -> Iterator[Site]:
        """Each edge, alone and with one step from either end; each word with a word near it."""
        for shaft, edge in self._edges:
            if anchor_step not in ("", shaft):
                continue
            ends, anchor, line = (edge.head, edge.dependent), f"head {shaft}> dependent", shaft[0]
            shown = edge if edge in self.output else None
            if edge.head is edge.dependent:
                continue
            yield Site((anchor,), ends, shown, line, (edge,))
            for variable, word in zip(VARIABLES, ends, strict=False):
                for step, other, second in self._steps[word]:
                    if other not in ends:
                        yield Site(
                            (anchor, f"{variable} {step} other"), (*ends, other), shown, line, (edge, second)
                        )
        for word in () if anchor_step.startswith(("-", "=")) else self.graph.tokens:
            for step, other, by_edge in self._steps[word]:
                if by_edge is None:
                    yield Site((f"dependent {step} head",), (other, word), None, "=")

    def clauses(self, site: Site) -> "array[int]":
        numbered, numbers = self._vocabulary.clauses.numbered, array("i")
        found: dict[str, float] = {}
        bound = list(zip(VARIABLES, site.words, strict=False))
        for variable, word in bound:
            if (word, variable) not in self._clauses:
                self._clauses[word, variable] = numbered(
                    {variable + rest: c for rest, c in self._about(word)}
                )
            numbers += self._clauses[word, variable]
            # In `match` an arrow never meets a matched edge again, and in `unless` it does: leave those out.
            own = {step for step, _, edge in self._steps[word] if edge is not None and edge in site.matched}
            for step, other, edge in self._steps[word]:
                if edge is not None and step not in own:
                    found[f"{variable} {step} _"] = _NEIGHBOUR
                    found.update(_test(f"{variable} {step} _[{{}}]", other.tag, _LIST))
        for (first, one), (second, other) in permutations(bound, 2):
            if one.index < other.index:
                found[f"{first} before {second}"] = _TAG
            if one.index > 0 and one.index + 1 == other.index:
                found[f"{first} next-word {second}"] = _TAG
        if site.edge is not None:
            for slot, value in site.edge.slots.items():
                if is_writable(value):
                    arrow = f"{site.line}{site.edge.label}({slot}={value}){site.line}>"
                    found[f"head {arrow} dependent"] = _TAG
        return numbers + numbered(found)

    def _about(self, word: Token) -> Iterator[tuple[str, float]]:
        """The clauses about one word, each without its leading variable."""
        lists = self._vocabulary.lists
        yield from _test("[{}]", word.tag, _TAG)
        if word.tag[:2].isalpha() and len(word.tag) > 1:
            yield f"[tag~{word.tag[:2]}*]", _TAG + 0.05
        yield from _test("[word={}]", word.lower, _WORD)
        yield from ((f"[{name}]", _NEIGHBOUR) for name in lists.get(word.tag, ()) if word.tag.isupper())
        yield from ((f"[lemma={name}]", _LIST) for name in lists.get(word.lower, ()))
        for name in self._vocabulary.stage.target.attributes:
            yield from _test(f"[{name}={{}}]", word.attributes.get(name, ""), _TAG)
        for step, other, edge in self._steps.get(word, ()):
            if edge is None and not step.startswith("top"):
                yield from _test(f" {step} _[{{}}]", other.tag, _LIST)
        if word.parent is not None:
            yield from _test(" parent _[{}]", word.parent.category, _NEIGHBOUR)
            top = axes.top(word)
            yield from _test(" top _[{}]", top.category, _TAG + 0.1)
            for function in top.functions:
                yield from _test(" top _[function={}]", function, _NEIGHBOUR)
            around: dict[str, Node | None] = {
                "parent": top.parent,
                "previous": axes.previous_sister(top),
                "next": axes.next_sister(top),
                "first": top.children[0] if top.children else None,
                "last": top.children[-1] if top.children else None,
            }
            for axis, node in around.items():
                if node is not None:
                    yield from _test(f" top _ {axis} _[{{}}]", node.category, _NEIGHBOUR + 0.1)


def _test(form: str, value: str, cost: float) -> Iterator[tuple[str, float]]:
    if (spelt := written(value)) is not None:
        yield form.replace("{}", spelt), cost


def _key(edge: Edge) -> object:
    return edge.label, edge.head.index, edge.head.copy, edge.dependent.index, edge.dependent.copy, edge.slots


def _word_at(graph: Graph, index: int) -> Token | None:
    return graph.tokens[index - 1] if 0 < index <= len(graph.tokens) else None
