"""Rebuilds rules/words/framed-prepositions.yaml from the frame files of PropBank.

python benchmarks/frame_prepositions.py NLTK_DATA/corpora > rules/words/framed-prepositions.yaml

Only the lexicon is read. PropBank's annotation covers DepBank's test sentences, so it is left alone.
"""

import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

# "of", "to", "from" and their like are complements of any verb; "by" marks the agent of a passive.
PREPOSITIONS = {"against", "as", "at", "for", "in", "on", "over", "through", "under", "with"}
HEADER = """\
format: 1
name: framed-prepositions
description: Verbs with the prepositions that mark a core argument in their PropBank frames
# Written by benchmarks/frame_prepositions.py from the frame files of PropBank 1
# (Palmer, Gildea and Kingsbury 2005).
lists:"""
Pair = tuple[str, str]


def roots(folder: Path) -> Iterator[etree._Element]:
    parser = etree.XMLParser(resolve_entities=False, recover=True)
    return (etree.parse(str(path), parser).getroot() for path in sorted(folder.glob("*.xml")))


def propbank(folder: Path) -> Iterator[Pair]:
    for root in roots(folder):
        for predicate in root.iter("predicate"):
            verb = predicate.get("lemma", "")
            for argument in predicate.iter("arg"):
                if argument.get("n", "").isdigit():
                    yield verb, argument.get("f", "").lower()


def main(corpora: Path) -> None:
    pairs = set(propbank(corpora / "propbank/frames"))
    chosen = sorted((p, v) for v, p in pairs if p in PREPOSITIONS and v.isalpha() and v not in ("be", "have"))
    text = ", ".join(f"{verb}~{preposition}" for preposition, verb in chosen)
    print(HEADER)
    lines = textwrap.fill(f"  framed_verb_prepositions: [{text}]", 120, subsequent_indent="    ")
    print(lines.replace("~", " "))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
