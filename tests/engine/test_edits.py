"""What edits do, and in which order rules run."""

import pytest

from parsebridge.model.diagnostics import Diagnostics

GRAPH = "nsubj(ate-2, Kim-1)\ndobj(ate-2, figs-3)\nconj_and(figs-3, Nuts-5)\n"
BASE = "match: a -nsubj-> b, add: a =x=> b", "match: a -dobj-> b, add: a =s(to)=> b"
ALL = "match: verb -dobj-> first -conj_and-> second"
TREE = "(S (NP-SBJ (DT the) (JJ red) (NN fox)) (VP (VBD ran)))"
BRANCHES = "match: 'child[cat~*] parent p head h & h is-not child', add: 'p =x_{child.cat}=> child'"


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("match: a -nsubj-> b, add: a =x=> b", "s(to):ate>figs x:ate>Kim"),
        ("match: a -nsubj-> b & b is c, add: b =y=> c", "s(to):ate>figs x:ate>Kim"),
        ("match: a -nsubj-> b, add: a =one=> a", "one:ate>ate s(to):ate>figs x:ate>Kim"),
        ("match: a =x=> b, relabel: a =s(of)=> b", "s(of):ate>Kim s(to):ate>figs"),
        ("match: a =s=> b, relabel: a =y=> b", "x:ate>Kim y:ate>figs"),
        ("match: a =s=> b, relabel: a =*(of)=> b", "s(of):ate>figs x:ate>Kim"),
        ("match: a =s=> b, relabel: a =*(_)=> b", "s:ate>figs x:ate>Kim"),
        ("match: a =x=> b, remove: a =*=> _", ""),
        ("match: a =x=> b, remove: a =*=> c & c after a", "x:ate>Kim"),
        (f"{ALL}, attach: second =y=> first", "x:ate>Kim y:Nuts>figs"),
        (f"{ALL}, attach: second =*=> first", "s(to):Nuts>figs x:ate>Kim"),
        (f"{ALL}, promote: second =y=> first", "s(to):ate>Nuts x:ate>Kim y:Nuts>figs"),
        (f"{ALL}, move: verb =*=> d & d before verb to second", "s(to):ate>figs x:Nuts>Kim"),
        (f"{ALL}, copy: _ =*=> first to second", "s(to):ate>Nuts s(to):ate>figs x:ate>Kim"),
        ("match: a =s@e=> b & a =x=> c, add: c =@e=> b, remove: a =*=> _", "s(to):Kim>figs"),
        ("match: a =x=> b, create: 'n[form=gap]', remove: a =*=> _, add: b =y=> n", "y:Kim>gap"),
        ("match: a =x=> b, create: n like a, remove: a =*=> _, add: a =y=> n", "y:ate>ate^"),
    ],
)
def test_edits_of_edges(apply, rule, expected):
    assert apply(GRAPH, *BASE, rule) == expected


@pytest.mark.parametrize(
    ("field", "expected"), [("b", "nuts"), ("b.form", "Nuts"), ("a.title", "Figs"), ("@e", "conj_and")]
)
def test_labels_are_built_from_words(apply, field, expected):
    assert apply(GRAPH, f"match: a -conj_and@e-> b, add: 'a =x_{{{field}}}=> b'") == f"x_{expected}:figs>Nuts"


def test_set_changes_words_and_marks_reach_later_rules(conversion, convert):
    files = conversion(
        "sd",
        "match: a -*-> b, set: 'b[mark=seen]'",
        "match: a -dobj|conj_and-> b, set: 'b[mark!=seen]'",
        "match: 'w[mark=seen]', set: 'w[upos=PROPN tag=NNP lemma={w} form=Lee]'",
    )
    first, *others = convert(files, "sd", "out", GRAPH).tokens
    assert (first.word, first.tag, first.lemma, first.attributes) == ("Lee", "NNP", "kim", {"upos": "PROPN"})
    assert not any(word.attributes for word in others)


def test_warn_counts_its_matches(conversion, convert):
    diagnostics = Diagnostics()
    convert(conversion("sd", "match: a -nsubj|dobj-> b, warn: left over"), "sd", "out", GRAPH, diagnostics)
    assert diagnostics.warnings["mine: left over"].total() == 2


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("match: 'w[DT]', head: w", "x_JJ:the>red x_NN:the>fox x_NP:ran>the"),
        ("match: 'w[JJ]', set: 'w[cat=NN]'", "x_DT:fox>the x_NN:fox>red x_NP:ran>fox"),
        ("match: 'w[NN]', set: 'w[cat=RB]'", "x_DT:fox>the x_JJ:fox>red x_NP:ran>fox"),
        ("match: 'a[DT] next b', group: 'n[QP] from a to b'", "x_JJ:the>red x_NP:ran>fox x_QP:fox>the"),
        ("match: 'p[NP]', dissolve: p", "x_DT:ran>the x_JJ:ran>red x_NN:ran>fox"),
    ],
)
def test_edits_of_the_tree_keep_heads_up_to_date(apply, rule, expected):
    assert apply(TREE, rule, BRANCHES) == expected


def test_function_tags_are_set_and_spelt(apply):
    rules = "match: 'p[NP]', set: 'p[function=ADV]'", "match: 'p[NP]', add: 'p =x_{p.functions}=> p'"
    assert apply(TREE, *rules) == "x_ADV-SBJ:fox>fox"


def test_fill_moves_a_phrase_to_its_trace(apply):
    tree = "(S (NP-1 (NN tea)) (NP (NN Kim)) (VP (VB x) (VP (VBD sold) (PP (-NONE- *T*-1)))))"
    edges = apply(tree, "match: phrase trace gap, fill: gap with phrase", BRANCHES)
    assert edges == "x_NP:x>Kim x_PP:sold>tea x_VP:x>sold"


@pytest.mark.parametrize(("mode", "expected"), [("once", "x:ate>Kim"), ("settle", "x:ate>Kim y:ate>Kim")])
def test_only_settle_runs_a_pass_again(apply, mode, expected):
    assert apply(GRAPH, "match: a =x=> b, add: a =y=> b", BASE[0], mode=mode) == expected


@pytest.mark.parametrize(("mode", "expected"), [("once", "x:ate>Kim"), ("settle", "x:ate>Kim x:ate>figs")])
def test_a_rule_fires_once_at_each_anchor_and_sweep(apply, mode, expected):
    assert apply(GRAPH, "match: 'c[word=ate] is a -*-> b', add: a =x=> b", mode=mode) == expected


def test_first_closes_an_anchor_to_later_rules(apply):
    assert apply(GRAPH, BASE[0], "match: a -nsubj|dobj-> b, add: a =y=> b", mode="first") == (
        "x:ate>Kim y:ate>figs"
    )


def test_branches_take_the_first_label_that_fits(apply):
    rules = "match: 'c[DT]'", "match: 'c parent _[S]', label: s(to)", "match: 'c[NP|DT]', label: y"
    assert apply(TREE, *rules, mode="branches\n    otherwise: z") == "s(to):ran>fox z:fox>red"


@pytest.mark.parametrize(("unmatched", "expected"), [("drop", "x:ate>Kim"), ("z", "x:ate>Kim z:figs>Nuts")])
def test_unmatched_source_edges(apply, unmatched, expected):
    assert apply(GRAPH, BASE[0], "match: a -dobj-> b", top=f"unmatched: {unmatched}") == expected


def test_with_keep_source_edges_are_edited_in_place(apply):
    rules = "match: a -nsubj-> b, relabel: a -x-> b", "match: a -dobj|conj_and-> b, remove: a -*-> b"
    assert apply(GRAPH, *rules, top="unmatched: keep") == "x:ate>Kim"


def test_an_edge_remembers_its_rules(conversion, convert):
    files = conversion("sd", BASE[0], "match: a =x=> b, relabel: a =y=> b")
    assert [edge.rules for edge in convert(files, "sd", "out", GRAPH).edges] == [("mine/r0", "mine/r1")]


def test_attach_makes_no_cycle_in_a_tree(write, edges):
    rule = "{name: r, match: a =nsubj=> b, attach: b =dep=> a}"
    mine = write("mine.yaml", f"format: 1\nextends: ptb-to-sd-basic\npasses: {{name: p, rules: {rule}}}")
    assert edges([mine], "ptb", "sd-basic", TREE) == edges([], "ptb", "sd-basic", TREE)


@pytest.mark.parametrize("word", ["'+str(1/0)+'", "\\\\", "%s%(a)s", "');1/0#", "__import__", "g", "c0"])
def test_values_never_become_code(conversion, convert, word):
    quoted = "'{}'".format(word.replace("'", "''"))
    setting = f'b[upos="{word}" mark="{word}"]'.replace("'", "''")
    rules = f"why: {quoted}, match: g -dep-> b, where: {{b: {{form: {quoted}}}}}, set: '{setting}'"
    files = conversion("sd", rules, top=f"name: {quoted}")
    assert convert(files, "sd", "out", f"dep(a-1, {word}-2)").tokens[1].attributes == {"upos": word}


def test_a_list_holds_words_whatever_yaml_takes_them_for(cli, cases):
    files = "--rules", cases / "plain-words.yaml", cases / "plain-words.sd"
    lines = cli("convert", "--from", "sd", "--to", "gr", *files).stdout.split("\n")[1:-2]
    assert lines == [f"(ncmod _ Say {word})" for word in ["on", "off", "no", "null", "007", "1.10", "12:30"]]


def test_a_rule_that_feeds_itself_ends(cli, cases):
    files = "--rules", cases / "self-feeding.yaml", cases / "self-feeding.sd"
    lines = cli("convert", "--from", "sd", "--to", "sd-ccprocessed", *files).stdout.strip().split("\n")
    assert sorted(lines) == ["conj_and(pepper-3, salt-1)", "conj_and(salt-1, pepper-3)"]
