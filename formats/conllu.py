"""CoNLL-U. What the model has no place for rides in the metadata, so that nothing is lost."""

import re

from parsebridge.formats import conll
from parsebridge.formats.conll import BLANK, attachments, build, cell, columns
from parsebridge.formats.record import PLACEHOLDER, Record, Writer
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence

split = conll.split

OTHER_LINES = "conllu:lines"
"""The metadata key of comments, ranges and empty nodes: one a line, after the number of words above it."""

_ATTRIBUTES = (("upos", 3), ("feats", 5), ("deps", 8), ("misc", 9))
_RANGE_OR_EMPTY_NODE = re.compile(r"\d+[-.]\d+").fullmatch


def parse(record: Record, scheme: Scheme, diagnostics: Diagnostics | None) -> Sentence:
    rows: list[tuple[int, list[str]]] = []
    others = []
    metadata = {}
    for offset, line in enumerate(map(str.lstrip, record.text.split("\n"))):
        if line.startswith("#"):
            key, equals, value = line[1:].partition("=")
            if equals:
                metadata[key.strip()] = value.strip()
            others.append(f"{len(rows)} {line}")
            continue
        row = columns(line, record, offset)
        if not row[0].isdecimal() and _RANGE_OR_EMPTY_NODE(row[0]):
            others.append(f"{len(rows)} " + "\t".join(row))
        else:
            rows.append((offset, row))
    sentence = build(rows, record, scheme, _ATTRIBUTES)
    sentence.id = metadata.get("sent_id") or sentence.id
    sentence.metadata = {**metadata, OTHER_LINES: "\n".join(others)}
    return sentence


def writer(scheme: Scheme) -> Writer:
    return _write


def _write(sentence: Sentence, number: int) -> str:
    others: dict[str, list[str]] = {}
    if OTHER_LINES in sentence.metadata:
        for entry in filter(None, sentence.metadata[OTHER_LINES].split("\n")):
            words_before, _, line = entry.partition(" ")
            others.setdefault(words_before, []).append(line)
    else:
        others["0"] = _comments(sentence, number)
    lines = others.get("0", [])
    for token, attachment in zip(sentence.tokens, attachments(sentence, number), strict=True):
        index, given = str(token.index), token.attributes.get
        lines.append(
            f"{index}\t{_form(token.word)}\t{token.lemma or BLANK}\t{given('upos') or BLANK}"
            f"\t{token.category or BLANK}\t{given('feats') or BLANK}\t{attachment}"
            f"\t{given('deps') or BLANK}\t{given('misc') or BLANK}"
        )
        lines += others.get(index, ())
    return ("\n".join(lines) or PLACEHOLDER) + "\n\n"


def _form(word: str) -> str:
    """CoNLL-U allows no space of any kind at the ends of a word."""
    return cell(word.strip() or word)


def _comments(sentence: Sentence, number: int) -> list[str]:
    identifier = f"# sent_id = {'_'.join(sentence.id.split()) or number}"
    if not sentence.tokens:
        return [identifier, PLACEHOLDER]
    text = "".join(
        _form(token.word) + ("" if "SpaceAfter=No" in token.attributes.get("misc", "") else " ")
        for token in sentence.tokens
    )
    return [identifier, f"# text = {text.rstrip()}"]
