"""GRs as RASP prints them: a header with the tokens, then relations between `|form:position_TAG|` words."""

import re
from collections.abc import Iterable, Iterator

from parsebridge.formats import gr
from parsebridge.formats.format import Format
from parsebridge.formats.record import Piece, Record, excerpt, first_content, sections
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence

_HEADER = re.compile(r"\s*\((.*)\) +-?\d+ +;").match
_SYMBOL = re.compile(r"(?:\|(?:\\.|[^|\\])*+\||\\.|[^\s|\\])++").findall
_QUOTING = re.compile(r"\\(.)|\|")
_WORD = re.compile(r"(.+):(\d{1,9})(?:_[^\s_:]+)?").fullmatch
_AFFIX = re.compile(r"(?<=.)\+(?:s|ed|en|ing|)$")
_PARSE_HEADING = re.compile(r"gr-list: *(\d+)").fullmatch
_NOT_RELATIONS = ("quote",)


def split(lines: Iterable[str], path: str) -> Iterator[Piece]:
    pieces = sections(lines, path, _HEADER)
    if content := first_content(next(pieces).text, gr.COMMENTS):
        message = f"expected RASP's header, such as (Kim sleeps) 1 ; (-4.2), found {excerpt(content[1])}"
        yield Piece(content[0] + 1, "", message)
    yield from pieces


def parse(record: Record, scheme: Scheme, diagnostics: Diagnostics | None) -> Sentence:
    header, *lines = map(str.strip, record.text.split("\n"))
    record.check_size(edges=len(lines))
    listed = _HEADER(header)
    forms = [found[1] if (found := _WORD(s)) else s for s in _symbols(listed[1] if listed else "")]
    record.check_size(tokens=len(forms))

    def spelling(symbol: str) -> str:
        word = _WORD(symbol)
        if not word:
            return symbol
        form, position = word[1], int(word[2])
        if _AFFIX.search(form) and 0 < position <= len(forms):
            form = forms[position - 1]
        if diagnostics is not None and _AFFIX.search(form) and not form.endswith("+"):
            diagnostics.warn("words given as lemma+affix, which match no gold word", form)
        return form

    relations = []
    for offset, line in enumerate(lines, 1):
        if heading := _PARSE_HEADING(line):
            if heading[1] != "1":
                break
        elif line and not line.startswith(gr.COMMENTS):
            fields = _symbols(line[1:-1])
            if line[0] != "(" or line[-1] != ")" or not fields:
                raise record.error(f"expected a relation, found {excerpt(line)}", offset, "run RASP with -og")
            if fields[0] not in _NOT_RELATIONS:
                relations.append((offset, [fields[0], *map(spelling, fields[1:])]))
    edges = gr.edges(relations, record, scheme)
    return Sentence(str(record.number), edges=edges, metadata={"text": " ".join(forms)})


def _symbols(text: str) -> list[str]:
    return [_QUOTING.sub(r"\1", symbol) for symbol in _SYMBOL(text)]


FORMAT = Format(split, parse, opening=r"\(.*\) +-?\d+ +;|\(\|[a-z_2]+\| ", rank=4)
