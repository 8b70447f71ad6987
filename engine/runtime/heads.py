"""Head tables: which child heads a phrase."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from parsebridge.model.nodes import WRAPPER, Node, Phrase
from parsebridge.rulebook.words import Lexicon
from parsebridge.rulebook.yaml_file import Table, Text, Value, as_items, as_table, as_texts

ANY_CATEGORY = "*"
SEARCH_KEYS = ("from", "by", "find", "except", "function")
_REMEMBERED_SHAPES = 50_000


@dataclass(frozen=True)
class _Search:
    from_right: bool
    categories: frozenset[str] | None
    excluded: frozenset[str]
    function: str

    def admits(self, category: str) -> bool:
        return category not in self.excluded and (self.categories is None or category in self.categories)

    def fits(self, child: Node) -> bool:
        if not self.admits(child.category):
            return False
        if self.function == "none":
            return not child.functions
        return not self.function or self.function in child.functions


class HeadTable:
    def __init__(self, entries: Mapping[str, Value], lexicon: Lexicon) -> None:
        self._searches: dict[str, list[_Search]] = {}
        for category, value in entries.items():
            if isinstance(value, Text):
                rows = {name for name, row in entries.items() if not isinstance(row, Text)}
                value = entries[value.among(rows, "category with a row of its own")]
            self._searches[str(category)] = [
                search for item in as_items(value) for search in _read_searches(as_table(item), lexicon)
            ]
        self.remembered: dict[tuple[object, ...], int] = {}
        """The head's position for a category followed by its children's, where that alone decides."""

    def choose(self, phrase: Phrase) -> int:
        """The position of the head child."""
        category, children = phrase.category, phrase.children
        if category not in self._searches:
            return _search(self._searches.get(ANY_CATEGORY, ()), children)
        shape = (category, *[child.category for child in children])
        if (position := self.remembered.get(shape)) is not None:
            return position
        tagged_shape = (shape, *[child.functions for child in children])
        if (position := self.remembered.get(tagged_shape)) is None:
            if len(self.remembered) > _REMEMBERED_SHAPES:
                self.remembered.clear()
            searches = self._searches[category]
            position = _search(searches, children)
            self.remembered[tagged_shape if _functions_matter(searches, children) else shape] = position
        return position

    def lacks(self, category: str) -> bool:
        return category not in self._searches and category != WRAPPER


def _search(searches: Sequence[_Search], children: Sequence[Node]) -> int:
    positions = range(len(children))
    for search in searches:
        for position in reversed(positions) if search.from_right else positions:
            if search.fits(children[position]):
                return position
    return positions[-1] if searches and searches[0].from_right else 0


def _functions_matter(searches: Sequence[_Search], children: Sequence[Node]) -> bool:
    """Whether children of these categories could have another head, given other function tags."""
    for search in searches:
        if any(search.admits(child.category) for child in children):
            return bool(search.function)
    return False


def _read_searches(table: Table, lexicon: Lexicon) -> list[_Search]:
    table.allow(*SEARCH_KEYS)
    from_right = table.text("from").among(("left", "right"), "side") == "right"
    by = table.text("by").among(("priority", "position"), "order") if "by" in table else "priority"
    ranks: list[frozenset[str] | None] = [None]
    if "find" in table:
        # A list inside the list, named or not, is one rank: the nearest of its members wins.
        groups = [frozenset(lexicon.expand(as_texts(item), item)) for item in as_items(table["find"])]
        ranks = [frozenset().union(*groups)] if by == "position" else [*groups]
    excluded = frozenset(lexicon.expand(table.texts("except"), table))
    return [_Search(from_right, rank, excluded, table.optional("function")) for rank in ranks]
