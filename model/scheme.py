"""A scheme: the labels, slots and shape of one kind of analysis. How it is written is a format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass(frozen=True)
class Label:
    name: str
    parents: tuple[str, ...] = ()
    slots: tuple[str, ...] = ("head", "dependent")
    """Every place of the relation, in the order in which GR text writes them."""

    @property
    def extra_slots(self) -> tuple[str, ...]:
        return tuple(slot for slot in self.slots if slot not in ("head", "dependent"))


@dataclass(frozen=True)
class Scheme:
    name: str
    shape: str
    """`phrases` (a phrase tree), `tree` (one head for every word, one root) or `graph`."""
    formats: tuple[str, ...]
    """The formats that can hold it; the first is the default."""
    metrics: tuple[str, ...] = ()
    labels: Mapping[str, Label] = field(default_factory=dict)
    """A name with `*` stands for a family, such as `prep_*`. No labels at all means any label."""
    root: str = ""
    """The label of the edge from ROOT, if the scheme has one."""
    fallback: str = ""
    """The label that says nothing, such as SD's `dep`."""
    unscored: tuple[str, ...] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other tools' or older names for labels."""
    subtype_separator: str = ""
    """If set, an unknown `nmod:foo` counts as `nmod`."""
    attributes: tuple[str, ...] = ()
    """The attributes of its words and phrases that rules may test and set."""
    description: str = ""

    def label(self, name: str) -> Label | None:
        """The declaration that covers `name`, or None if the label is outside the scheme."""
        if not self.labels:
            return Label(name)
        if name in self.labels:
            return self.labels[name]
        for family, label in self.labels.items():
            if "*" in family and fnmatchcase(name, family):
                return label
        if self.subtype_separator:
            return self.labels.get(name.partition(self.subtype_separator)[0])
        return None
