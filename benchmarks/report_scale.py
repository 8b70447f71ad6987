"""How big and how quick is the page for 5 systems, in GR, SD and Parseval, and what does the run cost?

    python benchmarks/report_scale.py [SENTENCES]

DepBank's development sentences are repeated to that length. Needs ../shared, Playwright and `chromium`.
"""

import resource
import shutil
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from parsebridge.formats.files import read, writer
from parsebridge.rulebook.catalog import Catalog

DEPBANK = Path(__file__).resolve().parents[2] / "shared" / "data" / "depbank"
SENTENCES = int(sys.argv[1]) if sys.argv[1:] else 2500
OUTPUTS = ("dev.charniak.mrg", "dev.reranked.mrg")


def prepare(folder: Path) -> Path:
    for name in ("dev.ne.gr", "dev.shallow.mrg", *OUTPUTS):
        scheme = Catalog().scheme("gr" if name.endswith(".gr") else "ptb")
        write, sentences = writer(scheme.name, scheme), list(read(DEPBANK / name, scheme))
        repeated = enumerate(islice(cycle(sentences), SENTENCES), 1)
        (folder / name).write_text("".join(write(s, number) for number, s in repeated), encoding="utf-8")
    lines = [
        "format: 1",
        "gold: {gr-ne: dev.ne.gr, sd: {path: dev.shallow.mrg, from: ptb}, ptb: dev.shallow.mrg}",
        "systems:",
    ]
    for number, output in enumerate(islice(cycle(OUTPUTS), 5)):
        # A file of its own for each system, so that none shares another's part of the page.
        shutil.copy(folder / output, folder / f"{number}.mrg")
        lines.append(f"  - {{name: parser {number}, framework: ptb, output: {number}.mrg, via: sd}}")
    (folder / "experiment.yaml").write_text("\n".join(lines), encoding="utf-8")
    return folder / "experiment.yaml"


def main() -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        command = [Path(sys.executable).with_name("parsebridge"), "run", prepare(folder), "-o", folder]
        subprocess.run(command, check=True, capture_output=True)
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"run: {used.ru_utime + used.ru_stime:.0f} s of CPU, {used.ru_maxrss / 1024:.0f} MB")
        print(f"page: {(folder / 'report.html').stat().st_size / 1e6:.1f} MB")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto((folder / "report.html").as_uri())
        page.wait_for_selector(".sentence")
        print(f"first sentences drawn: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
