"""What a pattern matches, as docs/rules.md describes it."""

import pytest

TREE = """(S (NP-SBJ-1 (DT The) (JJ old) (NN dog))
  (VP (VBD tried) (S (NP-SBJ (-NONE- *-1)) (VP (VB eat) (NP (NNS bones)))) (ADVP-TMP (RB today))))"""
GRAPH = """nsubj(ran-2, Kim-1)
root(ROOT-0, ran-2)
prep_because_of(ran-2, rain-5)
conj_and(rain-5, wind-7)
conj_and(wind-7, hail-9)
"""


def found(apply, text, match, more="", **options):
    """`b` for each anchor at which the pattern matches, as a category and a word."""
    rule = f"match: '{match}', add: 'b =x_{{b.cat}}=> b'{more and ', ' + more}"
    edges = apply(text, rule, **options).split()
    return " ".join(f"{edge[2:].split(':')[0]}:{edge.split('>')[1]}".lstrip(":") for edge in edges)


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        ("a[JJ] parent b", "NP:dog"),
        ("a[NP function=SBJ] child b[JJ]", "JJ:old"),
        ("a[NP function=SBJ] first b", "DT:The"),
        ("a[VP word=tried] last b", "ADVP:today"),
        ("a[VP] head b", "VB:eat VBD:tried"),
        ("a[DT] next b", "JJ:old"),
        ("a[NN] previous b", "JJ:old"),
        ("a[JJ] sister b[NN]", "NN:dog"),
        ("a[ADVP] word b", "RB:today"),
        ("a[VB] top b", "S:eat"),
        ("a[DT] top b", "DT:The"),
        ("a[S word=tried] first-word b", "DT:The"),
        ("a[S word=eat] last-word b", "NNS:bones"),
        ("a[S word=eat] next-word b", "RB:today"),
        ("a[S word=eat] previous-word b", "VBD:tried"),
        ("a[DT] previous-word b", ""),
        ("a[NN] source-start b", "DT:The"),
        ("a[VBD] source-end b", "RB:today"),
        ("a[S] empty _[form=*] antecedent b", "NP:dog"),
        ("a trace _ parent b", "S:eat"),
        ("b[S] first _[VP]", "S:eat"),  # the empty subject is no child
        ("b[VBD] root r & r -root-> b", "VBD:tried"),
        ("a[JJ] is b", "JJ:old"),
        ("a[JJ] parent _ child b & b is-not a & b after a", "NN:dog"),
        ("a[JJ] sister b & b before a", "DT:The"),
        ("a[NNS] parent+ b[S]", "S:eat"),
        ("a[NNS] parent* b", "NNS:bones"),
        ("a[NNS] parent? b[NP]", "NP:bones"),
        ("a[NNS] parent? b[VP]", ""),
        ("a[DT] next+ b[NN]", "NN:dog"),
        ("a[NN] previous+ b", "JJ:old"),
        ("a[S word=tried] child[VP]+ b[ADVP|NNS]", "ADVP:today"),
        ("a[S word=tried] child[VP]+ b[NNS]", ""),
        ("a[JJ] & b child a", "NP:dog"),
        ("a[VB] -NP-> b", "NNS:bones"),
    ],
)
def test_relations_in_a_tree(apply, match, expected):
    assert found(apply, TREE, match) == expected


def test_a_remnant_of_gapping_has_its_parallel(apply):
    tree = "(S (S (NP-1 (NN Kim)) (VP (VBD ran))) (S (NP=1 (NN Lee))))"
    assert apply(tree, "match: a parallel b, add: a =x=> b") == "x:Lee>Kim"


@pytest.mark.parametrize(
    ("tests", "expected"),
    [
        ("DT|JJ", "DT:The JJ:old"),
        ("cat~NN*", "NN:dog NNS:bones"),
        ("word=THE", "DT:The"),
        ("form=the", ""),
        ('form~"[A-Z]*"', "DT:The"),
        ("tag~V* word!~*ied", "VB:eat"),
        ("tag~V* !VB", "VBD:tried"),
        ("NP tag=NNS", "NP:bones"),
        ("lemma=try|bone", "NNS:bones VBD:tried"),
        ("word=$pets", "NN:dog"),
        ("function=TMP", "ADVP:today"),
        ("function~*", "ADVP:today NP:dog"),
        ("is=phrase word=today", "ADVP:today"),
        ("is=word is!=head", "DT:The JJ:old"),
        ("is=modified", "NN:dog"),
    ],
)
def test_tests_on_nodes(apply, tests, expected):
    top = """lists: {pets: [$canines, cat], canines: dog}
kinds: {modified: [it previous+ _ & it parent _ first _ next _ next it]}
forms: {endings: {"": s}, irregular: {try: [tried]}}"""
    assert found(apply, TREE, f"b[{tests}]", top=top) == expected


@pytest.mark.parametrize(
    ("match", "more", "expected"),
    [
        ("a -nsubj-> b", "", "Kim"),
        ("a <-nsubj- b", "", "ran"),
        ("a -nsubj|conj_and-> b", "", "Kim hail wind"),
        ("a -$core-> b", "", "Kim"),
        ("a -!nsubj|root|conj_*-> b", "", "rain"),
        ("a[word=ran] -*-> b", "", "Kim rain"),
        ("a -prep_*-> b", "", "rain"),
        ("a -prep_{b}_{c}-> d", "", "because"),
        ("a -prep_*-> n & n -conj_and->* b", "", "rain"),
        ("a -prep_*-> n & n -conj_and->+ b[word=hail]", "", "hail"),
        ("a -prep_*-> n & n -conj_and->? b[word=hail]", "", ""),
        ("a -nsubj-> b & a -nsubj-> c", "", ""),
        ("a -conj_and-> b & not b -conj_and-> _", "", "hail"),
        ("a -conj_and-> b", "unless: b -conj_and-> _", "hail"),
        ("a -*-> b", "any: [b -nsubj-> _, b <-nsubj- _]", "Kim ran"),
        ("a -conj_and-> b", "where: {b: {word: {not: hail}}}", "wind"),
        ("a -conj_and-> b", "where: {b: {word: {like: h*}}}", "hail"),
        ("a -conj_and-> b", "where: {b: {word: {unlike: h*}}}", "wind"),
        ("b -*-> _", "unless: b -*-> c, where: {c: {word: [hail, kim, ran]}}", "rain"),
        ("a -conj_and-> b & words(a b) in $pairs", "", "hail"),
        ("a -nsubj-> b & lemmas(a b) in $pairs", "", "Kim"),
        ("a -nsubj-> b & words(a b) in $pairs", "", ""),
        ("a[word=hail] first-conjunct b", "", "rain"),
        ("a -conj_and-> b[word=@a]", "", ""),
        ("a -nsubj-> b[tag=@a]", "", "Kim"),
    ],
)
def test_edges_and_clauses(apply, match, more, expected):
    top = """lists: {core: [nsubj, dobj], pairs: [wind hail, run kim]}
forms: {irregular: {run: ran}}
paths: {first-conjunct: [from <-conj_and-+ to <-prep_*- _]}"""
    assert found(apply, GRAPH, match, more, top=top) == expected


@pytest.mark.parametrize(
    ("arrow", "expected"),
    [("s(to)", "Kim"), ("s(!to)", "rain"), ("s(_)", "rain"), ("s(initial=obj)", "rain"), ("y", "")],
)
def test_slots_of_output_edges(apply, arrow, expected):
    made = "match: a -nsubj-> b, add: a =s(to)=> b", "match: a -prep_*-> b, add: a =s(initial=obj)=> b"
    edges = apply(GRAPH, *made, f"match: a ={arrow}=> b, add: a =z=> b").split()
    assert " ".join(edge.split(">")[1] for edge in edges if edge[0] == "z") == expected


def test_start_and_end_follow_output_edges(apply):
    rule = "match: a -nsubj-> _ & a start first & a end last, add: first =y=> last"
    assert "y:Kim>rain" in apply(GRAPH, "match: a -nsubj|prep_*-> b, add: a =x=> b", rule)
