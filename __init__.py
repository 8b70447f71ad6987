"""Compare syntactic parsers across grammar frameworks. What is named here is public; nothing else is."""

from importlib import import_module
from typing import TYPE_CHECKING

from parsebridge.model.errors import InputError, ParsebridgeError, ParsebridgeWarning, RouteError, RuleError
from parsebridge.model.nodes import Edge, Phrase, Token
from parsebridge.model.sentence import Sentence
from parsebridge.model.version import VERSION

if TYPE_CHECKING:
    from parsebridge.api.converting import convert, read, read_text, write
    from parsebridge.api.scoring import score, upper_bound

__version__ = VERSION
__all__ = [
    "Edge",
    "InputError",
    "ParsebridgeError",
    "ParsebridgeWarning",
    "Phrase",
    "RouteError",
    "RuleError",
    "Sentence",
    "Token",
    "convert",
    "read",
    "read_text",
    "score",
    "upper_bound",
    "write",
]


def __getattr__(name: str) -> object:
    # The functions load on first use, so that `parsebridge --help` need not wait for the engine.
    if name not in __all__:
        raise AttributeError(f"module 'parsebridge' has no attribute '{name}'")
    module = "api.scoring" if name in ("score", "upper_bound") else "api.converting"
    return getattr(import_module(f"parsebridge.{module}"), name)
