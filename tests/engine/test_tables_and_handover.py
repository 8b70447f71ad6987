"""Word tables, the handover between two conversions, and crossing edges."""

import pytest

from parsebridge.model.errors import RuleError

TABLES = 'tables: {one: {mouse: mice, ~y: ~ies, "~": ~s, ~ss: ~ss}, size: {big: "~", small: mouse}}'


@pytest.mark.parametrize(
    ("word", "value"),
    [("MICE", "mouse"), ("Ponies", "Pony"), ("cats", "cat"), ("moss", "moss"), ("ox", "ox")],
)
def test_a_table_prefers_whole_words_and_then_long_endings(apply, word, value):
    rule = 'match: a -dobj-> b, add: "a =x_{one(b.form)}=> b"'
    assert apply(f"dobj(see-1, {word}-2)", rule, top=TABLES) == f"x_{value}:see>{word}"


def test_tables_nest(apply):
    rule = 'match: a -dobj-> b, add: "a =x_{size(one(b))}=> b"'
    assert apply("dobj(see-1, mice-2)", rule, top=TABLES) == "x_small:see>mice"


@pytest.mark.parametrize(
    ("top", "message"), [(TABLES, "unknown table 'two'"), ("tables: {two: {a: c, b: c}}", "two results")]
)
def test_a_faulty_table_is_named(apply, top, message):
    with pytest.raises(RuleError, match=message):
        apply("dobj(see-1, mice-2)", 'match: a -dobj-> b, add: "a =x_{two(b)}=> b"', top=top)


def test_after_a_handover_the_output_is_the_source(conversion, edges):
    files = conversion("ptb", "match: a -NP-> b, add: a =x=> b")
    with open(files[1], "a", encoding="utf-8") as stream:
        stream.write(
            "  - {name: turn, mode: handover}\n"
            "  - {name: q, rules: {name: r, match: 'a -*-> b top _[function=SBJ]', add: b =y=> a}}\n"
        )
    tree = "(S (NP-SBJ (NNS Dogs)) (VP (VBD ate) (NP (NN rice))))"
    assert edges(files, "ptb", "out", tree) == "y:Dogs>ate"


def test_crossing_edges_are_found(apply):
    text = "dobj(a-1, c-3)\nnsubj(d-4, b-2)\ndet(a-1, d-4)"
    assert apply(text, "match: _ -*-> a source-crosses b, add: a =x=> b") == "x:b>c x:c>b"
