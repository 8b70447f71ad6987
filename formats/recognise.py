"""Telling a file's format from its first lines."""

import re
from collections.abc import Sequence

_OPENINGS = {
    "jsonl": r"\{",
    "candc": r"<c> |\([a-z_2]+ (?:[^ ]+ )?[^ ]+_\d+[ )]",
    "enju": r"<[?!\w]",
    "depbank": r"sentence\(\s*(?:$|id\()",
    "enju-standoff": r"\d+\t\d+\tsentence\b",
    "rasp": r"\(.*\) +-?\d+ +;|\(\|[a-z_2]+\| ",
    "gr": r"\d+ *(?:$|;|\([a-z_2]+ )|\((?:[a-z_2]+ +[^ ()]+ +[^ ()]|passive )",
    "conllx": r"\d[\d.-]*(?:\s+\S+){7}",
    "sd": r"[^\s(]+\(.+-\d+'*, ",
    "ptb": r"\(\s*(?:[A-Z][^\s()]*\s*)?(?:[()]|$)",
}
_CONLLU_ONLY = re.compile(r"\s*(?:# (?:sent_id|text|newdoc|newpar)\b|\d+[-.]\d+\t)")


def recognise(lines: Sequence[str]) -> str | None:
    """The format that `lines` plainly open, if any. CoNLL-U without its own traits passes for CoNLL-X."""
    for line in map(str.strip, lines):
        if not line or line.startswith(("#", ";", "%", "*x*")):
            continue
        # The end of a long line is kept because RASP's header is known by it.
        sample = line if len(line) < 1000 else line[:900] + line[-100:]
        found = next((name for name, opening in _OPENINGS.items() if re.match(opening, sample)), None)
        return "conllu" if found == "conllx" and any(map(_CONLLU_ONLY.match, lines)) else found
    return None
