"""Every reader of a treebank or a parser's output keeps to the stated limits."""

import pytest

from parsebridge.formats.files import read_text
from parsebridge.model import limits
from parsebridge.model.errors import InputError

WORDS = range(limits.MAX_TOKENS + 1)
LEVELS = range(limits.MAX_TREE_DEPTH + 2)


def each(template, numbers=WORDS):
    return "".join(template.format(n=n, next=n + 1, own=n + 500, parent=n + 501) for n in numbers)


def tiger(terminals, phrases):
    graph = f"<terminals>{terminals}</terminals><nonterminals>{phrases}</nonterminals>"
    return f'<corpus><body>\n<s id="1"><graph root="p0">{graph}</graph></s>\n</body></corpus>'


def alpino(nodes):
    return f'<alpino_ds id="1"><node cat="top" rel="top">{nodes}</node></alpino_ds>'


OPEN, CLOSE = each("(S ", LEVELS), each(")", LEVELS)
TOO_LONG = {
    "psd": "( (IP " + each("(N a-a)") + "))",
    "ptb": "1\tn-best\n-1.5\n(S1 " + each("(NN a)") + ")\n",
    "export": "#BOS 1\n" + each("a\ta\tN\t--\t--\t0\n") + "#EOS 1\n",
    "discbracket": "(ROOT " + each("(N {n}=a)") + ")",
    "discobrackets": "(ROOT" + each("(N {next})") + ")\t" + each("a ").strip(),
    "tiger": tiger(each('<t id="t{n}" word="a" pos="N"/>'), ""),
    "alpino": alpino(each('<node word="a" pos="n" rel="x" begin="{n}" end="{next}"/>')),
    "conll2008": each("{next}\ta\ta\tNN\tNN\ta\ta\tNN\t{n}\tNMOD\t_\n"),
    "conll2009": each("{next}\ta\ta\ta\tNN\tNN\t_\t_\t{n}\t{n}\tNMOD\tNMOD\t_\t_\n"),
    "spacy-conll": each("{next}\ta\ta\tNOUN\tNN\t_\t{n}\tdep\t_\t_\n"),
    "rasp": "(" + each("|a| ").strip() + ") 1 ; (-1.0)\n\n1.0\t(|dobj| |a:1_NN1| |a:2_NN1|)\n",
    "rasp-xml": "<rasp><sentence num='1'>\n<lemma-list>"
    + each("<lemma lem='a' num='{next}' wnum='{next}' pos='NN1'/>")
    + "</lemma-list></sentence></rasp>",
}
TOO_DEEP = {
    "psd": f"( {OPEN}(N a-a){CLOSE})",
    "export": "#BOS 1\na\ta\tN\t--\t--\t500\n"
    + each("#{own}\t--\tS\t--\t--\t{parent}\n", LEVELS)
    + f"#{500 + len(LEVELS)}\t--\tS\t--\t--\t0\n#EOS 1\n",
    "discbracket": f"{OPEN}(N 0=a){CLOSE}",
    "discobrackets": f"{OPEN}(N 1){CLOSE}\ta",
    "tiger": tiger(
        f'<t id="p{len(LEVELS)}" word="a" pos="N"/>',
        each('<nt id="p{n}" cat="S"><edge label="X" idref="p{next}"/></nt>', LEVELS),
    ),
    "alpino": alpino(
        each('<node cat="s" rel="x">', LEVELS)
        + '<node word="a" pos="n" rel="x" begin="0" end="1"/>'
        + each("</node>", LEVELS)
    ),
}


@pytest.mark.parametrize("format", TOO_LONG)
def test_too_many_tokens(format, scheme_of):
    with pytest.raises(InputError, match="limit of 5,000 tokens"):
        read_text(TOO_LONG[format], scheme_of(format), format)


@pytest.mark.parametrize("format", TOO_DEEP)
def test_too_deep(format, scheme_of):
    with pytest.raises(InputError, match="limit of 2,000 levels"):
        read_text(TOO_DEEP[format], scheme_of(format), format)


def test_a_tree_quoted_within_jsonl_does_not_decide_the_format(scheme_of):
    line = '{"format":1,"scheme":"discontinuous","id":"(N 0=a)"}'
    assert [sentence.id for sentence in read_text(line, scheme_of("discbracket"))] == ["(N 0=a)"]
