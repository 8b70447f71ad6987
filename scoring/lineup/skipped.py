"""Finds the sentences that a system left out, where its format numbers them."""

from collections.abc import Iterable, Iterator
from itertools import tee

from parsebridge.model.sentence import Sentence


def with_places_kept(
    gold: Iterable[Sentence], system: Iterable[Sentence]
) -> tuple[Iterator[Sentence], Iterator[Sentence]]:
    """Both sides, with a failed parse in the place of each sentence that the system lacks."""
    wanted, passed = tee(gold)
    return wanted, _filled(passed, iter(system))


def _filled(gold: Iterator[Sentence], system: Iterator[Sentence]) -> Iterator[Sentence]:
    given = next(system, None)
    for wanted in gold:
        if given is not None and _stands_for(given, wanted):
            yield given
            given = next(system, None)
        else:
            yield Sentence(wanted.id)
    if given is not None:
        yield given
        yield from system


def _stands_for(given: Sentence, wanted: Sentence) -> bool:
    """Ids alone cannot tell, since a file without them counts its lines."""
    if given.id == wanted.id or not given.tokens or not wanted.tokens:
        return True
    ours, theirs = ([word.word for word in side.tokens if word.word.isalnum()] for side in (wanted, given))
    return len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) <= len(ours) // 5
