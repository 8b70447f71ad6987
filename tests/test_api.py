import nltk
import pytest
from lxml import etree

import parsebridge

TREE = "(S (NP (PRP We)) (VP (VBD tried) (S (VP (TO to) (VP (VB go))))) (. .))"


def triples(sentence):
    return {(edge.label, edge.head.word, edge.dependent.word) for edge in sentence.edges}


def test_every_public_name_exists():
    assert all(getattr(parsebridge, name) for name in parsebridge.__all__)
    with pytest.raises(AttributeError):
        parsebridge.convrt  # noqa: B018


def test_convert_leaves_its_argument_unchanged():
    (tree,) = parsebridge.read_text(TREE, "ptb")
    before = repr(list(tree.tree.walk()))
    first, second = (parsebridge.convert(tree, "ptb", "gr") for _ in range(2))
    assert repr(list(tree.tree.walk())) == before
    expected = {("ncsubj", "tried", "We"), ("ncsubj", "go", "We"), ("xcomp", "tried", "go")}
    assert triples(first) == triples(second) == expected


def test_nltk_trees_one_or_many_with_raw_brackets():
    tree = nltk.Tree("NP", [nltk.Tree("DT", ["a"]), nltk.Tree("NN", ["key(s)"])])
    assert triples(parsebridge.convert(tree, "ptb", "gr")) == {("det", "key(s)", "a")}
    assert [sentence.id for sentence in parsebridge.convert([tree, tree], "ptb", "sd")] == ["1", "2"]


def test_a_sentence_of_another_scheme_is_refused():
    (edges,) = parsebridge.read_text("nsubj(won-2, We-1)", "sd")
    with pytest.raises(parsebridge.InputError, match="holds edges"):
        parsebridge.convert(edges, "ptb", "gr")
    with pytest.raises(parsebridge.InputError, match="item 1 is a str"):
        list(parsebridge.convert([TREE], "ptb", "gr"))


def test_counted_warnings_become_python_warnings(cases):
    with pytest.warns(parsebridge.ParsebridgeWarning, match=r"IP \(2\)"):
        assert len(list(parsebridge.convert(cases / "unknown-category.mrg", "ptb", "collins"))) == 2


def test_write_then_read(tmp_path):
    converted = list(parsebridge.convert(parsebridge.read_text(TREE, "ptb"), "ptb", "sd"))
    parsebridge.write(converted, tmp_path / "out.sd.gz", "sd")
    assert [triples(s) for s in parsebridge.read(tmp_path / "out.sd.gz", "sd")] == [triples(converted[0])]


def test_networkx_graph_has_slots_and_history():
    graph = parsebridge.convert(nltk.Tree.fromstring(TREE), "ptb", "gr").to_networkx()
    (data,) = [data for *_, data in graph.edges(data=True) if data["label"] == "xcomp"]
    assert data["subtype"] == "to"
    assert data["rules"][0].startswith("ptb-to-gr/")
    assert graph.number_of_nodes() == 5


@pytest.mark.parametrize(("scheme", "label"), [("ptb", "NP"), ("sd", "nn"), ("gr", "ncmod")])
def test_a_sentence_draws_itself_and_words_stay_text(scheme, label):
    (tree,) = parsebridge.read_text("(NP (NN <b>) (NN a&b))", "ptb")
    picture = etree.fromstring(parsebridge.convert(tree, "ptb", scheme)._repr_svg_())
    assert {"<b>", "a&b", label} <= set(picture.itertext())


def test_words_and_edges_built_without_their_constructors_have_every_field():
    (tree,) = parsebridge.read_text("(S (NP (NNP Kim)) (VP (VBD left) (NP (-NONE- *))))", "ptb")
    words = [node for node in tree.tree.walk() if isinstance(node, parsebridge.Token)]
    assert [word.index for word in words] == [1, 2, -1]
    for word in words:
        twin = parsebridge.Token(word.index, word.word, word.tag)
        assert all(getattr(word, field) == getattr(twin, field) for field in parsebridge.Token.__slots__)
        assert word.head_word is word
    (read,) = parsebridge.read_text("1\n(ncsubj left Kim _)\n", "gr")
    (converted,) = parsebridge.convert([tree], "ptb", "sd-basic")
    edges = read.edges + converted.edges
    assert len(edges) == 3
    assert all(hasattr(edge, field) for edge in edges for field in parsebridge.Edge.__slots__)
