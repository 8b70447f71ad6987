"""Another package on the path, in a process of its own, as after an installation."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SCHEME = """format: 1
scheme: tiny
extends: dependencies
formats: [slashes]
metrics: [roots]
converter: neighbours
"""
RULES = """format: 1
from: tiny
to: dependencies
passes:
  - name: all
    rules:
      - {name: chain, match: a -next-> b, add: a =follows=> b}
"""


@pytest.fixture
def run(write, tmp_path):
    write("tiny.yaml", SCHEME)
    write("gold", "Dogs/2/subject bark/0/root\n\nRain/2/subject fell/0/root\n")
    paths = [str(Path(__file__).parent / "plugin"), *filter(None, [os.environ.get("PYTHONPATH")])]

    def in_a_process(line):
        command = [sys.executable, "-m", "parsebridge", *line.split(), "--rules", "tiny.yaml"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return in_a_process


def test_a_format_is_read_and_written(run, tmp_path):
    assert run("convert --from tiny --to tiny gold").stdout.strip() == (tmp_path / "gold").read_text().strip()


def test_a_metric_scores_in_workers_too(run, write):
    write("system", "Dogs/0/root bark/1/x\n\nRain/2/x fell/0/root\n")
    done = run("score --scheme tiny --json --jobs 2 gold system")
    assert json.loads(done.stdout)["scores"]["root_accuracy"]["value"] == 50


def test_a_converter_gives_rules_its_graph(run, write):
    write("chain.yaml", RULES)
    done = run("convert --from tiny --to dependencies --format sd --rules chain.yaml gold")
    assert "follows(Dogs-1, bark-2)" in done.stdout


def test_its_errors_have_file_and_line(run, write):
    write("bad", "Dogs/0/root\n\nRain\n")
    assert "bad:3: expected word/head/label" in run("convert --from tiny --to tiny bad").stderr


def test_an_entry_that_cannot_be_loaded_is_named(run):
    done = run("convert --from tiny --to tiny --input-format broken gold")
    assert done.returncode and "cannot be loaded from tiny_plugin:MISSING" in done.stderr
