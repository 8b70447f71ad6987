"""The sample while rules are learnt: the engine's own graphs, mirrored in arrays by node."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from parsebridge.engine.runtime import axes
from parsebridge.engine.runtime.graph import Graph
from parsebridge.model.nodes import ROOT, Node, Phrase, Token
from parsebridge.workbench.learning.facts import Fact, Facts, Numbers, Property, View
from parsebridge.workbench.learning.sample import NO_HEAD, Parallel
from parsebridge.workbench.spelling import families, has_wildcard, is_label, is_listable

ROOT_NODE = 1
"""Node 0 is no node at all."""
_MOST_GOVERNED = 10

CATEGORY = Property("[{}]", "is {}")
UPOS = Property("[upos={}]", "has the UPOS {}", plural="upos")
LABEL = Property(" <={}= _", "is attached as {}", plural="labels")
_FAMILIES = [Property("[cat~{}]", "is {}", 0.3 - n / 20, 1 - n / 4) for n in range(3)]
_FUNCTION = Property("[function={}]", "has the function {}", 0, 0.5, True, "functions", is_mostly_single=True)
_HAS_FUNCTION = Property("[function~*]", "has a function", 0.3)
_IS_WORD = Property("[is=word]", "is a single word", 0.1)
_TAG = Property("[tag={}]", "has the tag {}", 0.1, plural="tags")
_TAG_FAMILIES = [
    Property("[tag~{}]", "has a tag like {}", 0.35 - n / 20, 1 - n / 4, plural="tags") for n in range(3)
]
_WORD = Property("[word={}]", "has the word {}", 0.4, 1.2, plural="words")
_LEMMA = Property("[lemma={}]", "has the lemma {}", 0.5, 1.2, plural="lemmas")
_ENDINGS = {
    n: Property("[word~{}]", "has a word like {}", 1 + n / 9, 1.5, plural="endings") for n in (1, 2, 3)
}
_FORM = Property("[form~{}]", "has a form like {}", 0.4, is_many=True, plural="forms")
_CHILD = Property(" child _[{}]", "has a child {}", 0.3, is_many=True)
_CHILD_FUNCTION = Property(
    " child _[function={}]", "has a child with the function {}", 0.4, 0.5, True, "functions"
)
_CHILD_WORD = Property(" child _[is=word word={}]", "has as a child the word {}", 0.9, 1.2, True, "words")
_EARLIER = Property(" previous+ _[{}]", "has an earlier sister {}", 0.4, is_many=True)
_LATER = Property(" next+ _[{}]", "has a later sister {}", 0.4, is_many=True)
_EARLIER_FUNCTION, _LATER_FUNCTION = (
    Property(
        f" {step}+ _[function={{}}]",
        f"has {which} sister with the function {{}}",
        0.5,
        0.5,
        True,
        "functions",
    )
    for step, which in (("previous", "an earlier"), ("next", "a later"))
)
_EMPTY = {
    step: (
        Property(f" {step} _[{{}}]", f"has {noun} {{}}", 0.3, is_many=True),
        Property(
            f" {step} _[function={{}}]", f"has {noun} with the function {{}}", 0.3, 0.5, True, "functions"
        ),
        Property(f" {step} _[form={{}}]", f"has {noun} of the kind {{}}", 0.3, 0.5, True, "kinds"),
    )
    for step, noun in (
        ("empty", "an empty child"),
        ("trace", "a trace"),
        ("child _ empty", "an empty grandchild"),
    )
}
_EXISTS = Property("", "is there", 0.1)
_DEPENDENT = Property(" ={}=> _", "has a dependent {}", 0.3, is_many=True, plural="labels")
_LEAF_WORD = Property(" =*=> _[word={}]", "has as a dependent the word {}", 0.9, 1.2, True, "words")


class Forest:
    def __init__(self, sample: Sequence[Parallel], graphs: Sequence[Graph]) -> None:
        self.graphs = graphs
        nowhere = Token(0, "")
        self.nodes: list[Node] = [nowhere, ROOT, *(n for g in graphs for n in (*g.tokens, *g.phrases))]
        self.number: dict[Node | None, int] = {None: 0} | {node: n for n, node in enumerate(self.nodes)}
        self.size = size = len(self.nodes)
        counts = [len(graph.tokens) + len(graph.phrases) for graph in graphs]
        self.starts = np.cumsum([2, *counts])
        self.sentence = np.repeat(np.arange(-1, len(graphs)), [2, *counts])
        self.itself = np.arange(size)
        self.position = np.array([node.index if isinstance(node, Token) else 0 for node in self.nodes])
        self.words = np.flatnonzero(self.position)

        self.parent = self._follow(lambda node: node.parent)
        self.next, self.previous = self._follow(axes.next_sister), self._follow(axes.previous_sister)
        self.first = self._follow(lambda node: node.children[0] if node.children else None)
        self.last = self._follow(lambda node: node.children[-1] if node.children else None)
        self.first_word = self._follow(axes.first_word)
        last_word = self._follow(axes.last_word)
        self.next_word = np.where(np.roll(self.position, -1)[last_word] > 1, last_word + 1, 0)
        self.previous_word = np.where(self.position[self.first_word] > 1, self.first_word - 1, 0)
        self.head, self.word, self.top, self.governor = (np.zeros(size, np.intp) for _ in range(4))

        self.governed = np.zeros((size, _MOST_GOVERNED), np.intp)

        self._capital = _capital_pattern(token for graph in graphs for token in graph.tokens)
        self.category = self._facts(1, lambda node: [(CATEGORY, node.category)])
        self.labelling = self._facts(8, _labelling)
        self.spelling = self._facts(1, lambda node: [(_WORD, node.lower)] if isinstance(node, Token) else ())
        self.morphology = self._facts(20, self._morphology)
        self.inside = self._facts(16, _inside)
        self.sisters = self._facts(14, _sisters)
        self.empties = self._facts(10, self._empties)
        self.upos, self.label, self.dependents = Facts(size, 1), Facts(size, 1), Facts(size, 10)

        self.gold_governor = np.zeros(size, np.intp)
        self.gold_governor[self.words] = [
            {NO_HEAD: 0, 0: ROOT_NODE}.get(head, start + head - 1)
            for each, start in zip(sample, self.starts, strict=False)
            for head in each.heads
        ]
        self.read_heads(range(len(graphs)))

    def _follow(self, step: Callable[[Node], Node | None]) -> Numbers:
        return np.array([0, 0, *(self.number[step(node)] for node in self.nodes[2:])])

    def _facts(self, width: int, describe: Callable[[Node], Iterable[Fact]]) -> Facts:
        facts = Facts(self.size, width)
        for number, node in enumerate(self.nodes[2:], 2):
            facts.put(number, [(of, value) for of, value in describe(node) if is_listable(value)])
        facts.trim()
        return facts

    def _morphology(self, word: Node) -> Iterator[Fact]:
        if not isinstance(word, Token):
            return
        yield _TAG, word.tag
        yield from zip(_TAG_FAMILIES, families(word.tag), strict=True)
        yield _LEMMA, word.lemma
        for size, ending in _ENDINGS.items():
            if len(word.lower) >= size and not has_wildcard(word.lower[-size:]):
                yield ending, "*" + word.lower[-size:]
        if word.word[:1].isupper():
            yield _FORM, self._capital
        if re.search("[0-9]", word.word):
            yield _FORM, "*[0-9]*"
        for name, value in word.features.items():
            if re.fullmatch(r"[\w-]+", name):
                yield Property(f"[feats.{name}={{}}]", f"has the {name} {{}}", 0.2, plural="values"), value

    def _empties(self, node: Node) -> Iterator[Fact]:
        graph = self.graphs[self.sentence[self.number[node]]]
        if not graph.empty_words:
            return
        below = [empty for child in node.children for empty in graph.empties.get(child, ())]
        found = (graph.empties.get(node, ()), axes.traces(graph, node), below)
        for (category, function, kind), empties in zip(_EMPTY.values(), found, strict=True):
            for empty in empties:
                yield from ((category, empty.category), (kind, empty.head_word.word))
                yield from ((function, name) for name in empty.functions)

    def span(self, sentence: int) -> range:
        return range(self.starts[sentence], self.starts[sentence + 1])

    def read_heads(self, sentences: Iterable[int]) -> None:
        number = self.number
        for sentence in sentences:
            for at in self.span(sentence):
                node = self.nodes[at]
                self.word[at] = number[node.head_word]
                if isinstance(node, Phrase):
                    self.head[at] = number[node.head]
                else:
                    self.top[at] = number[axes.top(node)]

    def read_upos(self, sentences: Iterable[int]) -> None:
        for sentence in sentences:
            for at, word in enumerate(self.graphs[sentence].tokens, self.starts[sentence]):
                self.upos.rows[at] = self.upos.number((UPOS, word.attributes.get("upos", "")))

    def read_edges(self, sentences: Iterable[int]) -> None:
        padding = [0] * _MOST_GOVERNED
        for sentence in sentences:
            graph = self.graphs[sentence]
            incoming, outgoing = graph.output.incoming, graph.output.outgoing
            for at, word in enumerate(graph.tokens, self.starts[sentence]):
                edge = next(iter(incoming.get(word, ())), None)
                self.governor[at] = self.number[edge.head if edge else None]
                self.label.rows[at] = self.label_number(edge.label if edge else "")
                below = outgoing.get(word, ())
                if not below:  # most words, so worth the short cut
                    self.governed[at] = self.dependents.rows[at] = 0
                    continue
                self.governed[at] = ([self.number[e.dependent] for e in below] + padding)[:_MOST_GOVERNED]
                facts = [(_DEPENDENT, edge.label) for edge in below]
                facts += [(_LEAF_WORD, e.dependent.lower) for e in below if is_listable(e.dependent.lower)]
                self.dependents.put(at, facts)

    def label_number(self, label: str) -> int:
        return self.label.number((LABEL, label)) if is_label(label) else 0

    def node_views(self, subject: str, noun: str, nodes: Numbers, cost: float = 0.0) -> list[View]:
        """A node's label. The first view holds the category alone."""
        return [View(subject, noun, facts, nodes, cost) for facts in (self.category, self.labelling)]

    def word_views(self, subject: str, noun: str, nodes: Numbers, cost: float = 0.0) -> list[View]:
        """A word, or a phrase's head word. The first view holds the UPOS alone, and the second the word."""
        words = self.word[nodes]
        return [
            View(subject, noun, facts, words, cost) for facts in (self.upos, self.spelling, self.morphology)
        ]

    def surroundings(self, variable: str, nodes: Numbers) -> list[View]:
        """What stands beside a node and within it."""
        noun = f"the {variable}"
        views = [View(variable, noun, facts, nodes) for facts in (self.inside, self.sisters, self.empties)]
        for step, near in (("previous", self.previous), ("next", self.next)):
            sister = f"{variable} {step} _", f"{noun}'s {step} sister", near[nodes], 0.2
            views += [*self.node_views(*sister), *self.word_views(*sister)[:2]]
        for step, near in (("previous-word", self.previous_word), ("next-word", self.next_word)):
            word = f"{variable} {step} _", f"{noun}'s {step.replace('-', ' ')}", near[nodes], 0.4
            views += [self.node_views(*word)[0], *self.word_views(*word)[:2]]
        for step, near in (("first", self.first), ("last", self.last)):
            views += self.node_views(f"{variable} {step} _", f"{noun}'s {step} child", near[nodes], 0.3)[:1]
        first = f"{variable} first-word _", f"{noun}'s first word", self.first_word[nodes], 0.3
        return [*views, self.node_views(*first)[0], *self.word_views(*first)[:2]]

    def comparison(self, one: str, ones: Numbers, other: str, others: Numbers) -> View:
        """The order and likeness of two nodes."""
        first, second = self.word[ones], self.word[others]
        tags = self.category.rows[:, 0]
        holding = [
            (Property(f" before {other}", f"is before the {other}", -0.3), first < second),
            (Property(f" after {other}", f"is after the {other}", -0.3), first > second),
            (Property(f" next-word {other}", f"is just before the {other}"), self.next_word[ones] == others),
            (
                Property(f" previous-word {other}", f"is just after the {other}"),
                self.previous_word[ones] == others,
            ),
            (
                Property(f"[cat=@{other}]", f"has the category of the {other}", 0.2),
                tags[ones] == tags[others],
            ),
        ]
        return View(one, f"the {one}", Facts.where(holding), self.itself)


def _labelling(node: Node) -> Iterator[Fact]:
    yield _EXISTS, "*"
    yield from zip(_FAMILIES, families(node.category), strict=True)
    if not node.children:
        yield _IS_WORD, "*"
    if node.functions:
        yield _HAS_FUNCTION, "*"
    yield from ((_FUNCTION, function) for function in node.functions)


def _inside(node: Node) -> Iterator[Fact]:
    yield from ((_CHILD, child.category) for child in node.children)
    yield from ((_CHILD_FUNCTION, function) for child in node.children for function in child.functions)
    yield from ((_CHILD_WORD, child.lower) for child in node.children if isinstance(child, Token))


def _sisters(node: Node) -> Iterator[Fact]:
    earlier, later = axes.earlier_sisters(node)[:30], axes.later_sisters(node)[:30]
    yield from ((_EARLIER, sister.category) for sister in earlier)
    yield from ((_LATER, sister.category) for sister in later)
    yield from ((_EARLIER_FUNCTION, function) for sister in earlier for function in sister.functions)
    yield from ((_LATER_FUNCTION, function) for sister in later for function in sister.functions)


def _capital_pattern(words: Iterable[Token]) -> str:
    """Wildcards know no case, so the pattern names the capitals of the sample."""
    others = {word.word[0] for word in words if word.word[:1].isupper() and not word.word[0].isascii()}
    return f"[A-Z{''.join(sorted(others))}]*"
