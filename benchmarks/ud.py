"""Prints the UD table of docs/figures.md, by the official scorer and validator (udtools).

    python benchmarks/ud.py [--data ../shared/data] [--spacy]

Every fourth document of each set was kept aside while the rules were written.
"""

import csv
import io
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path

import click
from udtools import Validator, udeval  # type: ignore[import-untyped]

import parsebridge
from parsebridge import Sentence

PARTS: dict[str, Callable[[int], bool]] = {
    "Tuned on": lambda document: document % 4 != 0,
    "Kept aside": lambda document: document % 4 == 0,
    "All": lambda document: True,
}


def conllu(sentences: Sequence[Sentence]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sentences.conllu"
        parsebridge.write(sentences, path, "ud")
        return path.read_text(encoding="utf-8")


def official(metric: str, gold: Sequence[Sentence], system: Sequence[Sentence]) -> str:
    loaded = (udeval.load_conllu(io.StringIO(conllu(side)), "", {}) for side in (gold, system))
    return f"{100 * udeval.evaluate(*loaded)[metric].f1:.2f}"


def invalid(sentences: Sequence[Sentence]) -> str:
    report = io.StringIO()
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write(conllu(sentences))
        file.flush()
        Validator(lang="en", level=5, output=report).validate_files([file.name])
    faulty = re.findall(r"Sent (\S+)\]: \[L\d (?!WARNING)", report.getvalue())
    return f"{len(faulty)} in {len(sentences):,}"


def unlabelled(sentences: Sequence[Sentence]) -> str:
    labels = [edge.label for sentence in sentences for edge in sentence.edges]
    return f"{labels.count('dep') / len(labels):.2%}"


def row(title: str, figure: Callable[..., str], documents: list[int], *sides: list[Sentence]) -> None:
    cells = []
    for keep in PARTS.values():
        parts = ([s for s, document in zip(side, documents, strict=True) if keep(document)] for side in sides)
        cells.append(figure(*parts))
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def documents_of_gold(gold: list[Sentence]) -> list[int]:
    return list(accumulate(int("newdoc id" in sentence.metadata) for sentence in gold))


def documents_of_index(path: Path) -> list[int]:
    with path.open(encoding="utf-8") as stream:
        names = [line["doc"] for line in csv.DictReader(stream, delimiter="\t")]
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names), 1)}
    return [numbers[name] for name in names]


def parsed_by_spacy(gold: list[Sentence]) -> Iterator[Sentence]:
    import spacy  # type: ignore[import-not-found]

    nlp = spacy.load("en_core_web_sm")
    spelt = ([token.word for token in sentence.tokens] for sentence in gold)
    docs = (spacy.tokens.Doc(nlp.vocab, w, sent_starts=[True] + [False] * (len(w) - 1)) for w in spelt)
    yield from parsebridge.convert(nlp.pipe(docs), "spacy", "ud")


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared/data")
@click.option("--spacy", is_flag=True, help="Also parse GUM's tokens with en_core_web_sm.")
def main(data: Path, spacy: bool) -> None:
    warnings.simplefilter("ignore", parsebridge.ParsebridgeWarning)
    print(f"| By udtools | {' | '.join(PARTS)} |\n|---|--:|--:|--:|")
    golds = {
        name: list(parsebridge.read(data / name.lower() / "gold.conllu.gz", "ud")) for name in ("GUM", "EWT")
    }
    gum, documents = golds["GUM"], documents_of_gold(golds["GUM"])
    converted = list(parsebridge.convert(data / "gum/shallow.mrg", "ptb", "ud"))
    for metric in ("LAS", "UPOS", "UFeats", "Lemmas", "MLAS"):
        row(f"ptb → ud, GUM's `shallow.mrg`, {metric}", partial(official, metric), documents, gum, converted)
    row("the same, validator errors in sentences", invalid, documents, converted)
    if spacy:
        parsed = list(parsed_by_spacy(gum))
        row("`en_core_web_sm` on GUM's tokens → ud, LAS", partial(official, "LAS"), documents, gum, parsed)
    for name, gold in golds.items():
        enhanced = list(parsebridge.convert(gold, "ud", "ud-enhanced"))
        title = f"ud → ud-enhanced, {name}'s gold trees, ELAS"
        row(title, partial(official, "ELAS"), documents_of_gold(gold), gold, enhanced)
    for file in ("wsj-sample/trees.mrg", "masc/trees.mrg", "craft/trees.mrg.gz"):
        folder = (data / file).parent
        documents = documents_of_index(folder / "index.tsv")
        converted = list(parsebridge.convert(data / file, "ptb", "ud"))
        row(f"ptb → ud, {folder.name}, validator errors in sentences", invalid, documents, converted)
        row("the same, words labelled `dep`", unlabelled, documents, converted)


if __name__ == "__main__":
    main()
