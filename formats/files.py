"""Reading and writing sentences in any format.

A format is a module with `split`, which cuts lines into sentences cheaply, `parse`, which builds one
sentence, and, if it can be written, `writer`. Modules are imported when first used.
"""

import io
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import chain
from typing import Protocol, cast

from parsebridge.formats.recognise import recognise
from parsebridge.formats.record import Piece, Record, Writer
from parsebridge.formats.streams import Paths, display_name, input_files, line_batches, open_output
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, ParsebridgeError, suggest
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence

__all__ = [
    "FORMAT_NAMES",
    "WRITABLE_FORMATS",
    "Record",
    "check_holds",
    "input_files",
    "open_output",
    "parse_record",
    "read",
    "read_text",
    "records",
    "writer",
]

WRITABLE_FORMATS = ("ptb", "sd", "gr", "conllx", "conllu", "jsonl")
FORMAT_NAMES = (*WRITABLE_FORMATS, "enju", "enju-standoff", "depbank", "rasp", "candc")

_CONLL = {"conllx", "conllu"}
_BILEXICAL = {"sd", *_CONLL}


class _Format(Protocol):
    def split(self, lines: Iterable[str], path: str) -> Iterator[Piece]: ...
    def parse(self, record: Record, scheme: Scheme, diagnostics: Diagnostics | None) -> Sentence: ...
    def writer(self, scheme: Scheme) -> Writer: ...


@cache
def _module(format: str) -> _Format:
    return cast(_Format, import_module("parsebridge.formats." + format.replace("-", "_")))


def read(
    paths: Paths,
    scheme: Scheme,
    format: str | None = None,
    *,
    keep_going: bool = False,
    diagnostics: Diagnostics | None = None,
) -> Iterator[Sentence]:
    """Stream the sentences of files, folders, `.gz` files or "-", in a format recognised or named."""
    for record in records(paths, scheme, format):
        yield parse_record(record, scheme, keep_going=keep_going, diagnostics=diagnostics)


def read_text(text: str, scheme: Scheme, format: str | None = None) -> list[Sentence]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).read().split("\n")
    return [parse_record(record, scheme) for record in _cut([("", iter([lines]))], scheme, format)]


def records(paths: Paths, scheme: Scheme, format: str | None = None) -> Iterator[Record]:
    """The first half of `read`: each sentence's text, which another process can parse."""
    return _cut(((display_name(path), line_batches(path)) for path in input_files(paths)), scheme, format)


def parse_record(
    record: Record, scheme: Scheme, *, keep_going: bool = False, diagnostics: Diagnostics | None = None
) -> Sentence:
    """The second half of `read`. With `keep_going`, a bad sentence comes back empty and is counted."""
    try:
        if record.fault:
            raise record.error(record.fault)
        if record.doubt and diagnostics is not None:
            diagnostics.warn(record.doubt, f"{record.path}:{record.line}")
        return _module(record.format).parse(record, scheme, diagnostics)
    except InputError as error:
        if not keep_going:
            raise
        if diagnostics is not None:
            diagnostics.warn("sentences that could not be read, left empty", f"{error.path}:{error.line}")
        return Sentence(str(record.number))


def writer(format: str, scheme: Scheme) -> Writer:
    """A function from a sentence and its running number to its text, terminator included."""
    check_holds(format, scheme)
    if format not in WRITABLE_FORMATS:
        choices = ", ".join(name for name in scheme.formats if name in WRITABLE_FORMATS)
        raise ParsebridgeError(f"the format '{format}' is only read", hint=f"write {choices or 'jsonl'}")
    return _module(format).writer(scheme)


def _cut(
    sources: Iterable[tuple[str, Iterator[list[str]]]], scheme: Scheme, named: str | None
) -> Iterator[Record]:
    if named:
        check_holds(named, scheme)
    number = 0
    for path, batches in sources:
        opening = next(batches, [])
        format = _choose(recognise(opening), named, scheme, path)
        lines = chain(opening, chain.from_iterable(batches))
        for piece in _module(format).split(lines, path):
            number += 1
            yield Record(format, path, piece.line, number, piece.text, piece.fault, piece.doubt)


def check_holds(format: str, scheme: Scheme) -> None:
    if format not in FORMAT_NAMES:
        raise ParsebridgeError(f"unknown format '{format}'", hint=suggest(format, FORMAT_NAMES))
    if format in (*scheme.formats, "jsonl") or (format in _BILEXICAL and _BILEXICAL & {*scheme.formats}):
        return
    message = f"the format '{format}' cannot hold the scheme '{scheme.name}'"
    raise ParsebridgeError(message, hint="its formats are " + ", ".join(scheme.formats))


def _choose(found: str | None, named: str | None, scheme: Scheme, path: str) -> str:
    allowed = (named,) if named else (*scheme.formats, "jsonl")
    if found is None:
        check_holds(allowed[0], scheme)
        return allowed[0]
    if found in allowed and found != "conllx":
        return found
    if found in _CONLL and (twins := [name for name in allowed if name in _CONLL]):
        return twins[0] if named or found == "conllx" else found
    if named:
        raise InputError(f"this looks like the format '{found}', not '{named}'", path)
    message = f"this looks like the format '{found}', which is not one of the scheme '{scheme.name}'"
    hint = f"check the scheme and the order of the files; '{scheme.name}' reads {', '.join(scheme.formats)}"
    raise InputError(message, path, hint=hint)
