"""Stages, the routes between schemes, and running a chain. The file to read first.

Every rule file with a `from` and a `to` is an edge in a graph of schemes. A route through that graph is
compiled into a Chain of stages, each of which builds a graph of the sentence (converters/) and runs its
rules on it (engine/).
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from parsebridge.converters.detokeniser import Detokeniser
from parsebridge.converters.joining import joined
from parsebridge.converters.stage import Stage
from parsebridge.engine.runtime.observer import Observer
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import RouteError
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.registry import CONVERTERS
from parsebridge.rulebook.catalog import Catalog, RuleFile, Sources
from parsebridge.rulebook.foreign_labels import refuse_foreign, warn_of_strays
from parsebridge.rulebook.foreign_tags import refuse_foreign_tags, warn_of_foreign_tags

if TYPE_CHECKING:
    import networkx

    from parsebridge.tagger.labeller import Labeller

SHIPPED_MODEL = ""
"""The value of `retag` that means the function-tag model in the package."""


@dataclass(frozen=True)
class Chain:
    source: Scheme
    target: Scheme
    stages: tuple[Stage, ...]
    fingerprint: str
    """A hash of every rule file and model in use."""
    catalog: Catalog
    labeller: "Labeller | None" = None
    detokeniser: Detokeniser | None = None

    @property
    def schemes(self) -> tuple[str, ...]:
        return (self.source.name, *(stage.target.name for stage in self.stages))

    @property
    def joins_sentences(self) -> bool:
        return any(stage.rule_set.joining for stage in self.stages)

    def convert(self, sentence: Sentence, diagnostics: Diagnostics) -> Sentence:
        """Consumes the sentence; pass `sentence.clone()` to keep it."""
        return self.through_stages(next(self._taken_in([sentence], diagnostics)), diagnostics)

    def stream(
        self,
        sentences: Iterable[Sentence],
        diagnostics: Diagnostics,
        at_once: int = 1,
        keep_going: bool = False,
    ) -> Iterator[Sentence]:
        """Gives fewer sentences than it takes if a stage joins trees.

        With `keep_going`, a sentence that reaches the limit on matches is left empty and counted.
        """
        stream = self._taken_in(sentences, diagnostics)
        for stage in self.stages:
            stream = stage.stream(joined(stream, stage.rule_set.joining), diagnostics, at_once, keep_going)
        return stream if self.detokeniser is None else map(self.detokeniser, stream)

    def prepared(self, sentences: Iterable[Sentence], diagnostics: Diagnostics) -> Iterator[Sentence]:
        """The sentences as the first stage gets them."""
        return joined(self._taken_in(sentences, diagnostics), self.stages[0].rule_set.joining)

    def _taken_in(self, sentences: Iterable[Sentence], diagnostics: Diagnostics) -> Iterator[Sentence]:
        for sentence in sentences:
            if self.labeller is not None:
                sentence = self.labeller.retag(sentence)
            if self.stages and sentence.edges:
                labels = Counter([edge.label for edge in sentence.edges])
                diagnostics.source_labels.update(labels)
                warn_of_strays(self.source, labels, diagnostics)
            if self._needs_tags:
                tags = [token.category for token in sentence.tokens]
                if all(map(self.source.knows_tag.__getitem__, tags)):
                    diagnostics.source_tags[""] += len(tags)  # only their number matters
                else:
                    diagnostics.source_tags.update(tags)
                    warn_of_foreign_tags(self.source, Counter(tags), diagnostics)
            yield sentence

    def through_stages(self, sentence: Sentence, diagnostics: Diagnostics) -> Sentence:
        for stage in self.stages:
            sentence = stage.convert(sentence, diagnostics)
        return sentence

    def run(self, sentences: Iterable[Sentence], diagnostics: Diagnostics) -> Iterator[Sentence]:
        """Converts a whole corpus."""
        yield from self.stream(sentences, diagnostics)
        self.check_source(diagnostics)

    def note_unused_files(self, diagnostics: Diagnostics) -> None:
        """A rule file of the user's that plays no part in the chain is rarely what was meant."""
        used = {file for stage in self.stages for file in stage.rule_set.files}
        for file in self.catalog.users_files:
            if file not in used and "scheme" not in file.header:
                diagnostics.note(f"{file.path} plays no part in the route {' -> '.join(self.schemes)}")

    def check_source(self, diagnostics: Diagnostics) -> None:
        """Refuses the input if what has been converted of it is mostly in another scheme."""
        refuse_foreign(self.source, {"input": diagnostics.source_labels}, self.catalog)
        self.check_tags(diagnostics)

    def check_tags(self, diagnostics: Diagnostics) -> None:
        refuse_foreign_tags(self.source, diagnostics.source_tags, self.catalog)

    @cached_property
    def _needs_tags(self) -> bool:
        """A user's own rules may well be written for other tags."""
        files = (file for stage in self.stages for file in stage.rule_set.files)
        is_shipped = any(not file.is_users for file in files) and not self.stages[0].file.is_bare_head_table
        return bool(self.source.tags) and is_shipped


class Pipeline:
    """The shipped rule files, and those of the user, which replace or amend them."""

    def __init__(
        self, rule_files: Iterable[str | Path] = (), observer: Observer | None = None, sources: Sources = ()
    ) -> None:
        self.catalog = Catalog(rule_files, sources)
        self._observer = observer
        self._stages: dict[tuple[RuleFile, str | None], Stage] = {}

    def scheme(self, name: str) -> Scheme:
        return self.catalog.scheme(name)

    @cached_property
    def routes(self) -> "networkx.DiGraph[str]":
        import networkx

        graph: networkx.DiGraph[str] = networkx.DiGraph()
        graph.add_nodes_from(self.catalog.scheme_names)
        for (source, target), file in self.catalog.conversions.items():
            graph.add_edge(source, target, file=file)
        return graph

    def route(self, source: str, target: str, via: Sequence[str] = ()) -> list[str]:
        """The schemes on the shortest route that passes through each of `via` in turn."""
        stops = [self.scheme(name).name for name in (source, *via, target)]
        route = [source]
        for start, end in pairwise(stops):
            route += self._leg(start, end)[1:]
        return route

    def _leg(self, start: str, end: str) -> list[str]:
        conversions = self.catalog.conversions
        if start == end:
            return [start]
        # Importing networkx takes longer than converting a hundred trees, so the plainest routes do without.
        if (start, end) in conversions:
            return [start, end]
        middles = [
            middle for source, middle in conversions if source == start and (middle, end) in conversions
        ]
        if len(middles) == 1:
            return [start, *middles, end]
        import networkx

        if not networkx.has_path(self.routes, start, end):
            reachable = ", ".join(sorted(networkx.descendants(self.routes, start))) or "nothing"
            raise RouteError(
                f"no route from {start} to {end}",
                hint=f"from {start} you can reach {reachable}; a rule file in --rules can add a conversion",
            )
        shortest, *others = sorted(networkx.all_shortest_paths(self.routes, start, end))
        if others:
            choices = "; ".join(" -> ".join(route) for route in (shortest, *others))
            raise RouteError(f"several routes are equally short: {choices}", hint="choose one with --via")
        return shortest

    def stage(self, file: RuleFile, source: str | None = None) -> Stage:
        key = file, source if file.is_bare_head_table else None
        if key not in self._stages:
            self._stages[key] = Stage(self.catalog, file, self._observer, key[1])
        return self._stages[key]

    def chain(
        self,
        source: str,
        target: str,
        via: Sequence[str] = (),
        retag: str | Path | None = None,
        detokenise: bool = False,
    ) -> Chain:
        """`retag` names a function-tag model that relabels the trees first."""
        route = self.route(source, target, via)
        stages = tuple(self.stage(self.catalog.conversions[ends], ends[0]) for ends in pairwise(route))
        files = [file for name in route for file in self.catalog.scheme_files(name)]
        files += [file for stage in stages for file in stage.rule_set.files]
        # Line ends are left out, so that a checkout on another system gives the same signature.
        contents = [line for file in dict.fromkeys(files) for line in file.source.splitlines()]
        labeller = None
        if retag is not None:
            if not CONVERTERS[self.scheme(source).converter].has_branches:
                raise RouteError(f"--retag labels Penn trees, and the source is {source}")
            from parsebridge.tagger.labeller import Labeller

            labeller = Labeller.load(retag or None)
            contents.append(labeller.fingerprint)
        detokeniser = Detokeniser() if detokenise else None
        if detokeniser is not None:
            if "misc" not in self.scheme(target).attributes:
                raise RouteError(f"--detokenise writes to the MISC column, which {target} does not have")
            contents += detokeniser.source.splitlines()
        fingerprint = hashlib.sha256("\n".join(contents).encode()).hexdigest()[:12]
        return Chain(
            self.scheme(source), self.scheme(target), stages, fingerprint, self.catalog, labeller, detokeniser
        )
