"""Mutation fuzzing of the readers: nothing but ParsebridgeError may escape, and nothing may be slow.

    python benchmarks/fuzz.py [--runs N] [--seed N] [FORMAT...]

Whatever is read must also survive jsonl unchanged. Exits 1 and prints the input of each kind of find.
"""

import argparse
import random
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from parsebridge.engine.catalog import Catalog
from parsebridge.formats.files import FORMAT_NAMES, WRITABLE_FORMATS, read, read_text, writer
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import ParsebridgeError
from parsebridge.model.scheme import Scheme

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "formats" / "samples"
SCHEMES = {"ptb": "ptb", "jsonl": "ptb", "sd": "sd", "conllx": "sd-basic", "conllu": "sd-basic"}
SCHEMES |= dict.fromkeys(("gr", "depbank", "rasp", "candc"), "gr")
SCHEMES |= dict.fromkeys(("enju", "enju-standoff"), "enju")
SLOW_SECONDS = 1.0
FRAGMENTS = [
    *(text.encode() for text in "()<>[]{}\"'\\|;#_-=:,/& \t\n\r\f\x1c0\u00b2\u0663\u00a0\u2028\ufeff"),
    *b"() (()) -1 -NONE- null true 1e999 [] {} \\ud800 <!-- --> <![CDATA[ &#0; <?x?> <c> ROOT-0".split(),
    *(b"\n\n", b"\xff", b"\0", b"<sentence>", b"</sentence>", b"</cons>", b' xmlns="x"', b"<!DOCTYPE x>"),
]


def mutate(data: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 3, 8))):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice((0, 0, 1, 1, 2, 5, 30, 200))
        elsewhere = rng.randrange(len(data) + 1)
        filling = rng.choice((b"", rng.choice(FRAGMENTS), data[elsewhere : elsewhere + rng.randrange(60)]))
        if rng.random() < 0.01:
            filling = (filling[:4] or b"9") * 20_000
        data = data[:start] + filling + (b"" if rng.random() < 0.03 else data[end:])
    return data


def exercise(path: Path, scheme: Scheme, format: str | None) -> None:
    sentences = []
    with suppress(ParsebridgeError):
        for sentence in read(path, scheme, format, keep_going=True, diagnostics=Diagnostics()):
            sentences.append(sentence)
    as_jsonl = writer("jsonl", scheme)
    for sentence in sentences[:20]:
        line = as_jsonl(sentence, 1)
        assert [as_jsonl(again, 1) for again in read_text(line, scheme)] == [line], "jsonl lost something"
        for name in WRITABLE_FORMATS:
            with suppress(ParsebridgeError):
                writer(name, scheme)(sentence, 1).encode()


def fuzz(format: str, runs: int, seed: int, folder: Path) -> int:
    scheme = Catalog().scheme(SCHEMES[format])
    sample = (SAMPLES / f"sample.{format}").read_bytes()
    rng = random.Random(f"{format} {seed}")
    path = folder / "sample.input"
    finds = set()
    for run in range(runs):
        data = mutate(sample, rng)
        path.write_bytes(data)
        began = time.process_time()
        try:
            exercise(path, scheme, rng.choice((format, None)))
            assert time.process_time() - began < SLOW_SECONDS, "slow"
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := (place.filename, place.lineno)) not in finds:
                finds.add(kind)
                print(f"{format}, run {run}: {error!r} at {place.filename}:{place.lineno}\n{data[:1500]!r}")
    print(f"{format}: {runs} runs, {len(finds)} finds")
    return len(finds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=FORMAT_NAMES)
    parser.add_argument("--runs", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(SAMPLES / "sample.txt", folder)
        return int(sum(fuzz(name, options.runs, options.seed, Path(folder)) for name in options.formats) > 0)


if __name__ == "__main__":
    sys.exit(main())
