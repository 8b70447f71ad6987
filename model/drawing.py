"""A sentence as SVG, for notebooks: arcs over the words, or the phrase tree."""

from itertools import accumulate

from parsebridge.model.nodes import ROOT, Edge, Node, Phrase, Token

_CHARACTER = 8
_ROW = 26
_MARGIN = 14


def draw_arcs(tokens: list[Token], edges: list[Edge]) -> str:
    ends = [word for edge in edges for word in (edge.head, edge.dependent) if word is not ROOT]
    words = list(dict.fromkeys([*tokens, *ends]))
    place, width = _centres(words, least=7)
    order = {word: position for position, word in enumerate(words)}
    # Each arc goes one level above the shorter ones that it spans.
    reached = [0] * len(words)
    arcs = []
    for edge in sorted(edges, key=lambda e: abs(order.get(e.head, -len(words)) - order[e.dependent])):
        left, right = sorted((order.get(edge.head, order[edge.dependent]), order[edge.dependent]))
        level = 1 + max(reached[left:right] or reached[max(left - 1, 0) : left + 1])
        reached[left : max(right, left + 1)] = [level] * max(right - left, 1)
        arcs.append((edge, level))
    base = _MARGIN + _ROW * max(reached, default=0)
    parts = [
        _text(place[word], base + 16, word.word) + _text(place[word], base + 32, word.tag, 10)
        for word in words
    ]
    for edge, level in arcs:
        end, top = place[edge.dependent], base - _ROW * level + 6
        start = place.get(edge.head, end)
        start += 6 * ((end > start) - (end < start))
        parts.append(_line(f"M{start} {top if start == end else base}V{top}H{end}V{base}m-3 -6l3 6l3 -6"))
        parts.append(_text((start + end) // 2, top - 3, ":".join((edge.label, *edge.slots.values())), 11))
    return _svg(parts, width, base + 32 + _MARGIN)


def draw_tree(tree: Phrase) -> str:
    nodes = list(tree.walk())[1:]
    leaves = [node for node in nodes if isinstance(node, Token)]
    in_order = iter(tree.words())  # so that the branches of a phrase with a gap cross
    place, width = _centres([leaf if leaf.index < 0 else next(in_order) for leaf in leaves], least=5)
    depth: dict[Node | None, int] = {tree: 0}
    for node in nodes:
        depth[node] = depth[node.parent] + 1
    parts = []
    for node in reversed(nodes):
        y = 3 * _ROW * depth[node] // 2 - _MARGIN
        if isinstance(node, Token):
            parts.append(_text(place[node], y + 16, node.word))
        else:
            place[node] = (place[node.children[0]] + place[node.children[-1]]) // 2
            parts += [_line(f"M{place[node]} {y + 4}L{place[child]} {y + _ROW}") for child in node.children]
        parts.append(_text(place[node], y, "-".join((node.category, *node.functions)), 11))
    return _svg(parts, width, 3 * _ROW * max(depth.values()) // 2 + _MARGIN)


def _centres(words: list[Token], least: int) -> tuple[dict[Node, int], int]:
    widths = [_CHARACTER * max(len(word.word) + 2, least) for word in words]
    lefts = list(accumulate(widths, initial=_MARGIN))
    return {word: left + size // 2 for word, left, size in zip(words, lefts, widths, strict=False)}, lefts[
        -1
    ] + _MARGIN


def _text(x: int, y: int, text: str, size: int = 13) -> str:
    from html import escape  # here, since its tables would slow every start

    return f'<text x="{x}" y="{y}" font-size="{size}">{escape(text)}</text>'


def _line(path: str) -> str:
    return f'<path d="{path}" fill="none" stroke="currentColor"/>'


def _svg(parts: list[str], width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" text-anchor="middle" fill="currentColor">{"".join(parts)}</svg>'
    )
