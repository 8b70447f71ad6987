"""A package that adds a format, a converter and a metric, with public names alone."""

from itertools import pairwise

from parsebridge import Edge, from_heads
from parsebridge.plugins import ROOT, Converter, Format, Measure, Metric, blocks


def parse(record, scheme, diagnostics):
    """`Dogs/2/subject bark/0/root`"""
    rows = [item.split("/") for item in record.text.split()]
    if any(len(row) != 3 for row in rows):
        raise record.error("expected word/head/label")
    words, heads, labels = zip(*rows, strict=True)
    return from_heads(words, map(int, heads), labels)


def writer(scheme):
    def write(sentence, number):
        return " ".join(f"{e.dependent.word}/{e.head.index}/{e.label}" for e in sentence.edges) + "\n\n"

    return write


def link_neighbours(sentence, reading, diagnostics):
    edges = [Edge("next", left, right) for left, right in pairwise(sentence.tokens)]
    return reading.graph(sentence.tokens, edges)


class Roots(Metric):
    name = "roots"
    shapes = ("tree",)
    measures = (Measure("root_accuracy", "accuracy"),)

    def count(self, pair, counts):
        gold, system = (
            {e.dependent.index for e in side.edges if e.head is ROOT} for side in (pair.gold, pair.system)
        )
        counts.add("root_accuracy", int(gold == system), 1)


SLASHES = Format(blocks, parse, writer)
NEIGHBOURS = Converter(link_neighbours, shapes=("tree",))
