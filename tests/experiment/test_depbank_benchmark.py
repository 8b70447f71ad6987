"""benchmarks/depbank-test.yaml, with the development sentences standing in for the test set."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

import parsebridge

BENCHMARK = Path(__file__).parents[2] / "benchmarks/depbank-test.yaml"


@pytest.fixture
def folder(shared, tmp_path):
    """The gold as distributed, and a WSJ folder that has each of its trees at the place its id names."""
    data, folder = shared / "data/depbank", tmp_path / "depbank-test"
    (folder / "wsj/23").mkdir(parents=True)
    shutil.copy(data / "dev.ne.rasp", folder / "gold.rasp")
    articles = defaultdict(dict)
    trees = (data / "dev.full.mrg").read_text().splitlines()
    for sentence, tree in zip(parsebridge.read(folder / "gold.rasp", "gr-ne"), trees, strict=True):
        article, _, place = sentence.id.partition(".")
        articles[article][int(place)] = tree
    for article, found in articles.items():
        lines = (found.get(place, "( (S (UH Filler)))") for place in range(1, max(found) + 1))
        (folder / f"wsj/23/{article}.mrg").write_text("\n".join(lines))
    return folder


def systems(cli, folder, text):
    (folder.parent / BENCHMARK.name).write_text(text.replace("resamples: 10000", "resamples: 100"))
    result = cli("run", folder.parent / BENCHMARK.name, "-o", folder.parent / "report")
    assert result.exit_code == 0, result.stderr
    return json.loads((folder.parent / "report/results.json").read_text())["schemes"]["gr-ne"]["systems"]


def test_the_gold_and_the_treebank_give_the_bounds(cli, folder, shared):
    bound = systems(cli, folder, BENCHMARK.read_text())["Gold trees direct"]["gold"]
    data = shared / "data/depbank"
    alone = parsebridge.upper_bound(data / "dev.full.mrg", data / "dev.ne.gr", "ptb", "gr-ne").to_json()
    assert (bound["scores"], bound["gold_id"]) == (alone["scores"], alone["gold_id"])


def test_every_parser_of_the_paper_has_its_row(cli, folder, shared):
    for name in ("reranked", "charniak", "stanford"):
        shutil.copy(
            shared / f"data/depbank/dev.{name.replace('stanford', 'charniak')}.mrg", folder / f"{name}.mrg"
        )
    shutil.copy(shared / "data/enju/model-labelled/depbank-dev.xml", folder / "enju.xml")
    shutil.copy(shared / "data/depbank/dev.ne.gr", folder / "rasp.txt")
    words = (shared / "data/depbank/dev.txt").read_text().splitlines()
    failures = ("<c> " + " ".join(f"{word}|NN|N" for word in line.split()) for line in words)
    (folder / "candc.txt").write_text("\n\n".join(failures))
    found = systems(cli, folder, BENCHMARK.read_text().replace("  # - {", "  - {"))
    assert len(found) == 8
    for side in ("gold", "auto"):
        scores = found["C&J parser"][side]["scores"]
        assert all(
            {"precision", "recall", "f1"} <= scores[table].keys() for table in ("leaf", "micro", "macro")
        )
    assert found["RASP"]["auto"]["scores"]["micro"]["f1"] == 100
    assert found["C&C parser"]["auto"]["route"] == ["gr-candc", "gr", "gr-ne"]
