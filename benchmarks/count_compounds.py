"""Rebuilds rules/words/counted-compounds.yaml from the treebanks that bracket the inside of noun phrases.

python benchmarks/count_compounds.py ../shared/data > rules/words/counted-compounds.yaml
"""

import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import parsebridge

LEAST_COUNTS = {"masc/trees.mrg": 1, "craft/trees.mrg.gz": 8}
HEADER = """\
format: 1
name: counted-compounds
description: Two words that the treebanks mostly bracket together (NML) before another noun
# Written by benchmarks/count_compounds.py from MASC (Ide, Baker, Fellbaum, Fillmore and Passonneau 2008)
# and CRAFT (Verspoor, Cohen, Lanfranchi, Warner and others 2012).
lists:"""


def pairs(sentence: parsebridge.Sentence) -> Iterator[tuple[str, bool]]:
    """Each two words before a noun, and whether they make a phrase."""
    tokens = sentence.tokens
    for first, second, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        phrase, pair = first.parent, f"{first.word} {second.word}".lower()
        fits = first.tag in ("NN", "NNS", "JJ") and {second.tag, noun.tag} <= {"NN", "NNS"}
        if phrase and fits and phrase is second.parent and pair.isascii() and pair.replace(" ", "").isalpha():
            if phrase.category == "NML" and phrase is not noun.parent:
                yield pair, True
            elif phrase is noun.parent:
                yield pair, False


def main(data: Path) -> None:
    chosen = set()
    for name, least in LEAST_COUNTS.items():
        counts = Counter(found for tree in parsebridge.read(data / name, "ptb") for found in pairs(tree))
        chosen |= {
            pair for pair, _ in counts if counts[pair, True] >= max(least, 2 * counts[pair, False] + 1)
        }
    text = ", ".join(pair.replace(" ", "~") for pair in sorted(chosen))
    print(HEADER)
    print(textwrap.fill(f"  counted_compounds: [{text}]", 120, subsequent_indent="    ").replace("~", " "))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
