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


PAPER = """\
format: 1
sets: [news, web]
align: yes
gold: {ud: "{set}.conllu"}
schemes: {ud: {metrics: [upos, las]}}
systems:
  - {name: seeded, framework: ud, runs: ["{set}.1.conllu", "{set}.2.conllu", "{set}.3.conllu"]}
  - {name: raw, framework: ud, output: {news: raw.conllu}}
  - {name: tagger, framework: ud, output: "{set}.tagger.conllu"}
groups:
  Genre: {metadata: genre, scores: [las, upos]}
"""


@pytest.fixture
def paper(write):
    """Two test sets, of 20 and 10 sentences. Run n has a wrong label and a wrong tag in its first n."""

    def corpus(name, size, wrong=0, label="obj", tag="NOUN", joins=False):
        sentences = []
        for place in range(size):
            own_label, own_tag = (label, tag) if place < wrong else ("nsubj", "PROPN")
            rows = [
                f"1 Kim _ {own_tag} _ _ 2 {own_label} _ _",
                "2 ran _ VERB _ _ 0 root _ _",
                "3 ! _ PUNCT _ _ 2 punct _ _",
            ]
            rows = [rows[0], rows[1].replace("ran", "ran!")] if joins else rows
            genre = ("Bio", "bio", "BIO", "vlog", "bio")[place % 5]
            sentences.append(f"# genre = {genre}\n" + "\n".join(rows).replace(" ", "\t") + "\n\n")
        write(f"{name}.conllu", "".join(sentences))

    for name, size in (("news", 20), ("web", 10)):
        corpus(name, size)
        corpus(f"{name}.tagger", size, wrong=size, tag="PROPN")
        for number in (1, 2, 3):
            corpus(f"{name}.{number}", size, wrong=number)
    corpus("raw", 20, joins=True)
    return write("paper.yaml", PAPER)
