"""For Enju: `sem_head` chooses each head, and each predicate-argument slot becomes a source edge."""

from parsebridge.converters.phrases import phrases_bottom_up
from parsebridge.engine.compiler.program import Program
from parsebridge.engine.runtime.graph import Graph
from parsebridge.engine.runtime.layer import Layer
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Edge, Node, Phrase, Sentence

_SLOTS = ("arg1", "arg2", "arg3", "arg4", "mod")


def build_graph(sentence: Sentence, source: Scheme, program: Program, diagnostics: Diagnostics) -> Graph:
    assert sentence.tree is not None
    phrases, _ = phrases_bottom_up(sentence.tree)
    for phrase in phrases:
        phrase.head = _semantic_head(phrase)
        phrase.head_word = phrase.head.head_word
    by_id = {node.attributes["id"]: node for node in (*phrases, *sentence.tokens) if "id" in node.attributes}
    edges = [
        Edge(slot, word, argument.head_word, {"cat": argument.category})
        for word in sentence.tokens
        for slot in _SLOTS
        if (argument := by_id.get(word.attributes.get(slot, "unk"))) is not None
    ]
    graph = Graph(sentence.tokens, Layer(edges, is_tree=False), Layer([], program.target.shape == "tree"))
    graph.phrases = phrases
    return graph


def _semantic_head(phrase: Phrase) -> Node:
    wanted = phrase.attributes.get("sem_head") or phrase.attributes.get("head")
    for child in phrase.children:
        if wanted and child.attributes.get("id") == wanted:
            return child
    # The wrapper names no head: of several fragments, the longest is the likeliest sentence.
    return max(
        phrase.children, key=lambda child: sum(1 for _ in child.walk()) if isinstance(child, Phrase) else 0
    )
