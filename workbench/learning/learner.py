"""Learns a conversion from trees to dependencies, pass by pass, in the order in which the passes will run.

1. Tables: the functions that tags carry, the head of each category, and the usual UPOS of each tag.
2. Exceptions to the UPOS table and to the head table.
3. Rules that label branches.
4. Repairs of the edges, their subtypes, and the UPOS that the edges give away.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from parsebridge.converters.converter import Reading
from parsebridge.converters.phrases import build_graph
from parsebridge.engine.compiler.program import Program
from parsebridge.engine.runtime.graph import Graph
from parsebridge.engine.runtime.heads import HeadTable
from parsebridge.engine.runtime.tree_edits import choose_heads
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.escapes import unescape
from parsebridge.model.scheme import Scheme
from parsebridge.rulebook.catalog import Catalog
from parsebridge.rulebook.rule_set import load_rule_set
from parsebridge.rulebook.words import Lexicon
from parsebridge.workbench.learning.drafts import Draft, Drafter
from parsebridge.workbench.learning.facts import Numbers
from parsebridge.workbench.learning.forest import Forest
from parsebridge.workbench.learning.gold_heads import head_children
from parsebridge.workbench.learning.grammar import Grammar, Section
from parsebridge.workbench.learning.head_table import UNLIKELY_HEADS, learn_head_table
from parsebridge.workbench.learning.lesson import Lesson
from parsebridge.workbench.learning.repairs import RepairLesson, SubtypeLesson
from parsebridge.workbench.learning.sample import Parallel
from parsebridge.workbench.learning.tree_lessons import BranchLesson, HeadLesson, UposLesson
from parsebridge.workbench.spelling import has_wildcard, is_listable

MOST_RULES = 200
_SHARES = {"upos": 0.1, "heads": 0.12, "branches": 0.35, "subtypes": 0.04, "upos-by-edges": 0.03}
"""How much of the file each pass may take. The repairs have the rest."""
_LEAST_WORTH = 1.0
_WORDS_PER_ERROR = 5000
"""In a large sample a rule must save more, so that the first passes leave room for the repairs."""


def main_label(label: str, scheme: Scheme) -> str:
    return label.partition(scheme.subtype_separator)[0] if scheme.subtype_separator else label


class Learner:
    """`progress` is told the name of the pass for each new rule."""

    def __init__(
        self, catalog: Catalog, source: Scheme, target: Scheme, most: int, progress: Callable[[str], None]
    ) -> None:
        self._catalog, self._source, self._target = catalog, source, target
        self._most, self._progress = most, progress

    def learn(self, sample: Sequence[Parallel]) -> Grammar:
        self._grammar = grammar = Grammar(self._source.name, self._target.name)
        self._drafter = Drafter()
        graphs = [self._graph(each) for each in sample]
        self._least = max(_LEAST_WORTH, sum(len(graph.tokens) for graph in graphs) / _WORDS_PER_ERROR - 2)
        upos = [name for each in sample for name in each.upos]
        learns_upos = "upos" in self._target.attributes and any(upos)

        tags = Section("tags", "What the tag of a word says by itself.")
        grammar.sections.append(tags)
        tags.rules += self._functions_of_tags(graphs)
        tags.rules += self._upos_of_tags(graphs, upos) if learns_upos else []
        self._run(tags, graphs)
        gold_heads = {
            phrase: child
            for graph, each in zip(graphs, sample, strict=True)
            for phrase, child in head_children(graph.phrases, each.heads)
        }
        grammar.heads, unlikely = learn_head_table(gold_heads.items())
        grammar.lists = {UNLIKELY_HEADS: unlikely} if unlikely else {}
        rule_set = load_rule_set(self._catalog, grammar.file())
        table = HeadTable(rule_set.heads, rule_set.lexicon, is_complete=True)
        for graph in graphs:
            graph.head_table = table
            choose_heads(graph, lambda category: None)

        forest = Forest(sample, graphs)
        if learns_upos:
            forest.read_upos(range(len(graphs)))
            self._teach(
                UposLesson(forest, upos), Section("upos", "Words whose tag does not tell their UPOS.")
            )
        self._teach(HeadLesson(forest, gold_heads), Section("heads", "Phrases in which the table errs."))
        labels = [label for each in sample for label in each.labels]
        self._learn_edges(forest, labels, learns_upos)
        if learns_upos:
            why = "Words whose edges tell their UPOS."
            self._teach(UposLesson(forest, upos), Section("upos-by-edges", why))
        return grammar

    def _learn_edges(self, forest: Forest, labels: list[str], learns_upos: bool) -> None:
        def numbered(names: list[str]) -> Numbers:
            numbers = np.zeros(forest.size, np.intp)
            numbers[forest.words] = [forest.label_number(n) if self._target.label(n) else 0 for n in names]
            return numbers

        target = self._target
        main = [main_label(label, target) for label in labels]
        lesson = BranchLesson(
            forest, numbered(main), forest.label_number(target.root), target.shape == "tree"
        )
        why = "Each child but the head depends on the head; the first rule that fits gives the label."
        branches = Section("branches", why, "branches")
        self._teach(lesson, branches)
        branches.otherwise = lesson.commonest() or target.fallback
        self._run(branches, list(forest.graphs))

        later = ["subtypes"] * (main != labels) + ["upos-by-edges"] * learns_upos
        room = self._most - len(self._grammar.rules) - sum(map(self._share, later))
        why = "What heads and branches cannot give. Each rule sees what those above it did."
        self._teach(RepairLesson(forest, numbered(main), target.root), Section("repairs", why), room)
        if main != labels:
            subtypes = SubtypeLesson(forest, numbered(main), numbered(labels), target.root)
            self._teach(subtypes, Section("subtypes", "Finer labels."))

    def _share(self, name: str) -> int:
        return int(_SHARES[name] * self._most)

    def _teach(self, lesson: Lesson[Any], section: Section, room: int | None = None) -> None:
        def run(draft: Draft, graphs: list[Graph]) -> None:
            self._run(replace(section, rules=[draft]), graphs)

        self._grammar.sections.append(section)
        room = self._share(section.name) if room is None else room
        for draft in islice(lesson.rules(self._drafter, run, self._least), max(room, 0)):
            section.rules.append(draft)
            self._progress(section.name)

    def _run(self, section: Section, graphs: list[Graph]) -> None:
        if not section.rules and section.mode != "branches":
            return
        tables = self._grammar.tables if section.name == "tags" else {}
        part = Grammar(self._source.name, self._target.name, tables=tables, sections=[section])
        rule_set = load_rule_set(self._catalog, part.file())
        for graph in graphs:
            graph.by_category, graph.word_lists_met = {}, set()  # each program makes its own indexes
        Program(rule_set, self._source, self._target, edges_from_tree=False).run_passes(
            dict.fromkeys(graphs, "")
        )

    def _graph(self, parallel: Parallel) -> Graph:
        sentence = parallel.tree.clone()
        for word in sentence.tokens:
            word.respell(unescape(word.word))
        reading = Reading(self._source, self._target, HeadTable({}, Lexicon(), is_complete=True))
        return build_graph(sentence, reading, Diagnostics())

    def _functions_of_tags(self, graphs: list[Graph]) -> list[Draft]:
        """Where the scheme leaves tags whole, `n-SUBJ` should share its rules with `np-SUBJ` all the same."""
        split = self._source.labels_split
        if split.on_words or not split.functions:
            return []
        mark, counts = split.functions[0], Counter(word.tag for graph in graphs for word in graph.tokens)
        stems: defaultdict[str, set[str]] = defaultdict(set)
        for stem, _, function in (tag.rpartition(mark) for tag in counts):
            if stem and is_listable(function) and not has_wildcard(function) and "~" not in function:
                stems[function].add(stem)
        functions = sorted(function for function in stems if len(stems[function]) > 1)
        if not functions:
            return []
        self._grammar.tables["function_of"] = {name: [f"~{mark}{name}"] for name in functions}
        endings = tuple(mark + name for name in functions)
        rule = Draft(
            "function-of-tag",
            f'What follows "{mark}" in a tag is the function of the word, as it is in the label of a phrase.',
            ["word[tag~$tags_with_functions]"],
            {"set": "word[function={function_of(word.tag)}]"},
            {"tags_with_functions": [f"*{ending}" for ending in endings]},
            f"applies to {sum(count for tag, count in counts.items() if tag.endswith(endings))} words",
        )
        rule.witnesses = _first_words(graphs, lambda tag: tag.endswith(endings))
        self._drafter.keep(rule)
        return [rule]

    def _upos_of_tags(self, graphs: list[Graph], gold: list[str]) -> list[Draft]:
        words = [word for graph in graphs for word in graph.tokens]
        frequency = Counter(word.lower for word in words)
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        spellings: dict[str, str] = {}  # a table ignores case
        for word, upos in zip(words, gold, strict=True):
            if is_listable(upos) and "~" not in upos:
                if is_listable(word.tag) and "~" not in word.tag:
                    seen[spellings.setdefault(word.tag.lower(), word.tag)][upos] += 1
                seen["~"][upos] += frequency[word.lower] == 1  # a new tag is likeliest on a new word
        table: dict[str, list[str]] = {}
        for tag in sorted(seen):
            table.setdefault(seen[tag].most_common(1)[0][0], []).append(tag)
        self._grammar.tables["upos_of"] = dict(sorted(table.items()))
        right = sum(max(counts.values()) for tag, counts in seen.items() if tag != "~")
        why, edits = (
            "A word has the UPOS that its tag most often has.",
            {"set": "word[upos={upos_of(word.tag)}]"},
        )
        rule = Draft("upos-of-tag", why, ["word"], edits, counts=f"right for {right} of {len(words)} words")
        rule.witnesses = _first_words(graphs, lambda tag: True)
        return [rule]


def _first_words(graphs: list[Graph], fits: Callable[[str], bool]) -> list[tuple[int, int]]:
    found = ((n, word.index) for n, graph in enumerate(graphs) for word in graph.tokens if fits(word.tag))
    return list(islice(found, 50))
