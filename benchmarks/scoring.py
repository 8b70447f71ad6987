"""Prints the scoring speeds of docs/figures.md, and checks the counts as it goes.

    python benchmarks/scoring.py [--data ../shared/data] [--system OWN_TOKENS_ON_GUM.conllu]

`--system` is any parser's CoNLL-U for GUM's raw text. The default is CoreNLP's conversion of GUM's trees.
Times are CPU time within this process, and the median of the repeats, which take turns.
"""

import gzip
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import click
from udtools import udeval  # type: ignore[import-untyped]

import parsebridge
from parsebridge.scoring.result import Result

COPIES = 5
BATCH = 32

Counted = dict[str, tuple[object, ...]]


def counted(result: Result) -> Counted:
    return {name: (score.correct, score.gold, score.system) for name, score in result.scores.items()}


def official(gold: Path, system: Path) -> Counted:
    scores = udeval.evaluate(*(udeval.load_conllu_file(str(path), {}) for path in (gold, system)))
    return {name.lower(): (one.correct, one.gold_total, one.system_total) for name, one in scores.items()}


def race(title: str, ours: Callable[[], Counted], other: Callable[[], Counted], repeats: int) -> None:
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(repeats):
        results = []
        for job, seconds in zip((ours, other), times, strict=True):
            start = time.process_time()
            results.append(job())
            seconds.append(time.process_time() - start)
        if results[0] != results[1]:
            raise click.ClickException(f"{title}: the counts differ: {results}")
    first, second = map(median, times)
    print(f"| {title} | {first:.2f} s against {second:.2f} s | all {len(results[0])} scores equal |")


def columns(path: Path) -> list[tuple[list[str], list[int], list[str]]]:
    return [
        ([e.dependent.word for e in edges], [e.head.index for e in edges], [e.label for e in edges])
        for edges in (sentence.edges for sentence in parsebridge.read(path, "ud"))
    ]


def in_batches(*sides: list[tuple[list[str], list[int], list[str]]]) -> Counted:
    scorer = parsebridge.Scorer("ud")
    for start in range(0, len(sides[0]), BATCH):
        gold, system = (
            [parsebridge.from_heads(*one) for one in side[start : start + BATCH]] for side in sides
        )
        scorer.update(gold, system)
    return counted(scorer.result())


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared/data")
@click.option("--system", type=click.Path(exists=True, path_type=Path))
@click.option("--repeats", default=5)
def main(data: Path, system: Path | None, repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        gold, parsed, ewt, slips = (Path(name) / f"{stem}.conllu" for stem in ("gold", "own", "ewt", "slips"))
        gold.write_bytes(gzip.decompress((data / "gum/gold.conllu.gz").read_bytes()) * COPIES)
        parsed.write_bytes((system or data / "gum/ud.conllu").read_bytes() * COPIES)
        race(
            "conll18 with `--align` against `udeval`",
            lambda: counted(parsebridge.score(gold, parsed, "ud", metrics=["conll18"], align=True)),
            lambda: official(gold, parsed),
            repeats,
        )
        ewt.write_bytes(gzip.decompress((data / "ewt/gold.conllu.gz").read_bytes()))
        slips.write_bytes(ewt.read_bytes().replace(b"\tobl\t", b"\tnmod\t"))
        sides = columns(ewt), columns(slips)
        race(
            f"EWT from heads and labels, in batches of {BATCH}, against the files",
            lambda: in_batches(*sides),
            lambda: counted(parsebridge.score(ewt, slips, "ud")),
            repeats,
        )


if __name__ == "__main__":
    main()
