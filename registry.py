"""Every format, converter and metric, ours and those of other packages.

One of ours is a module of its room that defines FORMAT, CONVERTER or METRIC; `enju-standoff` is
formats/enju_standoff.py. Another package names the same kind of object in an entry point. Nothing is
imported until it is asked for.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from parsebridge.model.errors import ParsebridgeError, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from parsebridge.converters.converter import Converter
    from parsebridge.formats.format import Format
    from parsebridge.scoring.metric import Metric

_Entry = TypeVar("_Entry")
_NAME = re.compile(r"[a-z][a-z0-9-]{0,50}").fullmatch


class Registry(Mapping[str, _Entry]):
    def __init__(self, kind: str, room: str) -> None:
        self._kind, self._room = kind, f"parsebridge.{room}"
        self._loaded: dict[str, _Entry] = {}

    def __getitem__(self, name: str) -> _Entry:
        if name not in self._loaded:
            self._loaded[str(name)] = self._own(name) or self._plugged_in(name)
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        from pkgutil import iter_modules

        modules = (found.name.replace("_", "-") for found in iter_modules(import_module(self._room).__path__))
        return iter(sorted({*filter(self._own, modules), *filter(self._loads, self._entry_points)}))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def need(self, name: str) -> _Entry:
        if name not in self:
            raise ParsebridgeError(f"unknown {self._kind} '{name}'", hint=suggest(name, self))
        return self[name]

    def _loads(self, name: str) -> bool:
        """One broken package must not stop work that does not name it."""
        try:
            return name in self
        except ParsebridgeError:
            return False

    def _own(self, name: str) -> _Entry | None:
        module = f"{self._room}.{name.replace('-', '_')}"
        if not (_NAME(name) and find_spec(module)):
            return None
        return getattr(import_module(module), self._kind.upper(), None)

    @cached_property
    def _entry_points(self) -> "dict[str, EntryPoint]":
        from importlib.metadata import entry_points

        return {point.name: point for point in entry_points(group=f"parsebridge.{self._kind}s")}

    def _plugged_in(self, name: str) -> _Entry:
        point = self._entry_points[name]
        try:
            entry: _Entry = point.load()
        except Exception as error:  # whatever another package's import may raise
            message = f"the {self._kind} '{name}' cannot be loaded from {point.value}: {error!r}"
            raise ParsebridgeError(message, hint="mend or uninstall that package") from error
        return entry


FORMATS: "Registry[Format]" = Registry("format", "formats")
CONVERTERS: "Registry[Converter]" = Registry("converter", "converters")
METRICS: "Registry[type[Metric]]" = Registry("metric", "scoring.metrics")
