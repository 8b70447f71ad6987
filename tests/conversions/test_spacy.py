"""spaCy's labels, spacy-conll's files, and spaCy's and Stanza's documents. Analyses are model-labelled."""

from types import SimpleNamespace

import pytest

import parsebridge

WORDS = [
    ("It", "PRON", "PRP", 2, "nsubj"),
    ("is", "AUX", "VBZ", 0, "ROOT"),
    ("\n\n", "SPACE", "_SP", 2, "dep"),
    ("tea", "NOUN", "NN", 2, "attr"),
    (" ", "SPACE", "_SP", 4, "dep"),
    ("or", "CCONJ", "CC", 4, "cc"),
    ("rum", "NOUN", "NN", 4, "conj"),
]
UD = [
    ("nsubj", "tea", "It"),
    ("cop", "tea", "is"),
    ("root", "ROOT", "tea"),
    ("cc", "rum", "or"),
    ("conj", "tea", "rum"),
]
SPACY_CONLL = "# sent_id = 1\n# text = It is\n\ntea  or rum\n" + "".join(
    f"{n}\t{word}\t{word}\t{upos}\t{tag}\t_\t{head}\t{label}\t_\t{'SpaceAfter=No' if n in (2, 3) else '_'}\n"
    for n, (word, upos, tag, head, label) in enumerate(WORDS, 1)
)


def edges(sentence):
    return [(edge.label, edge.head.word, edge.dependent.word) for edge in sentence.edges]


class Span(list):
    start, text = 0, "It is tea or rum"


class Doc:
    """As much of spaCy's interface as is used."""

    def __init__(self, is_parsed=True):
        tokens = [
            SimpleNamespace(
                i=i, text=word, lemma_=word, pos_=upos, tag_=tag, dep_=label, is_space=word.isspace()
            )
            for i, (word, upos, tag, _, label) in enumerate(WORDS)
        ]
        for token, (*_, head, _) in zip(tokens, WORDS, strict=True):
            token.head, token.morph, token.whitespace_ = tokens[head - 1] if head else token, "", " "
        self.sents, self.is_parsed = [Span(tokens)], is_parsed

    def has_annotation(self, attr):
        return self.is_parsed


class StanzaSentence:
    def __format__(self, spec):
        assert spec == "c"
        return "1\tDogs\tdog\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\tVBP\t_\t0\troot\t_\t_"


class StanzaDocument:
    sentences = (StanzaSentence(), StanzaSentence())

    def iter_words(self):
        return [SimpleNamespace(deprel="nsubj")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_words_of_white_space_are_left_out(cli, write, line_end):
    file = write("in.conllu", "")
    file.write_bytes(f"{SPACY_CONLL}\n{SPACY_CONLL}".replace("\n", line_end).encode())
    result = cli("convert", "--from", "spacy", "--to", "ud", file)
    assert not result.stderr
    assert [edges(sentence) for sentence in parsebridge.read_text(result.stdout, "ud")] == [UD, UD]
    assert "# text = It is tea or rum\n" in result.stdout


def test_an_error_after_white_space_names_its_line(cli, write):
    file = write("in.conllu", SPACY_CONLL.replace("4\tconj", "9\tconj"))
    result = cli("convert", "--from", "spacy", "--to", "ud", file)
    assert f"in.conllu:{len(SPACY_CONLL.splitlines())}:" in result.stderr


@pytest.mark.parametrize(
    ("target", "edge"), [("sd", ("conj_or", "tea", "rum")), ("gr", ("conj", "or", "rum"))]
)
def test_conll_x_reaches_the_other_schemes(target, edge):
    text = "1 tea _ NN NN _ 0 ROOT _ _\n2 or _ CC CC _ 1 cc _ _\n3 rum _ NN NN _ 1 conj _ _\n"
    (sentence,) = parsebridge.read_text(text.replace(" ", "\t"), "spacy")
    assert edge in edges(parsebridge.convert(sentence, "spacy", target))


def test_a_doc_is_converted_and_scored():
    (sentence,) = parsebridge.convert(Doc(), "spacy", "ud")
    assert edges(sentence) == UD
    assert [sentence.id for sentence in parsebridge.convert([Doc(), Doc()], "spacy", "ud")] == ["1", "2"]
    assert (
        parsebridge.upper_bound(Doc(), [sentence], "spacy", "ud").to_json()["scores"]["las"]["value"] == 100
    )


def test_a_doc_without_a_parse_is_refused():
    with pytest.raises(parsebridge.InputError, match="no dependencies"):
        list(parsebridge.convert(Doc(is_parsed=False), "spacy", "ud"))


def test_a_stanza_document_is_converted():
    converted = parsebridge.convert(StanzaDocument(), "ud", "gr")
    assert [edges(sentence) for sentence in converted] == [[("ncsubj", "bark", "Dogs")]] * 2
