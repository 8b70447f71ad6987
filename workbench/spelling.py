"""How values from a corpus are written in a rule file, where they can be."""

import re
from functools import lru_cache

_PLAIN = re.compile(r"[\w.,:;#&%'`*+/<>-][\w.,:;#&%'`$*+/<>-]*")
_QUOTABLE = re.compile(r'(?![$@]\w)[^"{}]+')
_LIST_NAME = re.compile(r"\$[a-z]")
_STEM = re.compile(r"[^\W_]+[\W_]")
_WILDCARD = re.compile(r"[*?\[]")
_LABEL = re.compile(r'(?![!$])[^\s"*(){}@|\[\]]+')


def written(value: str) -> str | None:
    """The value as a pattern spells it; None if it cannot."""
    return value if _PLAIN.fullmatch(value) else f'"{value}"' if _QUOTABLE.fullmatch(value) else None


def is_listable(value: str) -> bool:
    return bool(value) and value.isprintable() and not _LIST_NAME.match(value)


def is_label(label: str) -> bool:
    return _LABEL.fullmatch(label) is not None


def has_wildcard(text: str) -> bool:
    return _WILDCARD.search(text) is not None


@lru_cache(maxsize=4096)
def families(category: str) -> tuple[str, str, str]:
    """For `VBD-A` these are `V*`, `VB*` and `VBD-*`; "" where there is none."""
    stem = found[0] if (found := _STEM.match(category)) and not has_wildcard(found[0]) else ""
    one, two = (category[:size] if category[:size].isalpha() else "" for size in (1, 2))
    return one and f"{one}*", f"{two}*" if len(two) == 2 else "", stem and f"{stem}*"


def identifier(text: str) -> str:
    """A part of the name of a rule or a list."""
    return "-".join(re.findall(r"[a-z0-9]+", text.lower())) or "other"
