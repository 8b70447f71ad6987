"""Prints the speed table of docs/figures.md. Run it on a quiet machine, with the package installed.

    python benchmarks/speed.py [--data ../shared/data] [--repeats 3] [--enju]

B is the CPU time that NLTK's `Tree.fromstring` takes to read wsj-sample/trees.mrg 20 times over. Every
other figure is of a whole `parsebridge` process, start-up and writing included, and is the median of its
repeats. A virtual core's speed can change by half within a minute, so each job shares one core with a
running baseline and is divided by the B of just that time. Pinning to a core needs Linux.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

BASELINE = """
import select, sys, time
from nltk import Tree
lines = open(sys.argv[1], encoding="utf-8").readlines()
print("ready", flush=True)
start, passes = time.process_time(), 0
while not (passes and select.select([sys.stdin], [], [], 0)[0]):
    for line in lines:
        Tree.fromstring(line)
    passes += 1
print((time.process_time() - start) / passes)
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
    baseline: float = 0


def measure(*arguments: object) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, "-m", "parsebridge", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024)


def beside_baseline(trees: Path, *arguments: object) -> Cost:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        command = [sys.executable, "-c", BASELINE, str(trees)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as baseline:
            assert baseline.stdout is not None
            baseline.stdout.readline()
            cost = measure(*arguments)
            return cost._replace(baseline=COPIES * float(baseline.communicate()[0]))
    finally:
        os.sched_setaffinity(0, cores)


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
            **{target: (*convert, target, trees) for target in ("conll2007", "sd", "gr", "ud")},
            "parseval": ("score", "--scheme", "ptb", "--metric", "parseval", trees, shallow),
            "gr scoring": ("score", "--scheme", "gr-ne", gold, system),
            **{f"{n} tokens": (*convert, "gr", long_sentences(n, scratch / f"{n}.mrg")) for n in (50, 500)},
        }
        start_ups: dict[str, tuple[object, ...]] = {
            "help": ("--help",),
            **{f"one to {target}": (*convert, target, one) for target in ("conll2007", "sd", "gr")},
        }
        sample = data / "wsj-sample/trees.mrg"
        costs: dict[str, list[Cost]] = {job: [] for job in (*jobs, *start_ups)}
        speed_ups = []
        for _ in range(repeats):
            for job, arguments in jobs.items():
                costs[job].append(beside_baseline(sample, *arguments))
                for brief in start_ups:
                    costs[brief].append(measure(*start_ups[brief]))
            before, alone, after = (measure(*jobs["sd"], "--jobs", n).wall for n in (2, 1, 2))
            speed_ups.append(2 * alone / (before + after))
        costs["tenfold"] = [beside_baseline(sample, *convert, "sd", tenfold)]
        report(costs, speed_ups)
        if enju:
            xml = data / "enju/real/tanaka.xml"
            large = repeated(xml, 500_000_000 // xml.stat().st_size + 1, scratch / "large.xml")
            cost = measure("convert", "--from", "enju", "--to", "gr", large)
            print(f"| enju → gr, 500 MB | {cost.megabytes:.0f} MB, {cost.cpu:.0f} s |")


def report(costs: dict[str, list[Cost]], speed_ups: list[float]) -> None:
    def in_b(job: str) -> float:
        return median(cost.cpu / cost.baseline for cost in costs[job])

    def seconds(job: str) -> str:
        walls = [cost.wall for cost in costs[job]]
        return f"{median(walls):.2f} s (best {min(walls):.2f})"

    baselines = [cost.baseline for runs in costs.values() for cost in runs if cost.baseline]
    start_up = median(cost.cpu for cost in costs["one to gr"]) / median(baselines)
    # Both files hold as many tokens, so the one of long sentences has a tenth as many.
    long_to_short = 10 * (in_b("500 tokens") - start_up) / (in_b("50 tokens") - start_up)
    memory = ", ".join(f"{costs[job][0].megabytes:.0f} MB" for job in ("sd", "tenfold"))
    rows = [
        ("B", f"{min(baselines):.1f} to {max(baselines):.1f} s"),
        *((f"ptb → {name}", f"{in_b(name):.2f} B") for name in ("conll2007", "sd", "gr", "ud")),
        ("Parseval, 38,420 pairs", f"{in_b('parseval'):.2f} B"),
        ("GR scoring, 14,000 sentences", f"{in_b('gr scoring'):.2f} B"),
        ("ptb → sd, `--jobs 2`", f"{median(speed_ups):.2f} times one process"),
        ("ptb → sd, ten times the input", f"{in_b('tenfold') / in_b('sd'):.1f} times the time"),
        ("memory at most, for the input and for ten times it", memory),
        ("ptb → gr, 500 tokens against 50", f"{long_to_short:.1f} times the time"),
        ("`--help`", seconds("help")),
        *((f"one tree to {name}", seconds(f"one to {name}")) for name in ("conll2007", "sd", "gr")),
    ]
    print("| What | Measured |\n|---|---|")
    for what, measured in rows:
        print(f"| {what} | {measured} |")


if __name__ == "__main__":
    main()
