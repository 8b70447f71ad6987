"""JSON Lines: the whole model, one sentence a line.

Nodes are numbered: 0 is ROOT, then come `tokens`, then `nodes` (copies, empty elements and bare words).
The tree is a flat list in the order in which brackets open, so its depth never meets a recursion limit.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from parsebridge.formats.record import Piece, Record, Writer, excerpt
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import NO_POSITION, NOTHING, ROOT, WRAPPER, Edge, Phrase, Sentence, Token

VERSION = 1

_T = TypeVar("_T")
_JSON_NAMES = {str: "a string", int: "a whole number", list: "a list", dict: "an object"}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def split(lines: Iterable[str], path: str) -> Iterator[Piece]:
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield Piece(number, line)


def parse(record: Record, scheme: Scheme, diagnostics: Diagnostics | None) -> Sentence:
    try:
        data = _expect(json.loads(record.text), dict, "the line")
        if "\\ud" in record.text or "\\uD" in record.text:
            _encode(data).encode()  # Half a surrogate pair is valid JSON, but could never be written.
        _check_header(data, record, scheme)
        return _sentence(data, record)
    except json.JSONDecodeError as error:
        raise record.error(f"not valid JSON: {error.msg} (column {error.colno})") from None
    except (ValueError, RecursionError) as error:
        raise record.error(f"not a parsebridge sentence: {error}") from None


def _check_header(data: dict[str, Any], record: Record, scheme: Scheme) -> None:
    version = _expect(data.get("format"), int, "'format'")
    if version != VERSION:
        message = f"this is jsonl format {version}, and this release reads format {VERSION}"
        raise record.error(message, hint="upgrade parsebridge" if version > VERSION else None)
    name = _expect(data.get("scheme"), str, "'scheme'")
    # Variants of a scheme are named after it: gr and gr-ne, sd and sd-basic.
    if name.partition("-")[0] != scheme.name.partition("-")[0]:
        message = f"the sentence is in the scheme {excerpt(name)}, not '{scheme.name}'"
        raise record.error(message, hint=f"convert it first, with --from {name} --to {scheme.name}")


def _expect(value: object, kind: type[_T], what: str) -> _T:
    if type(value) is not kind:
        raise ValueError(f"{what} must be {_JSON_NAMES[kind]}")
    return value


def _list(data: dict[str, Any], key: str) -> list[Any]:
    return _expect(data.get(key, []), list, f"'{key}'")


def _strings(data: dict[str, Any], key: str) -> tuple[str, ...]:
    return tuple(_expect(item, str, f"each of '{key}'") for item in _list(data, key)) if key in data else ()


def _mapping(data: dict[str, Any], key: str) -> Mapping[str, str]:
    if key not in data:
        return NOTHING
    mapping: dict[str, str] = _expect(data[key], dict, f"'{key}'")
    if any(type(value) is not str for value in mapping.values()):
        raise ValueError(f"the values of '{key}' must be strings")
    return mapping


def _token(item: object, index: int | None, count: int) -> Token:
    data = _expect(item, dict, "a token")
    copy = 0
    if index is None:
        index = _expect(data.get("index", NO_POSITION), int, "'index'")
        copy = _expect(data.get("copy", 0), int, "'copy'")
        if not (index == NO_POSITION or 0 < index <= count) or not 0 <= copy <= 1000:
            raise ValueError("a node's 'index' or 'copy' is out of range")
    word, tag, lemma = data.get("word"), data.get("tag", ""), data.get("lemma", "")
    if type(word) is not str or type(tag) is not str or type(lemma) is not str:
        raise ValueError("a token's 'word', 'tag' and 'lemma' must be strings")
    return Token(index, word, tag, lemma, _mapping(data, "attributes"), copy)


def _node(nodes: list[Token], number: object, lowest: int) -> Token:
    if type(number) is not int or not lowest <= number < len(nodes):
        raise ValueError(f"{excerpt(str(number))} is not the number of a word")
    return nodes[number]


def _sentence(data: dict[str, Any], record: Record) -> Sentence:
    words, relations = _list(data, "tokens"), _list(data, "edges")
    record.check_size(tokens=len(words), edges=len(relations))
    tokens = [_token(item, index, 0) for index, item in enumerate(words, 1)]
    nodes = [ROOT, *tokens, *(_token(item, None, len(tokens)) for item in _list(data, "nodes"))]
    edges = []
    for item in relations:
        edge = _expect(item, dict, "an edge")
        head, dependent = _node(nodes, edge.get("head"), 0), _node(nodes, edge.get("dependent"), 1)
        label = _expect(edge.get("label"), str, "'label'")
        edges.append(Edge(label, head, dependent, _mapping(edge, "slots"), _strings(edge, "rules")))
    tree = _tree(_list(data, "tree"), nodes, record) if "tree" in data else None
    if tree and [n for n in tree.walk() if isinstance(n, Token) and n.index != NO_POSITION] != tokens:
        raise ValueError("the tree must hold every token, in order")
    identifier = _expect(data.get("id", ""), str, "'id'") or str(record.number)
    return Sentence(identifier, tokens, tree, edges, _mapping(data, "metadata"))


def _tree(items: list[Any], nodes: list[Token], record: Record) -> Phrase:
    holder = Phrase("", [])
    unfinished = [(holder, 1)]
    phrases = -1
    for item in items:
        if not unfinished:
            raise ValueError("the tree goes on after its top is complete")
        parent = unfinished[-1][0]
        node: Phrase | Token
        if isinstance(item, dict):
            category = _expect(item.get("category"), str, "'category'")
            node = Phrase(category, [], _strings(item, "functions"), _mapping(item, "attributes"))
            size = _expect(item.get("children"), int, "'children'")
            if size < 1:
                raise ValueError("a phrase must have children")
            unfinished.append((node, size))
            phrases += 1
            record.check_size(phrases=phrases, depth=len(unfinished) - 2)
        elif (node := _node(nodes, item, 1)).parent is not None:
            raise ValueError("a word stands twice in the tree")
        node.parent = parent
        parent.children.append(node)
        while unfinished and len(unfinished[-1][0].children) == unfinished[-1][1]:
            unfinished.pop()
    if unfinished or not isinstance(top := holder.children[0], Phrase) or top.category != WRAPPER:
        raise ValueError(f"the tree must be one complete phrase of category {WRAPPER}")
    top.parent = None
    return top


def writer(scheme: Scheme) -> Writer:
    def write(sentence: Sentence, number: int) -> str:
        numbers = {token: place for place, token in enumerate((ROOT, *sentence.tokens))}

        def refer(token: Token) -> int:
            return numbers.setdefault(token, len(numbers))

        tree = [
            refer(node)
            if isinstance(node, Token)
            else {"category": node.category, "children": len(node.children)}
            | _filled(functions=node.functions, attributes=dict(node.attributes))
            for node in (sentence.tree.walk() if sentence.tree else ())
        ]
        edges = [
            {"label": edge.label, "head": refer(edge.head), "dependent": refer(edge.dependent)}
            | _filled(slots=dict(edge.slots), rules=edge.rules)
            for edge in sentence.edges
        ]
        nodes = [
            _token_data(node) | _filled(index=max(node.index, 0), copy=node.copy)
            for node in list(numbers)[len(sentence.tokens) + 1 :]
        ]
        tokens = [_token_data(token) for token in sentence.tokens]
        header = {"format": VERSION, "scheme": scheme.name, "id": sentence.id or str(number)}
        body = _filled(metadata=dict(sentence.metadata), tokens=tokens, nodes=nodes, tree=tree, edges=edges)
        return _encode(header | body) + "\n"

    return write


def _filled(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _token_data(token: Token) -> dict[str, object]:
    rest = _filled(tag=token.category, lemma=token.lemma, attributes=dict(token.attributes))
    return {"word": token.word, **rest}
