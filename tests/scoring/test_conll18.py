"""The fifteen official UD scores, count for count against udtools."""

import gzip
import random
from dataclasses import dataclass, field

import pytest

import parsebridge

udeval = pytest.importorskip("udtools.udeval")

LABELS = ["nsubj", "nsubj:pass", "obj", "obl:in", "det", "case", "aux", "punct", "conj:and", "amod"]
FEATURES = ["_", "Number=Sing", "Number=Plur|Typo=Yes", "Case=Nom|Number=Sing"]


@dataclass(eq=False)
class Word:
    form: str
    columns: list  # lemma, UPOS, XPOS, features
    label: str = "dep"
    head: "Word | None" = None
    deps: list = field(default_factory=list)


def read_units(block):
    """A sentence as its written tokens, each a form with its words."""
    rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
    words = {row[0]: Word(row[1], row[2:6], row[7]) for row in rows if row[0].isdigit()}
    units, covered = [], set()
    for row in rows:
        if "-" in row[0]:
            first, last = map(int, row[0].split("-"))
            covered.update(map(str, range(first, last + 1)))
            units.append((row[1], [words[str(n)] for n in range(first, last + 1)]))
        elif word := words.get(row[0]):
            word.head = words.get(row[6])
            entries = [entry.split(":", 1) for entry in row[8].split("|") if entry != "_"]
            word.deps = [(words.get(head), label) for head, label in entries if "." not in head]
            units += [] if row[0] in covered else [(row[1], [word])]
    return units


def retokenised(units, chance):
    changed = []
    for form, words in units:
        roll, cut = chance.random(), len(form) // 2
        columns = words[0].columns
        if roll < 0.3 and len(words) > 1:
            changed.append((form, [Word(form, columns)]))
        elif roll < 0.02 and cut and form.isalpha():
            changed += [(form[:cut], [Word(form[:cut], columns)]), (form[cut:], [Word(form[cut:], columns)])]
        elif roll < 0.04:
            changed.append((form, [words[0], Word(chance.choice(["de", form.upper()]), columns)]))
        elif roll < 0.06 and changed:
            before, earlier = changed.pop()
            changed.append(
                (before + form, earlier + words if roll < 0.05 else [Word(before + form, columns)])
            )
        else:
            changed.append((form, words))
    return changed


def written(units, chance):
    """A valid sentence, in which one choice in ten is wrong."""
    words = [word for _, words in units for word in words]
    number = {None: 0} | {word: position for position, word in enumerate(words, 1)}
    root = next((word for word in words if word.head is None), words[0])
    heads = {root: None}
    for word in words:
        path = []
        while word not in heads:
            path.append(word)
            keeps = word.head in number and word.head not in (None, *path) and chance.random() > 0.1
            word = word.head if keeps else chance.choice(list(heads))
        heads.update(zip(path, [*path[1:], word], strict=False))
    empty = chance.choice(words) if chance.random() < 0.2 else None

    def slip(value, others):
        return chance.choice(others) if chance.random() < 0.1 else value

    lines = []
    for form, own in units:
        lines += [f"{number[own[0]]}-{number[own[-1]]}\t{form}" + "\t_" * 8] if len(own) > 1 else []
        for word in own:
            choices = (["be", "_"], ["NOUN", "X"], ["NN", "_"], FEATURES)
            columns = "\t".join(map(slip, word.columns, choices))
            deps = {(number[head], slip(label, LABELS)) for head, label in word.deps if head in number}
            deps |= {
                slip((number[heads[word]], word.label), [(number[empty or root] + 0.1 * bool(empty), "obj")])
            }
            graph = "|".join(f"{head:g}:{label}" for head, label in sorted(deps))
            tree = f"{number[heads[word]]}\t{slip(word.label, LABELS)}"
            lines.append(
                f"{number[word]}\t{word.form if len(own) > 1 else form}\t{columns}\t{tree}\t{graph}\t_"
            )
            if word is empty:
                lines.append(f"{number[word]}.1\t_\t_\t_\t_\t_\t_\t_\t{number[root]}:conj\t_")
    return "\n".join(lines) + "\n\n"


def changed(blocks, seed):
    chance, sentences = random.Random(seed), []
    for block in blocks:
        units, roll = retokenised(read_units(block), chance), chance.random()
        if roll < 0.1 and sentences:
            sentences[-1] += units
        elif roll < 0.2 and len(units) > 1:
            cut = chance.randrange(1, len(units))
            sentences += [units[:cut], units[cut:]]
        else:
            sentences.append(units)
    return "".join(written(units, chance) for units in sentences)


def assert_official(gold, system, **settings):
    official = udeval.evaluate(*(udeval.load_conllu_file(str(path), {}) for path in (gold, system)))
    scores = parsebridge.score(gold, system, "ud", metrics=["conll18"], **settings).scores
    assert len(official) == 15
    assert {name: (one.correct, one.gold, one.system) for name, one in scores.items()} == {
        name.lower(): (one.correct, one.gold_total, one.system_total) for name, one in official.items()
    }
    return scores


@pytest.mark.parametrize("seed", range(6))
def test_seeded_changes_to_ewt(shared, write, seed):
    text = gzip.decompress((shared / "data/ewt/gold.conllu.gz").read_bytes()).decode()
    blocks = text.strip().split("\n\n")[seed::6]
    gold, system = (
        write("gold.conllu", "\n\n".join(blocks) + "\n\n"),
        write("own.conllu", changed(blocks, seed)),
    )
    scores = assert_official(gold, system, align=True)
    assert all(20 < score.value < 100 for score in scores.values())


def test_seeded_changes_to_gum(shared, write):
    gold = write("gold.conllu", gzip.decompress((shared / "data/gum/gold.conllu.gz").read_bytes()).decode())
    blocks = gold.read_text(encoding="utf-8").strip().split("\n\n")
    assert_official(gold, write("own.conllu", changed(blocks, 0)), align=True)


def test_each_score_can_be_named_alone(cases):
    path = cases / "empty-nodes.conllu"
    for name in ("tokens", "upos", "mlas", "blex", "elas"):
        assert list(parsebridge.score(path, path, "ud", metrics=[name]).scores) == [name]


def test_a_graph_scheme_scores_deps(write):
    rows = "1\tDogs\t_\t_\t_\t_\t2\tnsubj\t2:{}\t_\n2\tbark\t_\t_\t_\t_\t0\troot\t0:root\t_\n"
    gold, system = write("g.conllu", rows.format("nsubj")), write("s.conllu", rows.format("nsubj:xsubj"))
    scores = parsebridge.score(gold, system, "ud-enhanced").scores
    assert (scores["elas"].value, scores["eulas"].value) == (50, 100)
