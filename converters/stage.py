"""One conversion: build the graph, run the rules, check the result against the target scheme."""

from importlib import import_module

from parsebridge.engine.compiler.program import Program
from parsebridge.engine.runtime.conformance import Conformance, Violation
from parsebridge.engine.runtime.graph import Graph
from parsebridge.engine.runtime.observer import Observer
from parsebridge.formats.conllu import OTHER_LINES
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import RuleError
from parsebridge.model.escapes import may_be_escaped, unescape
from parsebridge.model.sentence import NOTHING, Edge, Sentence
from parsebridge.rulebook.catalog import Catalog, RuleFile
from parsebridge.rulebook.rule_set import load_rule_set


class Stage:
    def __init__(self, catalog: Catalog, file: RuleFile, observer: Observer | None = None) -> None:
        ends = catalog.ends(file)
        assert ends is not None
        self.file = file
        self.source, self.target = map(catalog.scheme, ends)
        self.rule_set = load_rule_set(catalog, file)
        if self.target.shape == "phrases":
            raise file.table.error(f"rules give edges, and {self.target.name} is a scheme of phrases")
        kind = (
            "graph" if self.source.shape != "phrases" else "enju" if "enju" in self.source.formats else "ptb"
        )
        if kind == "ptb" and not self.rule_set.heads:
            raise file.table.error(
                "a conversion from trees needs a head table", "add 'heads:', or 'include: [collins-heads]'"
            )
        self.program = Program(
            self.rule_set, self.source, self.target, edges_from_tree=kind == "ptb", observer=observer
        )
        module = kind.replace("ptb", "phrases")
        self._build_graph = import_module(f"parsebridge.converters.{module}").build_graph
        self._conformance = Conformance(self.target)
        self._dropped_attributes = set(self.source.attributes) - set(self.target.attributes)

    @property
    def name(self) -> str:
        return self.rule_set.name

    def convert(self, sentence: Sentence, diagnostics: Diagnostics) -> Sentence:
        """Consumes the sentence: its tokens move to the result, and its tree and edges are spoilt."""
        tokens = sentence.tokens
        if may_be_escaped("".join([token.word for token in tokens])):
            for token in tokens:
                token.respell(unescape(token.word))
        if OTHER_LINES in sentence.metadata:
            _drop_enhanced_graph(sentence)
        edges: list[Edge] = []
        if (sentence.tree and tokens) if self.source.shape == "phrases" else sentence.edges:
            graph = self._build_graph(sentence, self.source, self.program, diagnostics)
            try:
                edges = self._conforming(self.program.run(graph), graph, sentence, diagnostics)
            except RuleError as error:
                message = f"{error.message} (sentence {sentence.id})"
                raise RuleError(message, error.path, error.line, error.hint) from None
            for phrase in graph.phrases:
                phrase.parent = None  # without cycles, the tree is freed at once
            for message in graph.warnings:
                diagnostics.warn(f"{self.name}: {message}", f"sentence {sentence.id}")
        # The next stage sees only what its own source scheme holds.
        if sentence.tree is not None:
            for token in tokens:
                token.parent = None
        if self._dropped_attributes:
            for token in tokens:
                kept = {k: v for k, v in token.attributes.items() if k in self.target.attributes}
                token.attributes = kept or NOTHING
        return Sentence(sentence.id, tokens, None, edges, sentence.metadata)

    def _conforming(
        self, edges: list[Edge], graph: Graph, sentence: Sentence, diagnostics: Diagnostics
    ) -> list[Edge]:
        for edge, violation in self._conformance.stray_edges(edges):
            # A stray label of the input's has been counted, and is no rule's fault.
            if edge.label not in diagnostics.source_labels or self.source.label(edge.label):
                self._report(violation, "labels or slots outside the scheme", sentence, diagnostics)
            edge.slots = NOTHING
            if self.target.label(edge.label) is None:
                edge.label = self.target.fallback or edge.label
        if self.target.shape == "tree":
            removed_by = graph.source.removed_by | graph.output.removed_by
            if misshapen := self._conformance.shape_violation(graph.tokens, edges, removed_by):
                self._report(misshapen, "sentences were repaired into trees", sentence, diagnostics)
                return self._conformance.as_tree(graph.tokens, edges) if graph.tokens else edges
        return edges

    def _report(self, violation: Violation, kind: str, sentence: Sentence, diagnostics: Diagnostics) -> None:
        """A user's rule at fault is an error to fix. Anything else must not stop a corpus half-way."""
        rules = {rule.full_name: rule for rule in self.rule_set.rules}
        suspects = [rules[name] for name in violation.rules if name in rules]
        for rule in suspects:
            if rule.file.is_users:
                raise rule.name.error(
                    f"after the rule '{rule.name}', {violation.problem}",
                    "`parsebridge rules explain` shows each edit",
                )
        cause = f"rule {suspects[0].full_name}" if suspects else "no rule"
        diagnostics.warn(f"{self.name}: {kind}", f"{cause}: sentence {sentence.id}")


def _drop_enhanced_graph(sentence: Sentence) -> None:
    """CoNLL-U's enhanced edges, empty nodes and comments would be stale beside a converted analysis."""
    sentence.metadata = {key: value for key, value in sentence.metadata.items() if key != OTHER_LINES}
    for token in sentence.tokens:
        if "deps" in token.attributes:
            token.attributes = {name: value for name, value in token.attributes.items() if name != "deps"}
