"""A program written against release 0.1.0 that uses every public name. Run it in a copy of stored/."""

import warnings
from pathlib import Path

import nltk

import parsebridge
from parsebridge import Edge, Phrase, Sentence, Token

ROLES = ["roles.yaml", "ptb-to-roles.yaml"]
assert isinstance(parsebridge.__version__, str)

trees = list(
    parsebridge.read(paths=[Path("trees.mrg")], scheme="ptb", format="ptb", rules=(), keep_going=False)
)
first = trees[0]
assert isinstance(first, Sentence) and first.is_analysed and first.id == "1" and not first.metadata
assert first.text == first.clone().text == "The baker sold fresh bread in Leeds ."
word = first.tokens[1]
assert isinstance(word, Token)
assert (word.index, word.word, word.tag, word.lemma, dict(word.attributes), word.copy) == (
    2,
    "baker",
    "NN",
    "",
    {},
    0,
)
subject = next(node for node in trees[1].tree.walk() if isinstance(node, Phrase) and node.category == "NP")
assert tuple(subject.functions) == ("SBJ",) and subject.attributes["index"] == "1"
assert subject.parent.category == "S" and [child.word for child in subject.children] == ["Gulls"]
assert first._repr_svg_().startswith("<svg")

(tree,) = parsebridge.read_text(
    text="(S (NP-SBJ (NNS Dogs)) (VP (VBD barked)))", scheme="ptb", format=None, rules=()
)
roles = parsebridge.convert(sentences=tree, source="ptb", target="roles", via=(), rules=ROLES, retag=None)
(edge,) = roles.edges
assert isinstance(edge, Edge) and not tree.edges
assert (edge.label, edge.head.word, edge.dependent.word, dict(edge.slots)) == ("agent", "barked", "Dogs", {})
assert tuple(edge.rules) == ("ptb-to-roles/agent",)
assert [label for *_, label in roles.to_networkx().edges(data="label")] == ["agent"]
bare = nltk.Tree.fromstring("(S (NP (NNS Dogs)) (VP (VBP bark)))")
assert parsebridge.convert(bare, "ptb", "ud").is_analysed
assert parsebridge.convert(bare, "ptb", "conll2008", retag="").is_analysed
assert parsebridge.convert(bare, "ptb", "conll2008", retag="model.json").is_analysed
assert len(list(parsebridge.convert(trees, "ptb", "gr-ne", via=["sd"]))) == 3

converted = parsebridge.convert("trees.mrg", "ptb", "roles", rules=ROLES)
parsebridge.write(sentences=converted, path="written.sd", scheme="roles", format="sd", rules=ROLES)
assert Path("written.sd").read_text() == Path("roles.sd").read_text()

dogs, bark = Token(1, "Dogs", "NNS", "dog", {}, 0), Token(index=2, word="bark", tag="VBP")
made = Sentence("7", [dogs, bark], None, [Edge("nsubj", bark, dogs, {}, ())], {})
parsebridge.write([made], "made.sd", "sd")
assert "nsubj(bark-2, Dogs-1)" in Path("made.sd").read_text()
assert Phrase("NP", [Token(1, "Dogs", "NNS")], ("SBJ",), {}).children[0].parent.category == "NP"

result = parsebridge.score(
    gold="gold.gr", system=parsebridge.read("system.gr", "gr"), scheme="gr", by_sentence=True
)
assert (result.scheme, tuple(result.route), result.sentences, result.missing, result.excluded) == (
    "gr",
    (),
    3,
    0,
    0,
)
assert result.to_json()["format"] == 1 and result.signature and not result.evalb
assert list(result.warnings) == [] and result.relations["det"].to_json() and len(result.by_sentence) == 3
assert next(iter(result.scores)) == "micro"
bound = parsebridge.upper_bound("trees.mrg", "roles.sd", "ptb", "roles", rules=ROLES)
assert tuple(bound.route) == ("ptb", "roles") and not bound.losses
assert next(iter(bound.to_json()["scores"].values()))["f1"] == 100

Path("broken.mrg").write_text("(S (NP (NN rain)) (VP (VBD fell)))\n(S (NP (NN snow)\n")
Path("broken.yaml").write_text("format: 1\nextends: no-such-file\n")
for kind, call in [
    (parsebridge.InputError, lambda: list(parsebridge.read("broken.mrg", "ptb"))),
    (parsebridge.RuleError, lambda: parsebridge.convert(tree, "ptb", "gr", rules=["broken.yaml"])),
    (parsebridge.RouteError, lambda: parsebridge.convert(tree, "ptb", "no-such-scheme")),
]:
    try:
        call()
    except parsebridge.ParsebridgeError as error:
        assert isinstance(error, kind) and error.message
        assert (error.path, error.line, error.hint) != (None, None, None)
    else:
        raise AssertionError(f"no {kind.__name__}")
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    kept = list(parsebridge.read("broken.mrg", "ptb", keep_going=True))
assert [sentence.is_analysed for sentence in kept] == [True, False]
assert any(issubclass(warning.category, parsebridge.ParsebridgeWarning) for warning in caught)
