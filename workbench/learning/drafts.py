"""From an edit and its conditions to a rule as a person would write it: pattern, word lists and `why`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parsebridge.workbench.learning.facts import Condition, Property, View
from parsebridge.workbench.spelling import identifier, written

_MOST_INLINE = 5
_MOST_IN_WORDS = 4


class Frame(NamedTuple):
    """A rule without its conditions."""

    name: str
    topic: str
    """What its lists are named after. Here and in `name`, `{}` is the first value of the first condition."""
    claim: str
    """The start of its `why`. Here and in `match`, `{}` stands for the values of the first condition."""
    match: tuple[str, ...]
    edits: Mapping[str, str]
    bindings: Mapping[str, str] = {}
    """For further variables, the clause that leads to each; written only if a condition needs it."""


@dataclass
class Draft:
    name: str
    why: str
    match: list[str]
    edits: Mapping[str, str]
    lists: dict[str, list[str]] = field(default_factory=dict)
    counts: str = ""
    witnesses: list[tuple[int, int]] = field(default_factory=list)
    """Words that it gets right, each as its sentence and its position."""
    example: tuple[str, str, str] | None = None
    """A tree, `expect` or `never`, and a claim."""


class Drafter:
    """Keeps the names of rules and lists apart."""

    def __init__(self) -> None:
        self._rule_names: set[str] = set()
        self._lists: dict[frozenset[str], tuple[str, list[str]]] = {}

    def keep(self, draft: Draft) -> None:
        self._rule_names.add(draft.name)
        self._lists.update({frozenset(values): (name, values) for name, values in draft.lists.items()})

    def draft(self, frame: Frame, conditions: Sequence[Condition], views: Sequence[View]) -> Draft:
        anchor = views[conditions[0].view].facts.values[conditions[0].numbers[0]] if conditions else ""
        name, topic = (
            identifier(text.replace("{}", anchor).replace("'s ", " ")) for text in (frame.name, frame.topic)
        )
        draft = Draft(_unused(name, "-", self._rule_names), "", [], frame.edits)
        tests: dict[str, list[str]] = {}
        lines, reasons = [], []
        match, claim = list(frame.match), frame.claim
        for position, condition in enumerate(conditions):
            view = views[condition.view]
            tested = view.facts.properties[condition.numbers[0]]
            values = [view.facts.values[number] for number in condition.numbers]
            spelt, said = self._values(values, tested, topic, draft)
            if position == 0 and "{}" in claim:
                match[0], claim = match[0].replace("{}", spelt), claim.replace("{}", said)
                continue
            reasons.append((view.noun, _wording(tested, condition.holds).replace("{}", said)))
            if view.subject.isidentifier() and tested.clause.startswith("["):
                test = tested.clause[1:-1] if condition.holds else _denied(tested.clause[1:-1])
                tests.setdefault(view.subject, []).append(test.replace("{}", spelt))
            else:
                lines.append(
                    "not " * (not condition.holds) + view.subject + tested.clause.replace("{}", spelt)
                )
        used = {*tests, *(word for line in lines for word in line.split())}
        used |= {test.partition("=@")[2] for own in tests.values() for test in own}
        for variable, way in reversed(list(frame.bindings.items())):
            if variable in used:
                used.add(way.split()[0])
        match += [way for variable, way in frame.bindings.items() if variable in used]
        draft.match = [*_with_tests(match, tests), *lines]
        draft.why = f"{claim}{_because(reasons)}."
        return draft

    def _values(self, values: list[str], tested: Property, topic: str, draft: Draft) -> tuple[str, str]:
        """The values as the pattern has them, and in words."""
        if "{}" not in tested.clause:
            return "", ""
        shown = [
            f'"{value}"' if tested.plural == "words" or not value[0].isalpha() else value for value in values
        ]
        said = _series(shown, "or")
        if tested.plural == "labels":
            return "|".join(values), said
        spelt = [text for value in values if (text := written(value))]
        if len(spelt) == len(values) <= _MOST_INLINE:
            return "|".join(spelt), said
        taken = {name for name, _ in self._lists.values()} | set(draft.lists)
        stem = topic.replace("-", "_")
        new = _unused(f"{stem if stem[0].isalpha() else 'of_' + stem}_{tested.plural}", "_", taken)
        name, values = self._lists.get(frozenset(values), (new, values))
        draft.lists[name] = values
        if len(values) > _MOST_INLINE:
            said = f"{', '.join(shown[:_MOST_IN_WORDS])} or another of ${name}"
        return f"${name}", said


def _with_tests(match: list[str], tests: Mapping[str, list[str]]) -> list[str]:
    """Puts the tests where their variable first stands."""
    pending = dict(tests)
    lines = []
    for line in match:
        pieces = line.split(" ")
        for position, piece in enumerate(pieces):
            # Pieces of a clause take turns as nodes and relations, and `head` and `word` may be either.
            if position % 2 == 0 and (variable := piece.partition("[")[0]) in pending:
                own = [piece[len(variable) + 1 : -1]] * ("[" in piece) + pending.pop(variable)
                pieces[position] = f"{variable}[{' '.join(own)}]"
        lines.append(" ".join(pieces))
    return lines + [f"{variable}[{' '.join(own)}]" for variable, own in pending.items()]


def _denied(test: str) -> str:
    sign = min((test.index(sign) for sign in "=~" if sign in test), default=0)
    return f"{test[:sign]}!{test[sign:]}"


def _wording(tested: Property, holds: bool) -> str:
    verb, _, rest = tested.wording.partition(" ")
    return tested.wording if holds else f"{'is not' if verb == 'is' else 'does not have'} {rest}"


def _because(reasons: list[tuple[str, str]]) -> str:
    by_noun: dict[str, list[str]] = {}
    for noun, reason in reasons:
        by_noun.setdefault(noun, []).append(reason)
    parts = [f"{noun} {' and '.join(own)}" for noun, own in by_noun.items()]
    return " if " + ", and ".join(parts) if parts else ""


def _series(items: list[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def _unused(name: str, joint: str, taken: set[str]) -> str:
    names = [name, *(f"{name}{joint}{number}" for number in range(2, len(taken) + 3))]
    return next(name for name in names if name not in taken)
