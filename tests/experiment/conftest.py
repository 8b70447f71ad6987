import json

import pytest

RULES = """\
format: 1
name: tiny
from: sd
to: gr
unmatched: drop
passes:
  - name: all
    rules:
      - {name: subject, why: Subjects stay., match: v -nsubj-> n, add: v =ncsubj=> n}
      - {name: object, why: Objects stay., match: v -dobj|pobj-> n, add: v =dobj=> n}
      - {name: modifier, why: All prepositions modify., match: v -prep-> p, add: v =ncmod=> p}
      - {name: argument, why: A label that no treebank has., match: v -iobj-> p, add: v =iobj=> p}
"""
GOLD = """\
1
(ncsubj relies Kim _)
(iobj relies on)
(dobj on Lee)

2
(ncsubj sees Lee _)
(dobj sees </script>)

3
(ncsubj looks Ann _)
(iobj looks at)
(dobj at Bo)
"""
TREEBANK = """\
nsubj(relies-2, Kim-1)
prep(relies-2, on-3)
pobj(on-3, Lee-4)

nsubj(sees-2, Lee-1)
dobj(sees-2, </script>-3)

nsubj(looks-2, Ann-1)
prep(looks-2, at-3)
pobj(at-3, Bo-4)
"""
# One parser error in sentence 2, and a lucky hit in sentence 3.
OUTPUT = TREEBANK.replace("dobj(sees", "nsubj(sees").replace("prep(looks", "iobj(looks")
EXPERIMENT = """\
format: 1
title: <b>Tiny</b> & true
rules: [tiny.yaml]
gold:
  gr: gold.gr
  sd: treebank.sd
systems:
  - {name: "=1+1", framework: sd, output: output.sd}
  - {name: "50%_&</script>", framework: sd, output: output.sd}
  - {name: chain, framework: sd, treebank: treebank.sd}
groups:
  genre: {index: index.tsv}
  length: {length: [3]}
"""


@pytest.fixture
def experiment(write):
    """A study small enough to check by eye, with rules of its own."""
    write("tiny.yaml", RULES)
    write("gold.gr", GOLD)
    write("treebank.sd", TREEBANK)
    write("output.sd", OUTPUT)
    write("index.tsv", "line\tgenre\n1\tnews\n2\tfiction\n3\tnews\n")
    return write("experiment.yaml", EXPERIMENT)


@pytest.fixture
def run(cli, tmp_path):
    def results_of(path, *options, folder="out"):
        outcome = cli("run", path, "-o", tmp_path / folder, *options)
        assert outcome.exit_code == 0, outcome.stderr
        return json.loads((tmp_path / folder / "results.json").read_text(encoding="utf-8"))

    return results_of
