"""Compiles what an arrow says about the label of an edge."""

import re

from parsebridge.engine.compiler.code import Module
from parsebridge.model.memo import Memo, glob_matcher
from parsebridge.rulebook.syntax import Arrow, captures
from parsebridge.rulebook.yaml_file import Text


def named_labels(module: Module, arrow: Arrow, place: Text) -> tuple[str, ...]:
    return module.rule_set.lexicon.expand(arrow.labels, place)


def plain_labels(module: Module, arrow: Arrow, place: Text) -> tuple[str, ...]:
    """The labels that an arrow accepts, if it names them all; else nothing."""
    labels = named_labels(module, arrow, place)
    return () if arrow.negated or any("*" in label or "{" in label for label in labels) else labels


def may_coincide(module: Module, one: Arrow, other: Arrow, place: Text) -> bool:
    first, second = plain_labels(module, one, place), plain_labels(module, other, place)
    return one.layer == other.layer and not (first and second and set(first).isdisjoint(second))


def label_test(module: Module, arrow: Arrow, edge: str, place: Text) -> str:
    label = f"{edge}.label"
    module.needs.add(arrow.layer)
    labels = named_labels(module, arrow, place)
    if any("{" in name for name in labels):
        return f"{word_splitter(module, arrow, place)}[{label}]"
    for name in labels:
        if "*" not in name:
            module.label(name, arrow.layer, place)
    if labels == ("*",) and not arrow.negated:
        return label
    if any("*" in name for name in labels):
        matches = glob_matcher(labels)
        fits = Memo[str, bool](lambda name: name != "" and bool(matches(name)) != arrow.negated)
        return f"{module.constant(fits)}[{label}]"
    return module.membership(label, {*labels, ""} if arrow.negated else labels, arrow.negated)


def word_splitter(module: Module, arrow: Arrow, place: Text) -> str:
    """A memo from a label to the words that stand in the arrow's `{variables}`."""
    names = captures(arrow.labels[0])
    if len(arrow.labels) > 1 or arrow.negated or "}{" in arrow.labels[0] or len(names) > 4:
        raise place.error("a label with {variables} stands alone, with at most four, joined by _")
    if not (names and all(name.isidentifier() for name in names)):
        raise place.error(f"cannot read the variables in '{arrow.labels[0]}'")
    # The first word is as long as can be. So, read backwards, each other word ends at its first chance and
    # is never tried again, which keeps the time linear.
    end, *between, start = (re.escape(part) for part in re.split(r"\}\w+\{", arrow.labels[0][::-1]))
    matches = re.compile(
        end + "".join(f"(?>([^_]+?){part})" for part in between) + f"([^_]+){start}"
    ).fullmatch

    def words(label: str) -> tuple[str, ...] | None:
        found = matches(label[::-1])
        return tuple(word[::-1] for word in reversed(found.groups())) if found else None

    return module.constant(Memo(words))
