"""A learnt conversion, and its text as a rule file."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from parsebridge.rulebook.catalog import RuleFile
from parsebridge.workbench.learning.drafts import Draft

_WIDTH = 120
_PLAIN_ITEM = re.compile(r"[\w$][\w$*./<>+'-]*")
_PLAIN_LINE = re.compile(r"\w(?!.*(: | #))(.*[^\s:])?")


@dataclass
class Section:
    """A pass."""

    name: str
    why: str
    mode: str = "once"
    rules: list[Draft] = field(default_factory=list)
    otherwise: str = ""


@dataclass
class Grammar:
    source: str
    target: str
    name: str = "learnt"
    comments: list[str] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)
    """Beside those of the rules."""
    tables: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    heads: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)

    @property
    def rules(self) -> list[Draft]:
        return [rule for section in self.sections for rule in section.rules]

    def file(self) -> RuleFile:
        return RuleFile(Path(f"{self.name}.yaml"), True, self.text())

    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        for comment in self.comments:
            yield from textwrap.wrap(comment, _WIDTH, initial_indent="# ", subsequent_indent="# ")
        yield "format: 1"
        for key, value in (("name", self.name), ("from", self.source), ("to", self.target)):
            yield f"{key}: {_line(value)}"
        lists = self.lists | {name: values for rule in self.rules for name, values in rule.lists.items()}
        if lists:
            yield from ("", "lists:", *_entries(lists, 2))
        if self.tables:
            yield from ("", "tables:")
            for name, rows in self.tables.items():
                yield from (f"  {name}:", *_entries(rows, 4))
        if self.heads:
            yield from ("", "heads:")
            for category, searches in self.heads.items():
                yield f"  {_item(category)}:"
                for search in searches:
                    yield from _wrapped("    - ", _pieces(search), 8)
        yield from ("", "passes:")
        for section in self.sections:
            if section.rules or section.mode == "branches":
                yield from _section(section)


def _section(section: Section) -> Iterator[str]:
    yield from (f"  - name: {section.name}", f"    why: {_line(section.why)}", f"    mode: {section.mode}")
    if section.otherwise:
        yield f"    otherwise: {_line(section.otherwise)}"
    yield "    rules:" + " []" * (not section.rules)
    for rule in section.rules:
        yield f"      # {rule.counts}"
        yield f"      - name: {rule.name}"
        if len(why := f"        why: {_line(rule.why)}") <= _WIDTH:
            yield why
        else:
            yield "        why: >-"
            for line in textwrap.wrap(rule.why, _WIDTH - 10, break_long_words=False, break_on_hyphens=False):
                yield " " * 10 + line
        if len(rule.match) == 1:
            yield f"        match: {_line(rule.match[0])}"
        else:
            yield from ("        match:", *(f"          - {_line(line)}" for line in rule.match))
        yield from (f"        {key}: {_line(line)}" for key, line in rule.edits.items())
        if rule.example:
            given, key, claim = rule.example
            yield from ("        examples:", "          - given: |")
            yield from (" " * 14 + line for line in given.split("\n"))
            yield f"            {key}: {_line(claim)}"
        yield ""


def _line(text: str) -> str:
    if not text.isprintable():
        return json.dumps(text)
    return text if _PLAIN_LINE.fullmatch(text) else "'" + text.replace("'", "''") + "'"


def _item(text: str) -> str:
    return text if _PLAIN_ITEM.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _entries(entries: Mapping[str, list[str]], indent: int) -> Iterator[str]:
    for name, values in entries.items():
        yield from _wrapped(f"{' ' * indent}{_item(name)}: ", _pieces(values), indent + 2)


def _pieces(value: str | list[Any] | dict[str, Any]) -> list[str]:
    """A value in YAML's flow style, cut where a line may end."""
    if isinstance(value, str):
        return [_item(value)]
    if isinstance(value, dict):
        parts, brackets = [[f"{key}:", *_pieces(item)] for key, item in value.items()], "{}"
    else:
        parts, brackets = [_pieces(item) for item in value], "[]"
    for part in parts[:-1]:
        part[-1] += ","
    pieces = [piece for part in parts for piece in part] or [""]
    pieces[0] = brackets[0] + pieces[0]
    pieces[-1] += brackets[1]
    return pieces


def _wrapped(start: str, pieces: list[str], indent: int) -> Iterator[str]:
    line = start + pieces[0]
    for piece in pieces[1:]:
        if len(line) + len(piece) >= _WIDTH:
            yield line
            line = " " * indent + piece
        else:
            line += " " + piece
    yield line
