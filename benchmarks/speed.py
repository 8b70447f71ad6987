"""Prints the speed table of docs/figures.md. Run it on a quiet machine, with the package installed.

    python benchmarks/speed.py [--data ../shared/data] [--repeats 3] [--enju]

B is the CPU time that NLTK's `Tree.fromstring` takes to read wsj-sample/trees.mrg 20 times over. Every
other figure is of a whole `parsebridge` process, start-up and writing included. Each is the best of its
repeats, which take turns so that all meet the same machine.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click

BASELINE = """
import sys, time
from nltk import Tree
lines = open(sys.argv[1], encoding="utf-8").readlines()
start = time.process_time()
for line in lines:
    Tree.fromstring(line)
print(time.process_time() - start)
"""
COPIES = 20
LONG_SENTENCES = 100
CLAUSE = (
    "(S (NP (DT the) (JJ old) (NN firm)) (VP (VBD sold) (NP (NP (NNS cars)) (PP (IN in) (NP (NNP May)))) "
    "(SBAR (IN because) {})) (, ,))"
)


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def measure(*arguments: object) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, "-m", "parsebridge", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024)


def repeated(source: Path, copies: int, target: Path) -> Path:
    text = source.read_text(encoding="utf-8")
    with target.open("w", encoding="utf-8") as stream:
        stream.writelines([text] * copies)
    return target


def renumbered(source: Path, copies: int, target: Path) -> Path:
    """A GR file many times over, with its sentence numbers running on."""
    bodies = re.split(r"(?m)^\d+\s*$", source.read_text(encoding="utf-8"))[1:] * copies
    target.write_text("".join(f"{number}{body}" for number, body in enumerate(bodies, 1)), encoding="utf-8")
    return target


def long_sentences(tokens: int, target: Path) -> Path:
    """Coordinated clauses, nested five deep."""
    nested = "(NP (PRP it))"
    for _ in range(5):
        nested = CLAUSE.format(nested)
    clauses = " (CC and) ".join([nested] * (tokens // 47))
    padding = " (RB too)" * (tokens - len(re.findall(r"[^\s()]\)", clauses)))
    target.write_text(f"(S {clauses}{padding})\n" * LONG_SENTENCES * (5_000 // tokens), encoding="utf-8")
    return target


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared/data")
@click.option("--repeats", default=3)
@click.option("--enju", is_flag=True, help="Also convert 500 MB of Enju XML, which takes minutes.")
def main(data: Path, repeats: int, enju: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        trees = repeated(data / "wsj-sample/trees.mrg", COPIES, scratch / "trees.mrg")
        shallow = repeated(data / "wsj-sample/shallow.mrg", COPIES, scratch / "shallow.mrg")
        tenfold = repeated(data / "wsj-sample/trees.mrg", 10 * COPIES, scratch / "tenfold.mrg")
        gold = renumbered(data / "depbank/dev.ne.gr", 100, scratch / "gold.gr")
        system = renumbered(data.parent / "reference/gr/dev.mixed.gr", 100, scratch / "system.gr")
        one = scratch / "one.mrg"
        one.write_text(trees.read_text(encoding="utf-8").partition("\n")[0], encoding="utf-8")
        convert = ("convert", "--from", "ptb", "--to")
        jobs: dict[str, tuple[object, ...]] = {
            **{target: (*convert, target, trees) for target in ("conll2007", "sd", "gr")},
            "parseval": ("score", "--scheme", "ptb", "--metric", "parseval", trees, shallow),
            "gr scoring": ("score", "--scheme", "gr-ne", gold, system),
            "two jobs": (*convert, "sd", "--jobs", 2, trees),
            **{f"{n} tokens": (*convert, "gr", long_sentences(n, scratch / f"{n}.mrg")) for n in (50, 500)},
        }
        start_ups: dict[str, tuple[object, ...]] = {
            "help": ("--help",),
            **{f"one to {target}": (*convert, target, one) for target in ("conll2007", "sd", "gr")},
        }
        baselines = []
        costs: dict[str, list[Cost]] = {job: [] for job in (*jobs, *start_ups)}
        for _ in range(repeats):
            baselines.append(float(subprocess.check_output([sys.executable, "-c", BASELINE, trees])))
            for job, arguments in jobs.items():
                costs[job].append(measure(*arguments))
                for brief in start_ups:  # too short to even out the machine's noise, so timed often
                    costs[brief].append(measure(*start_ups[brief]))
        best = {job: Cost(*map(min, zip(*runs, strict=True))) for job, runs in costs.items()}
        report(min(baselines), best, measure(*convert, "sd", tenfold))
        if enju:
            xml = data / "enju/real/tanaka.xml"
            large = repeated(xml, 500_000_000 // xml.stat().st_size + 1, scratch / "large.xml")
            cost = measure("convert", "--from", "enju", "--to", "gr", large)
            print(f"| enju → gr, 500 MB | {cost.megabytes:.0f} MB, {cost.cpu:.0f} s |")


def report(baseline: float, best: dict[str, Cost], tenfold: Cost) -> None:
    start_up = best["one to gr"].cpu
    # Both files hold as many tokens, so the one of long sentences has a tenth as many.
    long_to_short = 10 * (best["500 tokens"].cpu - start_up) / (best["50 tokens"].cpu - start_up)
    one_tree = ", ".join(f"{best[f'one to {target}'].wall:.2f} s" for target in ("conll2007", "sd", "gr"))
    rows = [
        ("B", f"{baseline:.2f} s"),
        *((f"ptb → {name}", f"{best[name].cpu / baseline:.2f} B") for name in ("conll2007", "sd", "gr")),
        ("Parseval, 38,420 pairs", f"{best['parseval'].cpu / baseline:.2f} B"),
        ("GR scoring, 14,000 sentences", f"{best['gr scoring'].cpu / baseline:.2f} B"),
        ("ptb → sd, `--jobs 2`", f"{best['sd'].wall / best['two jobs'].wall:.2f} times one process"),
        ("ptb → sd, ten times the input", f"{tenfold.cpu / best['sd'].cpu:.1f} times the time"),
        (
            "memory, for the input and for ten times it",
            f"{best['sd'].megabytes:.0f} MB, {tenfold.megabytes:.0f} MB",
        ),
        ("ptb → gr, 500 tokens against 50", f"{long_to_short:.1f} times the time"),
        ("`--help`", f"{best['help'].wall:.2f} s"),
        ("one tree to conll2007, sd, gr", one_tree),
    ]
    print("| What | Measured |\n|---|---|")
    for what, measured in rows:
        print(f"| {what} | {measured} |")


if __name__ == "__main__":
    main()
