"""Historical trees, and trees with crossing branches."""

import pytest

import parsebridge
from parsebridge import InputError

TREE = "(ROOT (S (VP-OC (NN-OA 0=Tee) (VVPP-HD 3=gekocht)) (VAFIN-HD 1=hat) (NE-SB 2=Kim)) ($. 4=.))"


def phrases(sentence):
    nodes = [node for node in sentence.tree.walk() if isinstance(node, parsebridge.Phrase)]
    return {node.category: [word.index for word in node.words()] for node in nodes[1:]}


def written(tmp_path, sentences, scheme, format):
    parsebridge.write(sentences, tmp_path / "out", scheme, format=format)
    return (tmp_path / "out").read_text(encoding="utf-8")


@pytest.mark.parametrize("format", ["export", "tiger", "discbracket", "discobrackets"])
def test_every_format_gives_the_same_tree(samples, format):
    first, failed, _ = parsebridge.read(samples / f"sample.{format}", "discontinuous")
    assert first.text == "Tee hat Kim gekocht ."
    assert phrases(first) == {"S": [1, 2, 3, 4], "VP": [1, 4]}
    assert not failed.is_analysed


@pytest.mark.parametrize("format", ["export", "tiger"])
def test_edge_labels_lemmas_and_secondary_edges_are_kept_in_jsonl_too(samples, tmp_path, format):
    text = written(tmp_path, parsebridge.read(samples / f"sample.{format}", "phrases"), "phrases", "jsonl")
    first = parsebridge.read_text(text, "phrases")[0]
    assert [(word.lemma, word.functions) for word in first.tokens[:2]] == [
        ("Tee", ("OA",)),
        ("haben", ("HD",)),
    ]
    assert [(e.label, e.head.category, e.dependent.word) for e in first.secondary_edges] == [
        ("SB", "VP", "Kim")
    ]


def test_alpino_orders_words_by_their_positions(samples):
    first = next(parsebridge.read(samples / "sample.alpino", "discontinuous"))
    assert first.text == "Thee heeft Kim gezet ."
    assert phrases(first) == {"SMAIN": [1, 2, 3, 4], "PPART": [1, 4]}


@pytest.mark.parametrize("name", ["gold.export", "gold.discbracket"])
def test_the_dutch_trees_are_written_back_as_they_were(shared, tmp_path, name):
    path = shared / "data/discontinuous" / name
    text = written(tmp_path, parsebridge.read(path, "discontinuous"), "discontinuous", path.suffix[1:])
    assert text == path.read_text(encoding="utf-8")


def test_real_files_of_other_tools_survive_export(shared, tmp_path):
    for path in sorted((shared / "data/discontinuous/real").iterdir()):
        sentences = list(parsebridge.read(path, "discontinuous"))
        again = parsebridge.read_text(
            written(tmp_path, sentences, "discontinuous", "export"), "discontinuous"
        )
        assert sentences and [(s.text, phrases(s)) for s in again] == [
            (s.text, phrases(s)) for s in sentences
        ]


@pytest.mark.parametrize(
    ("format", "old", "new", "line", "message"),
    [
        ("export", "OA\t500", "OA\t777", 2, "does not exist"),
        ("export", "S\t--\t--\t0", "S\t--\t--\t500", 8, "cycle"),
        ("export", "#EOS 1\n", "", 1, "#EOS"),
        ("export", "#501\t--\tS", "#500\t--\tS", 8, "twice"),
        ("tiger", 'idref="d"', 'idref="gone"', 10, "does not exist"),
        ("tiger", 'id="b"', 'id="a"', 5, "twice"),
        ("alpino", 'rel="hd" begin="1"', 'rel="hd" begin="0"', 3, "same position"),
        ("discbracket", "3=", "1=", 1, "same position"),
        ("discbracket", "4=.))\ta remark", "4=.)", 1, "bracket"),
        ("discobrackets", " .\n", "\n", 1, "leaves in the tree: 5"),
    ],
)
def test_a_broken_tree_is_an_error_with_its_line(samples, write, format, old, new, line, message):
    text = (samples / f"sample.{format}").read_text(encoding="utf-8")
    path = write("bad", text.replace(old, new, 1))
    with pytest.raises(InputError, match=message) as caught:
        list(parsebridge.read(path, "discontinuous"))
    assert (caught.value.path, caught.value.line) == (str(path), line)


def test_an_encoding_is_named_and_never_guessed(tmp_path):
    path = tmp_path / "old.discbracket"
    path.write_bytes(TREE.replace("Tee", "Käse").encode("latin-1"))
    assert next(parsebridge.read(path, "discontinuous", encoding="latin-1")).tokens[0].word == "Käse"
    with pytest.raises(InputError, match="encoding"):
        list(parsebridge.read(path, "discontinuous"))


def test_plain_brackets_cannot_hold_a_gap(tmp_path):
    with pytest.raises(parsebridge.ParsebridgeError, match="crossing branches"):
        written(tmp_path, parsebridge.read_text(TREE, "discontinuous"), "discontinuous", "ptb")


def test_a_historical_tree(cases):
    path = cases / "real-output/historical.psd"
    (sentence,) = parsebridge.convert(path, "icepahc", "ud")
    assert (sentence.id, sentence.text) == ("TEST,.1", "sá hundinn .")
    assert ("obj", "sá", "hundinn") in [(e.label, e.head.word, e.dependent.word) for e in sentence.edges]
    with pytest.raises(InputError, match="icepahc"):
        list(parsebridge.read(path, "ptb"))


def test_numbered_leaves_are_never_words(cases):
    path = cases / "real-output/discontinuous.mrg"
    assert next(parsebridge.read(path, "phrases")).text == "Kuchen hat sie gebacken"
    with pytest.raises(InputError, match="discbracket"):
        list(parsebridge.read(path, "ptb"))
