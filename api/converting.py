"""The public functions for reading, converting and writing."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import overload

from parsebridge.formats import files
from parsebridge.formats.documents import Document, unpacked
from parsebridge.formats.nltk_tree import NltkTree, brackets
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError, ParsebridgeWarning
from parsebridge.model.sentence import Sentence
from parsebridge.pipeline import Chain, Pipeline
from parsebridge.rulebook.catalog import Catalog

FilePath = str | Path


def read(
    paths: FilePath | Sequence[FilePath],
    scheme: str,
    *,
    format: str | None = None,
    rules: Sequence[FilePath] = (),
    encoding: str | None = None,
    keep_going: bool = False,
) -> Iterator[Sentence]:
    """Stream the sentences of files, folders or `.gz` files. `rules` may hold your scheme files."""
    diagnostics = Diagnostics()
    described = Catalog(_listed(rules)).scheme(scheme)
    yield from files.read(
        paths, described, format, encoding=encoding, keep_going=keep_going, diagnostics=diagnostics
    )
    _warn(diagnostics)


def read_text(
    text: str, scheme: str, *, format: str | None = None, rules: Sequence[FilePath] = ()
) -> list[Sentence]:
    """The sentences in a string, such as a parser's output."""
    return files.read_text(text, Catalog(_listed(rules)).scheme(scheme), format)


@overload
def convert(
    sentences: Sentence | NltkTree,
    source: str,
    target: str,
    *,
    via: Sequence[str] = (),
    rules: Sequence[FilePath] = (),
    retag: FilePath | None = None,
    detokenise: bool = False,
) -> Sentence: ...


@overload
def convert(
    sentences: FilePath | Document | Iterable[Sentence | NltkTree | Document],
    source: str,
    target: str,
    *,
    via: Sequence[str] = (),
    rules: Sequence[FilePath] = (),
    retag: FilePath | None = None,
    detokenise: bool = False,
) -> Iterator[Sentence]: ...


def convert(
    sentences: Sentence | NltkTree | FilePath | Document | Iterable[Sentence | NltkTree | Document],
    source: str,
    target: str,
    *,
    via: Sequence[str] = (),
    rules: Sequence[FilePath] = (),
    retag: FilePath | None = None,
    detokenise: bool = False,
) -> Sentence | Iterator[Sentence]:
    """Convert one Sentence or `nltk.Tree`, or stream the conversion of several, of a file, or of the
    sentences of a spaCy `Doc` or a Stanza `Document`.

    What you pass is left unchanged. `retag` is a function-tag model, or "" for the shipped one.
    `detokenise` gives UD the spacing and contractions of running text.
    """
    stops = (via,) if isinstance(via, str) else tuple(via)
    if rules or retag:
        chain = Pipeline(_listed(rules)).chain(source, target, stops, retag, detokenise)
    else:
        chain = _shipped_chain(source, target, stops, retag, detokenise)
    diagnostics = Diagnostics()
    if isinstance(sentences, Sentence | NltkTree):
        converted = chain.convert(_own_copy(sentences, 1, chain), diagnostics)
        chain.check_tags(diagnostics)
        _warn(diagnostics)
        return converted
    if isinstance(sentences, str | Path):
        return _stream(files.read(sentences, chain.source, diagnostics=diagnostics), chain, diagnostics)
    copies = (
        _own_copy(item, number, chain) for number, item in enumerate(unpacked(sentences, chain.source), 1)
    )
    return _stream(copies, chain, diagnostics)


def write(
    sentences: Iterable[Sentence],
    path: FilePath,
    scheme: str,
    *,
    format: str | None = None,
    rules: Sequence[FilePath] = (),
) -> None:
    """Write the file whole or not at all. The path "-" is standard output."""
    described = Catalog(_listed(rules)).scheme(scheme)
    text_of = files.writer(format or described.formats[0], described)
    with files.open_output(path) as stream:
        stream.writelines(text_of(sentence, number) for number, sentence in enumerate(sentences, 1))


@lru_cache(maxsize=16)
def _shipped_chain(
    source: str, target: str, via: tuple[str, ...], retag: FilePath | None, detokenise: bool
) -> Chain:
    """Shipped files do not change, so converting one sentence at a time need not compile them anew."""
    return Pipeline().chain(source, target, via, retag, detokenise)


def _listed(rules: FilePath | Sequence[FilePath]) -> Sequence[FilePath]:
    return [rules] if isinstance(rules, str | Path) else rules


def _own_copy(item: object, number: int, chain: Chain) -> Sentence:
    if isinstance(item, NltkTree):
        (sentence,) = files.read_text(brackets(item), chain.source, "ptb")
        sentence.id = str(number)
        return sentence
    if not isinstance(item, Sentence):
        message = f"item {number} is a {type(item).__name__}, not a Sentence or an nltk.Tree"
        raise InputError(message, hint="parsebridge.read and read_text give Sentences")
    if item.is_analysed and (item.tree is None) == (chain.source.shape == "phrases"):
        holds = "edges" if item.tree is None else "a phrase tree"
        raise InputError(f"sentence {item.id} holds {holds}, so it is not in the scheme {chain.source.name}")
    return item.clone()


def _stream(sentences: Iterable[Sentence], chain: Chain, diagnostics: Diagnostics) -> Iterator[Sentence]:
    yield from chain.run(sentences, diagnostics)
    _warn(diagnostics)


def _warn(diagnostics: Diagnostics) -> None:
    for line in diagnostics.lines():
        warnings.warn(line.partition(": ")[2], ParsebridgeWarning, stacklevel=3)
