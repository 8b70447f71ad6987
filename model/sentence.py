"""One model for every scheme: tokens, an optional phrase tree, and a multigraph of edges."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import networkx

NOTHING: Mapping[str, str] = MappingProxyType({})
"""No attributes or slots. These mappings are shared, so replace one and never change it in place."""

NO_POSITION = -1
EMPTY_TAG = "-NONE-"
WRAPPER = "ROOT"


class Node:
    """What words and phrases share, so that a rule can treat them alike."""

    __slots__ = ("attributes", "category", "head_word", "parent")

    attributes: Mapping[str, str]
    category: str
    head_word: "Token"
    parent: "Phrase | None"
    children: Sequence["Node"] = ()
    functions: tuple[str, ...] = ()


class Token(Node):
    """A word.

    `index` counts overt words from 1. It is NO_POSITION for an empty element of a tree and for a bare
    word, as in GR files. `copy` is 1 for `flew-2'`. `word` is "" where a format skips a position, and
    `tag` and `lemma` are "" where unknown. `lower` is `word` in lower case: change both with `respell`.
    """

    __slots__ = ("copy", "index", "lemma", "lower", "word")

    def __init__(
        self,
        index: int,
        word: str,
        tag: str = "",
        lemma: str = "",
        attributes: Mapping[str, str] = NOTHING,
        copy: int = 0,
    ) -> None:
        self.index = index
        self.word = word
        self.lower = word.lower()
        self.category = tag
        self.lemma = lemma
        self.attributes = attributes
        self.copy = copy
        self.parent = None
        self.head_word = self

    @property
    def tag(self) -> str:
        return self.category

    def respell(self, word: str) -> None:
        self.word = word
        self.lower = word.lower()

    def clone(self) -> "Token":
        return Token(self.index, self.word, self.category, self.lemma, self.attributes, self.copy)

    def __repr__(self) -> str:
        return self.word if self.index == NO_POSITION else f"{self.word}-{self.index}" + "'" * self.copy


ROOT = Token(0, "ROOT", WRAPPER)
"""The head of every root edge."""


class Phrase(Node):
    """A constituent. `NP-SBJ-1=2` has the category NP, the function SBJ, and the attributes `index` 1
    and `gap` 2. Whoever adds a child sets its `parent`. A converter chooses `head` and `head_word`.
    """

    __slots__ = ("children", "functions", "head")

    children: list[Node]
    head: Node

    def __init__(
        self,
        category: str,
        children: list[Node],
        functions: tuple[str, ...] = (),
        attributes: Mapping[str, str] = NOTHING,
    ) -> None:
        self.category = category
        self.children = children
        self.functions = functions
        self.attributes = attributes
        self.parent = None
        for child in children:
            child.parent = self

    def walk(self) -> Iterator[Node]:
        """This phrase and all below it, in the order in which their brackets open."""
        pending: list[Node] = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))

    def __repr__(self) -> str:
        words = " ".join(node.word for node in self.walk() if isinstance(node, Token))
        return f"[{'-'.join((self.category, *self.functions))} {words}]"


class Edge:
    """A labelled dependency. `slots` holds the filled ones only, such as GR's `subtype` and `initial`;
    `rules` names the rules that made and changed the edge, oldest first, each as `file/rule`.
    A one-place relation, such as GR's `passive`, has its word as both head and dependent.
    """

    __slots__ = ("dependent", "head", "label", "rules", "slots")

    def __init__(
        self,
        label: str,
        head: Token,
        dependent: Token,
        slots: Mapping[str, str] = NOTHING,
        rules: tuple[str, ...] = (),
    ) -> None:
        self.label = label
        self.head = head
        self.dependent = dependent
        self.slots = slots
        self.rules = rules

    def __repr__(self) -> str:
        slots = "".join(f", {name}={value}" for name, value in self.slots.items())
        return f"{self.label}({self.head!r}, {self.dependent!r}{slots})"


class Sentence:
    """`tokens` are the overt words, with `tokens[i].index == i + 1`; a format without positions leaves
    it empty. The top of `tree` is always a wrapper of category ROOT, which is no constituent; its
    attribute `label` is the wrapper as the file wrote it, and is absent if the file had none.
    A sentence without tree and edges has no analysis, and only keeps its place.
    """

    __slots__ = ("edges", "id", "metadata", "tokens", "tree")

    def __init__(
        self,
        id: str = "",
        tokens: list[Token] | None = None,
        tree: Phrase | None = None,
        edges: list[Edge] | None = None,
        metadata: Mapping[str, str] = NOTHING,
    ) -> None:
        self.id = id
        self.tokens = [] if tokens is None else tokens
        self.tree = tree
        self.edges = [] if edges is None else edges
        self.metadata = metadata

    @property
    def is_analysed(self) -> bool:
        return self.tree is not None or bool(self.edges)

    @property
    def text(self) -> str:
        return " ".join(token.word for token in self.tokens if token.word)

    def clone(self) -> "Sentence":
        """A copy that shares no node or edge with this sentence."""
        words: dict[Node, Token] = {ROOT: ROOT}

        def twin(token: Token) -> Token:
            if token not in words:
                words[token] = token.clone()
            return words[token]

        phrases: dict[Node, Phrase] = {}
        for node in reversed(list(self.tree.walk())) if self.tree else ():
            if isinstance(node, Phrase):
                children: list[Node] = [
                    twin(c) if isinstance(c, Token) else phrases[c] for c in node.children
                ]
                phrases[node] = Phrase(node.category, children, node.functions, node.attributes)
        return Sentence(
            self.id,
            [twin(token) for token in self.tokens],
            phrases[self.tree] if self.tree else None,
            [Edge(e.label, twin(e.head), twin(e.dependent), e.slots, e.rules) for e in self.edges],
            self.metadata,
        )

    def discard(self) -> None:
        """Spoils the sentence. Without their cycles its nodes are freed without the collector."""
        nodes: list[Node] = [self.tree] if self.tree else [*self.tokens]
        for node in nodes:
            node.parent, node.head_word = None, ROOT
            if type(node) is Phrase:
                nodes += node.children

    def to_networkx(self) -> "networkx.MultiDiGraph[Token]":
        """The edges as a graph whose nodes are the Tokens, with `word`, `tag` and `index` as node data.
        Each edge runs from head to dependent and has its `label`, its `rules` and its slots as data.
        """
        import networkx

        graph: networkx.MultiDiGraph[Token] = networkx.MultiDiGraph(id=self.id)
        for word in (*self.tokens, *(end for edge in self.edges for end in (edge.head, edge.dependent))):
            graph.add_node(word, word=word.word, tag=word.tag, index=word.index)
        graph.add_edges_from(
            (edge.head, edge.dependent, {**edge.slots, "label": edge.label, "rules": edge.rules})
            for edge in self.edges
        )
        return graph

    def _repr_svg_(self) -> str:
        from parsebridge.model.drawing import draw

        return draw(self)

    def __repr__(self) -> str:
        return f"<Sentence {self.id}: {self.text}>"
