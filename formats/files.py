"""Reading and writing sentences in any format of the registry."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain

from parsebridge.formats.format import recognise
from parsebridge.formats.record import Record, Writer
from parsebridge.formats.streams import Paths, display_name, input_files, line_batches, open_output
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, ParsebridgeError
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.registry import FORMATS

__all__ = [
    "Record",
    "check_holds",
    "input_files",
    "open_output",
    "parse_record",
    "read",
    "read_text",
    "records",
    "writable_formats",
    "writer",
]

_UNIVERSAL = "jsonl"


def read(
    paths: Paths,
    scheme: Scheme,
    format: str | None = None,
    *,
    encoding: str | None = None,
    keep_going: bool = False,
    diagnostics: Diagnostics | None = None,
) -> Iterator[Sentence]:
    """Stream the sentences of files, folders, `.gz` files or "-", in a format recognised or named."""
    for record in records(paths, scheme, format, encoding):
        yield parse_record(record, scheme, keep_going=keep_going, diagnostics=diagnostics)


def read_text(text: str, scheme: Scheme, format: str | None = None) -> list[Sentence]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).read().split("\n")
    return [parse_record(record, scheme) for record in _cut([("", iter([lines]))], scheme, format)]


def records(
    paths: Paths, scheme: Scheme, format: str | None = None, encoding: str | None = None
) -> Iterator[Record]:
    """The first half of `read`: each sentence's text, which another process can parse."""
    sources = ((display_name(path), line_batches(path, encoding)) for path in input_files(paths))
    return _cut(sources, scheme, format)


def parse_record(
    record: Record, scheme: Scheme, *, keep_going: bool = False, diagnostics: Diagnostics | None = None
) -> Sentence:
    """The second half of `read`. With `keep_going`, a bad sentence comes back empty and is counted."""
    try:
        if record.fault:
            raise record.error(record.fault)
        if record.doubt and diagnostics is not None:
            diagnostics.warn(record.doubt, f"{record.path}:{record.line}")
        sentence = FORMATS[record.format].parse(record, scheme, diagnostics)
    except InputError as error:
        if not keep_going:
            raise
        if diagnostics is not None:
            diagnostics.warn("sentences that could not be read, left empty", f"{error.path}:{error.line}")
        sentence = Sentence(str(record.number))
    sentence.origin = record.path, record.line
    return sentence


def writer(format: str, scheme: Scheme) -> Writer:
    """A function from a sentence and its running number to its text, terminator included."""
    check_holds(format, scheme)
    if (make := FORMATS[format].writer) is None:
        choices = ", ".join(writable_formats(scheme.formats))
        raise ParsebridgeError(f"the format '{format}' is only read", hint=f"write {choices or _UNIVERSAL}")
    return make(scheme)


def writable_formats(among: Iterable[str] = FORMATS) -> list[str]:
    return [name for name in among if FORMATS[name].writer]


def _cut(
    sources: Iterable[tuple[str, Iterator[list[str]]]], scheme: Scheme, named: str | None
) -> Iterator[Record]:
    if named:
        check_holds(named, scheme)
    number = 0
    for path, batches in sources:
        opening = next(batches, [])
        format = _choose(opening, named, scheme, path)
        lines = chain(opening, chain.from_iterable(batches))
        for piece in FORMATS[format].split(lines, path):
            number += 1
            yield Record(format, path, piece.line, number, piece.text, piece.fault, piece.doubt)


def check_holds(format: str, scheme: Scheme) -> None:
    holds = FORMATS.need(format).holds
    if format in (*scheme.formats, _UNIVERSAL) or any(
        holds == FORMATS[f].holds != "" for f in scheme.formats
    ):
        return
    message = f"the format '{format}' cannot hold the scheme '{scheme.name}'"
    raise ParsebridgeError(message, hint="its formats are " + ", ".join(scheme.formats))


def _choose(opening: list[str], named: str | None, scheme: Scheme, path: str) -> str:
    own = [named, *scheme.formats] if named else [*scheme.formats]
    own += [_UNIVERSAL, *(twin for name in own for twin in FORMATS[name].twins)]
    # The other formats are imported only for a file that is in none of the scheme's.
    found = recognise(opening, own) or recognise(
        opening, sorted(FORMATS, key=lambda name: FORMATS[name].telltale)
    )
    if found is None or (named and found in (named, *FORMATS[named].twins)):
        return own[0]
    if found in own and not named:
        return found
    if named:
        raise InputError(f"this looks like the format '{found}', not '{named}'", path)
    message = f"this looks like the format '{found}', which is not one of the scheme '{scheme.name}'"
    hint = f"check the scheme and the order of the files; '{scheme.name}' reads {', '.join(scheme.formats)}"
    raise InputError(message, path, hint=hint)
