"""Prints the accuracy tables of docs/figures.md.

    python benchmarks/accuracy.py [--data ../shared/data]

Every fourth sentence of each set was kept aside while the rules were written.
"""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click

import parsebridge
from parsebridge import Sentence

Pairs = list[tuple[Sentence, Sentence]]
PARTS: dict[str, Callable[[int], bool]] = {
    "Tuned on": lambda number: number % 4 != 0,
    "Kept aside": lambda number: number % 4 == 0,
    "All": lambda number: True,
}


def scored(scheme: str, name: str, pairs: Pairs, **settings: Any) -> float:
    gold, system = zip(*pairs, strict=True)
    scores = parsebridge.score(gold, system, scheme, **settings).to_json()["scores"]
    return float(scores[name]["value"])


def las_where_labelled(pairs: Pairs) -> float:
    """LAS on the tokens to which the reference gives a label other than `dep`."""
    hits = [
        (wanted.label, wanted.head.index) == (given.label, given.head.index)
        for gold, system in pairs
        for wanted, given in zip(gold.edges, system.edges, strict=True)
        if wanted.label != "dep"
    ]
    return 100 * sum(hits) / len(hits)


def row(title: str, figure: Callable[[Pairs], float], pairs: Pairs) -> None:
    figures = (figure([pair for n, pair in enumerate(pairs, 1) if keep(n)]) for keep in PARTS.values())
    print(f"| {title} | " + " | ".join(f"{value:.2f}" for value in figures) + " |", flush=True)


def heading(title: str) -> None:
    print(f"\n| {title} | {' | '.join(PARTS)} |\n|---|--:|--:|--:|")


def unlabelled_trees(path: Path) -> Iterator[Sentence]:
    """NLTK's three columns: word, tag and head."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = [line.split("\t") for line in block.split("\n")]
        text = "".join(f"{n}\t{w}\t_\t{t}\t{t}\t_\t{h}\tdep\t_\t_\n" for n, (w, t, h) in enumerate(lines, 1))
        yield from parsebridge.read_text(text, "yamada")


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared/data")
def main(data: Path) -> None:
    warnings.simplefilter("ignore", parsebridge.ParsebridgeWarning)

    def find(name: str) -> Path:
        return data / name if (data / name).exists() else data / f"{name}.gz"

    def paired(route: str, source_file: str, gold_file: str) -> Pairs:
        source, *via, target = route.split(" → ")
        system = list(parsebridge.convert(find(source_file), source, target, via=via))
        return list(zip(islice(parsebridge.read(find(gold_file), target), len(system)), system, strict=True))

    heading("Against DepBank's GRs")
    for route, source_file, names in (
        ("ptb → gr-ne", "depbank/dev.shallow.mrg", ("micro", "macro", "leaf", "subtypes")),
        ("ptb → gr-ne", "depbank/dev.full.mrg", ("micro",)),
        ("ptb → gr", "depbank/dev.shallow.mrg", ("micro",)),
        ("ptb → sd → gr-ne", "depbank/dev.shallow.mrg", ("micro", "macro", "subtypes")),
        ("sd → gr-ne", "depbank/dev.sd-collapsed.sd", ("micro",)),
        ("ud → gr-ne", "depbank/dev.ud.conllu", ("micro",)),
        ("enju → gr-ne", "enju/model-labelled/depbank-dev.xml", ("micro", "macro")),
    ):
        target = route.split()[-1]
        pairs = paired(route, source_file, "depbank/dev.gr" if target == "gr" else "depbank/dev.ne.gr")
        for name in names:
            row(f"{route}, `{Path(source_file).name}`, {name}", partial(scored, target, name), pairs)

    heading("Against other converters")
    for route, source_file, gold_file, name in (
        ("ptb → sd-basic", "wsj-sample/shallow.mrg", "wsj-sample/sd-basic.conllx", "las"),
        ("ptb → sd", "wsj-sample/shallow.mrg", "wsj-sample/sd-collapsed.sd", "labelled"),
        ("ptb → sd-ccprocessed", "wsj-sample/shallow.mrg", "wsj-sample/sd-ccprocessed.sd", "labelled"),
        (
            "enju → sd",
            "enju/model-labelled/wsj-sample-first1200.xml",
            "wsj-sample/sd-collapsed.sd",
            "labelled",
        ),
        *(
            (f"ptb → {scheme}", f"{corpus}/trees.mrg", f"{corpus}/{scheme}.conllx", "las")
            for corpus in ("wsj-sample", "masc")
            for scheme in ("conll2007", "conll2008")
        ),
    ):
        title = f"{route}, {Path(gold_file).parent}, {'LAS' if name == 'las' else 'F'}"
        row(title, partial(scored, route.split()[-1], name), paired(route, source_file, gold_file))
    for corpus in ("craft", "masc"):
        pairs = paired("ptb → sd-basic", f"{corpus}/shallow.mrg", f"{corpus}/sd-basic.conllx")
        row(f"ptb → sd-basic, {corpus}, LAS without the reference's `dep`", las_where_labelled, pairs)
    trees = find("wsj-sample/shallow.mrg")
    heads = unlabelled_trees(find("wsj-sample/nltk-heads.dp"))
    pairs = list(zip(heads, parsebridge.convert(trees, "ptb", "yamada"), strict=True))
    row("ptb → yamada, wsj-sample, heads", partial(scored, "yamada", "uas"), pairs)

    heading("Universal Dependencies")
    direct, round_trip = (parsebridge.convert(trees, "ptb", "sd-basic", via=via) for via in ((), ("ud",)))
    pairs = list(zip(direct, round_trip, strict=True))
    row(
        "ptb → ud → sd-basic against ptb → sd-basic, wsj-sample, LAS",
        partial(scored, "sd-basic", "las"),
        pairs,
    )


if __name__ == "__main__":
    main()
