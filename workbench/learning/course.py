"""All that `rules learn` does: learn from the whole sample, illustrate the rules, and cross-validate."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from parsebridge.converters.stage import Stage
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, RouteError
from parsebridge.model.scheme import Scheme
from parsebridge.registry import CONVERTERS
from parsebridge.rulebook.catalog import Catalog
from parsebridge.rulebook.foreign_labels import refuse_foreign
from parsebridge.workbench.learning.assessment import Assessment
from parsebridge.workbench.learning.gold_heads import beyond_heads
from parsebridge.workbench.learning.illustration import illustrate
from parsebridge.workbench.learning.learner import MOST_RULES, Learner
from parsebridge.workbench.learning.sample import NO_HEAD, Parallel
from parsebridge.workbench.spelling import is_label

LEAST_SENTENCES = 5
FOLDS = 3


class Learnt(NamedTuple):
    text: str
    """The rule file."""
    report: list[str]


class Course:
    """`progress` is told what is being learnt, whenever a rule is found."""

    def __init__(
        self, catalog: Catalog, source: str, target: str, progress: Callable[[str], None] = lambda step: None
    ) -> None:
        self._catalog, self._progress = catalog, progress
        self.source, self.target = catalog.scheme(source), catalog.scheme(target)
        _check_schemes(self.source, self.target)

    def check_labels(self, sample: Sequence[Parallel], diagnostics: Diagnostics) -> None:
        """Refuses a gold of another scheme, and counts the labels that no rule could give."""
        labels = Counter(label for each in sample for label in each.labels if label)
        refuse_foreign(self.target, {"gold": labels}, self._catalog)
        for label, count in labels.items():
            if not (self.target.label(label) and is_label(label)):
                diagnostics.warn(f"gold labels that no rule for {self.target.name} can give", label, count)
        for each in sample:
            for head, label in zip(each.heads, each.labels, strict=True):
                if head == 0 and label != self.target.root:
                    message = f"gold roots that count as wrong, since they are not '{self.target.root}'"
                    diagnostics.warn(message, label)

    def run(
        self, sample: Sequence[Parallel], name: str = "learnt", most: int = MOST_RULES, folds: int = FOLDS
    ) -> Learnt:
        """With no `folds`, nothing is cross-validated."""
        if len(sample) < (least := max(LEAST_SENTENCES, folds)):
            raise InputError(
                f"learning needs {least} sentences or more, and there are {len(sample)}",
                hint="fifty give a first draft, and five hundred a good one",
            )
        grammar = self._learner(most, "all sentences").learn(sample)
        grammar.name = name
        illustrate(grammar, sample, self._catalog)
        edges = sum(head != NO_HEAD for each in sample for head in each.heads)
        missed = sum(map(beyond_heads, sample))
        fitted = Assessment().add(Stage(self._catalog, grammar.file()), sample)
        report = [
            f"{len(grammar.rules)} rules and a head table of {len(grammar.heads)} rows,"
            f" learnt from {len(sample):,} sentences.",
            f"No choice of heads could give {missed:,} of the {edges:,} gold edges ({missed / edges:.2%}).",
            "Scores count punctuation" + " and ignore subtypes" * bool(self.target.subtype_separator) + ".",
            f"On the sentences learnt from: {fitted.scores()}.",
        ]
        grammar.comments = [*report, "The counts above each rule are from those, and so are the examples."]
        assessed = fitted
        if folds:
            assessed = self._cross_validated(sample, most, folds)
            report.append(f"Cross-validated, in {folds} folds: {assessed.scores()}.")
            grammar.comments.append(report[-1])
        if assessed.losses:
            report += ["The commonest losses there, by gold label:", *assessed.commonest_losses()]
        return Learnt(grammar.text(), report)

    def _learner(self, most: int, task: str) -> Learner:
        return Learner(
            self._catalog, self.source, self.target, most, lambda s: self._progress(f"{task}: {s}")
        )

    def _cross_validated(self, sample: Sequence[Parallel], most: int, folds: int) -> Assessment:
        """A fold is a run of sentences, so that few documents are on both sides."""
        assessment = Assessment()
        for fold in range(folds):
            start, stop = (len(sample) * edge // folds for edge in (fold, fold + 1))
            learner = self._learner(most, f"fold {fold + 1} of {folds}")
            grammar = learner.learn([*sample[:start], *sample[stop:]])
            assessment.add(Stage(self._catalog, grammar.file()), sample[start:stop])
        return assessment


def _check_schemes(source: Scheme, target: Scheme) -> None:
    if not CONVERTERS[source.converter].has_branches:
        hint = "`rules suggest` learns rules for any conversion that exists"
        raise RouteError(f"rules are learnt from phrase trees, and {source.name} has none", hint=hint)
    if target.shape == "phrases" or target.layer == "secondary":
        hint = "give --to a scheme such as ud, or `dependencies` for any labels"
        raise RouteError(
            f"rules are learnt for one head a word, which {target.name} does not give", hint=hint
        )
