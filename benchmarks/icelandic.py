"""Prints the Icelandic table of docs/figures.md.

    python benchmarks/icelandic.py [--data ../shared/data]

Every fourth document was kept aside while the rules were written.
"""

import csv
import warnings
from collections.abc import Callable
from pathlib import Path

import click

import parsebridge
from parsebridge import Sentence

PARTS: dict[str, Callable[[int], bool]] = {
    "Tuned on": lambda document: document % 4 != 0,
    "Kept aside": lambda document: document % 4 == 0,
    "All": lambda document: True,
}


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared/data")
def main(data: Path) -> None:
    warnings.simplefilter("ignore", parsebridge.ParsebridgeWarning)
    folder = data / "icelandic"
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        documents = [row for row in csv.DictReader(index, delimiter="\t") if row["set"] == "dev"]

    def part(name: str, scheme: str, size: str, keep: Callable[[int], bool]) -> list[Sentence]:
        numbers = [number for number, row in enumerate(documents, 1) for _ in range(int(row[size]))]
        return [
            one
            for number, one in zip(numbers, parsebridge.read(folder / name, scheme), strict=True)
            if keep(number)
        ]

    print("| Against the corrected gold | " + " | ".join(PARTS) + " |\n|---|--:|--:|--:|")
    rows: dict[str, list[float]] = {}
    for keep in PARTS.values():
        gold, trees = part("dev.conllu", "ud", "sentences", keep), part("dev.psd", "icepahc", "trees", keep)
        result = parsebridge.upper_bound(
            trees, gold, "icepahc", "ud", metrics=["conll18"], align=True, keep_going=True
        )
        for name in ("LAS", "UAS", "UPOS", "Lemmas", "Sentences"):
            rows.setdefault(f"icepahc → ud, {name}", []).append(result.scores[name.lower()].value)
    for title, figures in rows.items():
        print(f"| {title} | " + " | ".join(f"{value:.2f}" for value in figures) + " |")


if __name__ == "__main__":
    main()
