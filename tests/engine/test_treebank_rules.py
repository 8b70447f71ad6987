"""The parts of the rule language that treebanks other than Penn's need."""

import pytest

import parsebridge
from parsebridge import RuleError

SCHEME = "format: 1\nscheme: mine\nextends: phrases\nlabels-split: {functions: '-', on-words: yes}\n"
HEADS = 'heads: {"*": [{from: left, function: HD}, {from: right}]}'
BRANCHES = "{name: branches, mode: branches, otherwise: dep, rules: []}"
TREE = "(S (NP (D the) (N-HD dog)) (V-HD ran) (PP (P-HD zum) (N New_York)))"
CONLLU = """1\tEr\t_\tPRON\t_\tCase=Nom|Number=Sing\t2\tnsubj\t_\t_
2\tgeht\t_\tVERB\t_\t_\t0\troot\t_\t_
3-4\tzum\t_\t_\t_\t_\t_\t_\t_\t_
3\tzu\t_\tADP\t_\t_\t5\tcase\t_\t_
4\tdem\t_\tDET\t_\tCase=Dat\t5\tdet\t_\t_
5\tZug\t_\tNOUN\t_\tCase=Dat|Number=Sing\t2\tobl\t_\t_
"""


@pytest.fixture
def run(write, tmp_path):
    def converted(text, *rules, source="mine", target="dependencies", top=HEADS, format="sd"):
        own = ", ".join(f"{{name: r{number}, {rule}}}" for number, rule in enumerate(rules))
        passes = [f"{{name: own, mode: once, rules: [{own}]}}"]
        passes += [BRANCHES] * (source == "mine" and target == "dependencies")
        body = f"format: 1\nfrom: {source}\nto: {target}\n{top}\npasses: [{', '.join(passes)}]\n"
        files = [write("scheme.yaml", SCHEME), write("rules.yaml", body)]
        sentences = parsebridge.convert(write("input", text), source, target, rules=files)
        parsebridge.write(sentences, tmp_path / "output", target, format=format, rules=files)
        return (tmp_path / "output").read_text(encoding="utf-8").strip()

    return converted


def test_functions_on_words_choose_heads_without_a_warning(run, recwarn):
    assert {"root(ROOT-0, ran-3)", "dep(zum-4, New_York-5)"} <= set(run(TREE).split("\n"))
    assert not recwarn


def test_wildcards_in_a_head_table(run):
    top = 'heads: {"S*": {from: left, find: [V*]}, "*": {from: left}}'
    assert "root(ROOT-0, ran-2)" in run("(SQ (N dogs) (VBD ran))", top=top)


def test_heads_in_phrases_with_gaps(run):
    edges = run("(S (VP (N 0=Tee) (V-HD 3=gekocht)) (V-HD 1=hat) (N 2=Kim))").split("\n")
    assert {"dep(gekocht-4, Tee-1)", "dep(hat-2, gekocht-4)"} <= set(edges)


@pytest.mark.parametrize(
    ("rule", "tree"),
    [
        ("match: 'w[D]', drop: w", "(S (NP (N dog)) (V ran) (PP (P zum) (N New_York)))"),
        ("match: 'p[PP]', drop: p", "(S (NP (D the) (N dog)) (V ran))"),
        ("match: 'w[D]', empty: w", "(S (NP (-NONE- the) (N dog)) (V ran) (PP (P zum) (N New_York)))"),
        (
            "match: 'd[D] next n', join: n with d by +",
            "(S (NP (N the+dog)) (V ran) (PP (P zum) (N New_York)))",
        ),
        (
            "match: 'w[N]', split: w at _ into a b",
            "(S (NP (D the) (N dog)) (V ran) (PP (P zum) (N New) (N York)))",
        ),
        ("match: 'p[NP]', dissolve: p", "(S (D the) (N dog) (V ran) (PP (P zum) (N New_York)))"),
    ],
)
def test_edits_from_trees_to_trees(run, rule, tree):
    assert run(TREE, rule, target="phrases", format="ptb") == tree


def test_a_split_word_is_a_multiword_token(run):
    text = run(TREE, "match: 'w[P]', split: 'w into a[form=zu] b[form=dem]'", format="conllu")
    assert [line.split("\t")[:2] for line in text.split("\n")[5:8]] == [
        ["4-5", "zum"],
        ["4", "zu"],
        ["5", "dem"],
    ]
    assert "# text = the dog ran zum New_York" in text


def test_split_comes_first(run):
    with pytest.raises(RuleError, match="first edit"):
        run(TREE, "match: 'w[P]', set: 'w[tag=X]', split: w at _ into a b")


def test_trees_are_joined_up_to_a_full_stop(run):
    trees = "(S (V came))\n(S (V saw) (. .) (Q '))\n(S (V won))\n"
    text = run(trees, top=HEADS + '\njoin-trees: {until: [.], skipping: ["\'"]}', format="conllu")
    assert [line for line in text.split("\n") if "text" in line] == ["# text = came saw . '", "# text = won"]


def test_one_feature_is_tested_and_set_and_the_multiword_token_stays(run):
    rule = "match: 'w[Case=Dat upos=NOUN]', set: 'w[Gender=Masc]'"
    text = run(CONLLU, rule, source="ud", top="unmatched: keep", format="conllu")
    assert text.endswith(CONLLU.replace("Dat|", "Dat|Gender=Masc|").strip())
