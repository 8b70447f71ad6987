"""The ten columns that CoNLL-X and CoNLL-U share."""

import re
from collections.abc import Iterable, Iterator

from parsebridge.formats.record import Piece, Record, blocks, excerpt
from parsebridge.model.errors import ParsebridgeError
from parsebridge.model.limits import MAX_TOKENS
from parsebridge.model.nodes import NOTHING, ROOT, Edge, Token
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence

BLANK = "_"
OPENING = r"\d[\d.-]*(?:\s+\S+){7}"
TRACE = r"(?m)^ *(?:1(?:-\d+)?\t|1(?: +\S+){5}|# (?:no analysis|sent_id =|text =))"
POSITIONS = [str(position) for position in range(MAX_TOKENS + 1)]

Row = tuple[int, list[str]]
"""How many lines below the record's first a word stands, and its ten columns."""

# A word 1 with no word 2 after it may be a slip within one sentence.
_WORD_BEFORE_WORD_ONE = re.compile(r"(?m)^\d+\t.*\n(?=(?:#.*\n|1-\d+\t.*\n)*+1\t.*\n2[\t-])")


def split(lines: Iterable[str], path: str) -> Iterator[Piece]:
    """A sentence that follows another without a blank line is a fault, but has a place of its own."""
    for block in blocks(lines, path):
        line, text, start, fault = block.line, block.text, 0, ""
        for found in _WORD_BEFORE_WORD_ONE.finditer(text) if "\n1\t" in text else ():
            yield Piece(line, text[start : found.end() - 1], fault)
            line += text.count("\n", start, found.end())
            start, fault = found.end(), "expected a blank line before this sentence"
        yield Piece(line, text[start:], fault)


def columns(line: str, record: Record, offset: int, widths: tuple[int, ...] = (10,)) -> list[str]:
    line = line.strip()
    row = line.split("\t") if "\t" in line else line.split()
    if len(row) not in widths:
        raise record.error(f"expected 10 tab-separated columns, found {len(row)}: {excerpt(line)}", offset)
    if " \t" in line or "\t " in line:
        row = [cell.strip(" ") for cell in row]
    if not row[1]:
        raise record.error("the word's column is empty", offset)
    if "" in row:
        row = [cell or BLANK for cell in row]
    return row if len(row) == 10 else row + [BLANK] * (10 - len(row))


def build(rows: list[Row], record: Record, scheme: Scheme, named: Iterable[tuple[str, int]]) -> Sentence:
    """The sentence as written, be it a tree or not. `named` says which columns become attributes."""
    record.check_size(tokens=len(rows))
    nodes = {"0": ROOT}
    tokens = []
    for index, (offset, row) in enumerate(rows, 1):
        if row[0] != str(index):
            hint = "a blank line ends each sentence, and only there may one stand"
            raise record.error(f"expected word number {index}, found {excerpt(row[0])}", offset, hint)
        attributes = {name: row[column] for name, column in named if row[column] != BLANK}
        tag, lemma = "" if row[4] == BLANK else row[4], "" if row[2] == BLANK else row[2]
        nodes[row[0]] = token = Token(index, row[1], tag, lemma, attributes or NOTHING)
        tokens.append(token)
    edges = []
    for token, (offset, row) in zip(tokens, rows, strict=True):
        if head := nodes.get(row[6]):
            edges.append(Edge(scheme.aliases.get(row[7], row[7]), head, token))
        elif row[6] != BLANK:
            message = f"the head {excerpt(row[6])} is not 0 or one of the sentence's {len(rows)} words"
            raise record.error(message, offset)
    return Sentence(str(record.number), tokens, edges=edges)


def attachments(sentence: Sentence, number: int) -> list[str]:
    """The head and label columns of each token."""
    unattached = f"{BLANK}\t{BLANK}"
    count = len(sentence.tokens)
    cells = [unattached] * count
    for edge in sentence.edges:
        head, dependent = edge.head, edge.dependent
        index = dependent.index
        if head.copy or dependent.copy or not (0 < index <= count and 0 <= head.index <= count):
            problem = f"{edge!r} has a node that is no word of the sentence"
        elif cells[index - 1] is not unattached:
            problem = f"{dependent!r} has several heads"
        else:
            cells[index - 1] = f"{head.index}\t{edge.label}"
            continue
        message = f"sentence {number} cannot be written as CoNLL: {problem}"
        raise ParsebridgeError(message, hint="write sd or jsonl, or convert to a scheme of trees")
    return cells


def cell(text: str) -> str:
    """`text` without what would end a column or a line."""
    return text.replace("\t", " ").replace("\n", " ").replace("\r", " ").strip(" ") or BLANK
