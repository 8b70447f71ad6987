"""The paths by which a repair can lead a dependent to a new head, which its rule calls `other`."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parsebridge.engine.runtime import axes
from parsebridge.model.nodes import NO_POSITION
from parsebridge.workbench.learning.facts import Facts, Numbers
from parsebridge.workbench.learning.forest import ROOT_NODE, Forest

TO_BRANCH = "dependent top branch"
TO_PHRASE = "branch parent phrase"
_FARTHEST = 8


class Way(NamedTuple):
    clauses: tuple[str, ...]
    wording: str
    nodes: Numbers
    """For each word, the nodes that the clauses reach, in the order in which the engine meets them."""
    keys: Facts | None = None
    """The one fact about each node that stands for `{}`. The first node that has it counts."""

    def ends(self, key: int) -> Numbers:
        """For each word, the node that the way leads to; 0 if there is none."""
        if self.keys is None:
            return self.nodes[:, 0]
        fits = self.keys.rows[self.nodes, 0] == key
        return np.where(fits.any(axis=1), self.nodes[np.arange(len(fits)), fits.argmax(axis=1)], 0)

    def hits(self, words: Numbers, wanted: Numbers, head_words: Numbers) -> tuple[Numbers, Numbers]:
        """The words that some key leads to their wanted heads, and those keys."""
        nodes = self.nodes[words]
        rows, columns = np.nonzero(head_words[nodes] == wanted[:, None])
        if self.keys is None:
            return words[rows], np.zeros_like(rows)
        keys = self.keys.rows[nodes[rows], 0]
        own = keys[np.arange(len(rows)), columns]
        is_first = ((keys == own[:, None]).argmax(axis=1) == columns) & (own > 0)
        return words[rows[is_first]], own[is_first].astype(np.intp)


def _chain(start: Numbers, step: Numbers, length: int = _FARTHEST) -> Numbers:
    columns = [step[start]]
    while len(columns) < length:
        columns.append(step[columns[-1]])
    return np.stack(columns, axis=1, dtype=np.int32)


def tree_ways(forest: Forest) -> Iterator[Way]:
    """Those through the tree and the words, which no repair changes."""
    branch, phrase = forest.top, forest.parent[forest.top]
    for step, side, end, sister, word, outermost in (
        ("previous", "earlier", "first", forest.previous, forest.previous_word, forest.first),
        ("next", "later", "last", forest.next, forest.next_word, forest.last),
    ):
        sisters = _chain(branch, sister)
        yield Way((TO_BRANCH, f"branch {step} other"), f"its {step} sister", sisters[:, :1])
        yield Way((f"dependent {step}-word other",), f"the {step} word", word[:, None])
        yield Way((TO_BRANCH, f"branch {step} _ {step} other"), f"its {step} sister but one", sisters[:, 1:2])
        yield Way((TO_BRANCH, TO_PHRASE, f"phrase {end} other"), f"its {end} sister", outermost[phrase, None])
        yield Way(
            (TO_BRANCH, TO_PHRASE, f"phrase {step} other"),
            f"its phrase's {step} sister",
            sister[phrase, None],
        )
        yield Way(
            (TO_BRANCH, f"branch {step}+ other[{{}}]"),
            f"the nearest {side} sister that is {{}}",
            sisters,
            forest.category,
        )
        clauses = TO_BRANCH, f"branch {step}+ other <={{}}= _"
        yield Way(clauses, f"the nearest {side} sister attached as {{}}", forest.word[sisters], forest.label)
        clauses_by_word = (f"dependent {step}-word+ other <={{}}= _",)
        yield Way(
            clauses_by_word,
            f"the nearest {side} word attached as {{}}",
            _chain(forest.itself, word),
            forest.label,
        )
    holders = np.zeros((forest.size, 1), np.intp)
    for at in forest.words.tolist():
        for gap in axes.traces(forest.graphs[forest.sentence[at]], forest.nodes[branch[at]])[:1]:
            while gap.head_word.index == NO_POSITION and gap.parent:
                gap = gap.parent
            holders[at] = forest.number[gap]
    yield Way((TO_BRANCH, "branch trace _ parent+ other <=*= _"), "the phrase that holds its trace", holders)


def edge_ways(forest: Forest, root: str) -> Iterator[Way]:
    """Those along the edges as they are now. `root` is the label of the root edge."""
    above = np.where(forest.governor == ROOT_NODE, 0, forest.governor)
    up, ancestors = f"<=!{root}=" if root else "<=*=", _chain(above, above, 4)
    yield Way((f"head {up} other",), "its head's head", ancestors[:, :1])
    yield Way((f"head <=*= _ {up} other",), "the head of its head's head", ancestors[:, 1:2])
    yield Way(("head <=*=+ other <={}= _",), "the nearest {} above its head", ancestors, forest.label)
    for step, word in (("previous", forest.previous_word), ("next", forest.next_word)):
        yield Way((f"dependent {step}-word _ {up} other",), f"the head of the {step} word", above[word, None])
    sisters = forest.governed[above]
    yield Way(
        ("head ={}=> other",), "its head's {}", sisters * (sisters != forest.itself[:, None]), forest.label
    )
