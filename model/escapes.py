"""The Penn Treebank's spellings of brackets, slashes and asterisks."""

import re

_PLAIN = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LCB-": "{",
    "-RCB-": "}",
    "-LSB-": "[",
    "-RSB-": "]",
    "\\/": "/",
    "\\*": "*",
}
_ESCAPE = re.compile("|".join(map(re.escape, _PLAIN)))


def may_be_escaped(text: str) -> bool:
    return "B-" in text or "\\" in text


def unescape(word: str) -> str:
    """The word as it stood in the text."""
    return _ESCAPE.sub(lambda found: _PLAIN[found[0]], word) if may_be_escaped(word) else word
