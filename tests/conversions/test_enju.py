from itertools import islice
from pathlib import Path

import pytest

import parsebridge

FIXTURES = Path(__file__).parents[2] / "fixtures"
NO_RELATION = {",", ".", ":", "``", "''", "-LRB-", "-RRB-", "POS"}


def test_agrees_with_the_stanford_converter(shared):
    reference = parsebridge.read(shared / "data/wsj-sample/sd-collapsed.sd.gz", "sd")
    analyses = shared / "data/enju/model-labelled/wsj-sample-first1200.xml.gz"
    result = parsebridge.upper_bound(analyses, list(islice(reference, 1200)), "enju", "sd")
    assert result.to_json()["scores"]["labelled"]["f1"] >= 92.88


@pytest.mark.parametrize("name", ["tanaka.xml", "veliger.so", "paraphrase-a.xml", "paraphrase-b.xml"])
def test_real_output_leaves_no_word_out_in_silence(shared, cli, name):
    path = shared / "data/enju/real" / name
    result = cli("convert", "--from", "enju", "--to", "gr", "--format", "jsonl", path)
    left_out = 0
    for sentence in parsebridge.read_text(result.stdout, "gr"):
        related = {word for edge in sentence.edges for word in (edge.head, edge.dependent)}
        words = [word for word in sentence.tokens if word not in related and word.tag not in NO_RELATION]
        left_out += sum(word.word.lower() not in ("to", "that") for word in words)
    counted = result.stderr.partition("take part in no relation: ")[2].partition(" ")[0]
    assert left_out <= int(counted or 0) <= 5
    trees = cli("convert", "--from", "enju", "--to", "sd-basic", path)
    assert (trees.exit_code, trees.stderr) == (0, "")


def test_a_failed_parse_keeps_its_place_and_fragments_are_joined(cli):
    result = cli("convert", "--from", "enju", "--to", "gr", FIXTURES / "awkward.xml")
    sentences = parsebridge.read_text(result.stdout, "gr")
    assert [sentence.is_analysed for sentence in sentences] == [True, False, True, False, True, True, True]
    assert "no analysis keep their place: 2" in result.stderr
    assert {edge.label for edge in sentences[2].edges} == {"det", "ncsubj", "dobj"}
