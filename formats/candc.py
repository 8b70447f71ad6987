"""GRs as the C&C parser prints them: relations between `form_position` words, then a `<c>` line of tokens."""

import re
from collections.abc import Iterable, Iterator

from parsebridge.formats import gr
from parsebridge.formats.format import Format
from parsebridge.formats.record import Piece, Record, blocks, excerpt
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence

_TOKENS = "<c>"
_POSITION = re.compile(r"(?<=.)_\d+$")


def split(lines: Iterable[str], path: str) -> Iterator[Piece]:
    for block in blocks(lines, path):
        rows = block.text.split("\n")
        start = 0
        for end, row in enumerate(rows, 1):
            if row.lstrip().startswith(_TOKENS) or end == len(rows):
                yield Piece(block.line + start, "\n".join(rows[start:end]))
                start = end


def parse(record: Record, scheme: Scheme, diagnostics: Diagnostics | None) -> Sentence:
    lines = record.text.split("\n")
    record.check_size(edges=len(lines))
    relations = []
    metadata = {}
    for offset, line in enumerate(map(str.strip, lines)):
        if line.startswith(_TOKENS):
            metadata["text"] = " ".join(token.partition("|")[0] for token in line.split()[1:])
        elif line.startswith("(") and line.endswith(")"):
            relations.append((offset, [_POSITION.sub("", field) for field in line[1:-1].split()]))
        elif not line.startswith("#"):
            message = f"expected a relation or a {_TOKENS} line, found {excerpt(line)}"
            raise record.error(message, offset, "run C&C with --printer grs")
    return Sentence(str(record.number), edges=gr.edges(relations, record, scheme), metadata=metadata)


FORMAT = Format(split, parse, opening=r"<c> |\([a-z_2]+ (?:[^ ]+ )?[^ ]+_\d+[ )]", rank=8)
