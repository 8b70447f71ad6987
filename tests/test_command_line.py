"""What all commands owe the user's files."""

import signal
import subprocess
import sys
import time

import pytest

TREE = "(S (NP-SBJ (PRP We)) (VP (VBP go)))\n"
CONVERT = "convert", "--from", "ptb", "--to", "sd"


@pytest.mark.parametrize(
    "command",
    [
        (*CONVERT, "-o"),
        ("tags", "apply", "-o"),
        ("tags", "train", "-o"),
        ("upper-bound", "--from", "ptb", "--to", "sd", "gold.sd", "--html"),
    ],
)
def test_an_input_is_never_overwritten(cli, write, command):
    trees = write("trees.mrg", TREE)
    result = cli(*command, trees, trees)
    assert result.exit_code == 2 and "is an input" in result.stderr and trees.read_text() == TREE


def test_an_input_without_sentences_is_noted(cli):
    result = cli(*CONVERT, "-", stdin="# nothing\n")
    assert (result.exit_code, result.stdout) == (0, "") and "no sentence" in result.stderr


def test_tags_score_suggests_no_option_that_it_lacks(cli, write):
    result = cli("tags", "score", write("gold.mrg", TREE), write("system.mrg", "(S (VB go))"))
    assert "same tokens" in result.stderr and "--align" not in result.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_termination_leaves_no_draft_and_no_worker(write, tmp_path, jobs):
    trees, output = write("trees.mrg", TREE * 500_000), write("out/trees.sd", "earlier")
    command = [sys.executable, "-m", "parsebridge", *CONVERT, "--jobs", jobs, trees, "-o", output]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=tmp_path) as process:
        while process.poll() is None and not any(p.stat().st_size for p in output.parent.glob(".*.part")):
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)
        _, errors = process.communicate(timeout=30)  # a surviving worker would hold the pipe open
    assert (process.returncode, errors) == (143, b"")
    assert list(output.parent.iterdir()) == [output] and output.read_text() == "earlier"
