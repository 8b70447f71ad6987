"""Reads a scheme file."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from parsebridge.model.scheme import Label, Scheme
from parsebridge.rulebook.yaml_file import Table, Text, as_table, as_text

SHAPES = ("phrases", "tree", "graph")
METRICS = ("gr", "sd", "attachment", "ud", "parseval", "leaf-ancestor")
FORMATS = (
    *("ptb", "enju", "enju-standoff", "sd", "gr", "conllx", "conllu", "jsonl"),
    *("depbank", "rasp", "candc"),
)
_TEXT_KEYS = ("description", "root", "fallback", "subtype-separator")
_LIST_KEYS = ("unscored", "attributes")
SCHEME_KEYS = (
    *("format", "scheme", "extends", "shape", "formats", "metrics", "labels", "aliases"),
    *_TEXT_KEYS,
    *_LIST_KEYS,
)


def read_scheme(table: Table, base: Scheme | None) -> Scheme:
    """What the file says replaces what `base` says, but labels and aliases are added to the base's."""
    table.allow(*SCHEME_KEYS)
    if base is None:
        table.need("shape")
        table.need("formats")
        base = Scheme("", "", ())
    changes: dict[str, Any] = {"name": str(table.text("scheme"))}
    changes |= {key.replace("-", "_"): table.optional(key) for key in _TEXT_KEYS if key in table}
    changes |= {key: tuple(map(str, table.texts(key))) for key in _LIST_KEYS if key in table}
    if "shape" in table:
        changes["shape"] = table.text("shape").among(SHAPES, "shape")
    for key, choices in (("formats", FORMATS), ("metrics", METRICS)):
        if key in table:
            changes[key] = tuple(name.among(choices, key[:-1]) for name in table.texts(key))
    changes["labels"] = _labels(table, base)
    aliases = {str(old): str(as_text(new)) for old, new in table.table("aliases").items()}
    changes["aliases"] = {**base.aliases, **aliases}
    scheme = replace(base, **changes)
    if not scheme.formats:
        raise table.error("a scheme needs a format", "as in 'formats: [conllx]'")
    if scheme.shape == "tree" and not scheme.root:
        raise table.error("a tree needs a label for its root edge", "add 'root: root'")
    for key in ("root", "fallback"):
        if table.get(key) and scheme.label(table.text(key)) is None:
            table.text(key).among(scheme.labels, "label")
    return scheme


def _labels(table: Table, base: Scheme) -> dict[str, Label]:
    labels = dict(base.labels)
    declared = table.get("labels")
    if not isinstance(declared, Table):
        return labels | {str(name): Label(str(name)) for name in table.texts("labels")}
    known = {*labels, *declared}
    for name, value in declared.entries():
        entry = Table() if isinstance(value, Text) and not value else as_table(value)
        entry.allow("parents", "slots")
        parents = tuple(parent.among(known, "label") for parent in entry.texts("parents"))
        slots = tuple(map(str, entry.texts("slots"))) or ("head", "dependent")
        if "head" not in slots or len(set(slots)) < len(slots):
            raise name.error(f"the slots of '{name}' must differ from each other and include 'head'")
        labels[str(name)] = Label(str(name), parents, slots)
    try:
        TopologicalSorter({name: label.parents for name, label in labels.items()}).prepare()
    except CycleError as error:
        raise declared.error("a circle of parents: " + " -> ".join(error.args[1])) from None
    return labels
