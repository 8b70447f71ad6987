"""A score that grows batch by batch, for a training loop."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Literal

from parsebridge.api.items import FilePath
from parsebridge.api.scoring import Corpus, as_tuple, settings_of, tally_of
from parsebridge.jobs.evaluator import Evaluator
from parsebridge.jobs.job import Job, Source
from parsebridge.scoring.result import Result
from parsebridge.scoring.scorer import Tally
from parsebridge.scoring.settings import SettingsError


class Scorer:
    """Scores in `scheme`, with the options of `score`. If the system's sentences are in another scheme,
    `source` names it and they are converted first, as by `convert`.

    It keeps counts, not sentences. Two with the same options can be added, and one can be pickled, so each
    process of a run can score its own share.

    >>> from parsebridge import from_heads
    >>> scorer, gold = Scorer("ud"), from_heads(["Dogs", "bark"], [2, 0], ["nsubj", "root"])
    >>> scorer.update([gold], [from_heads(["Dogs", "bark"], [2, 0], ["obj", "root"])])
    >>> (scorer + scorer).result().scores["las"].gold
    4
    """

    def __init__(
        self,
        scheme: str,
        *,
        source: str | None = None,
        via: Sequence[str] = (),
        rules: Sequence[FilePath] = (),
        retag: str | None = None,
        keep_going: bool = False,
        losses: bool = False,
        by_sentence: bool = False,
        **settings: Any,
    ) -> None:
        system = Source((), source or scheme, is_output=True)
        job = Job(system, scheme, as_tuple(via), as_tuple(rules), retag, keep_going)
        self._evaluator = Evaluator(job, settings_of(settings), losses, by_sentence)
        self.reset()

    def update(self, gold: Corpus, system: Corpus) -> None:
        """Count one more batch. One that raises an error leaves the counts as they were."""
        evaluator, done = self._evaluator, self._tally.sentences + self._tally.excluded
        self._tally.merge(
            tally_of(evaluator, gold, system, Source((), evaluator.job.target), first_number=done + 1)
        )

    def result(self) -> Result:
        """The scores of all batches so far. More may follow."""
        return self._evaluator.conclude(self._sum(self._tally))

    def reset(self) -> None:
        """Forget all batches."""
        self._tally = self._evaluator.scorer.new_tally()

    def __add__(self, other: "Scorer") -> "Scorer":
        if not isinstance(other, Scorer):
            return NotImplemented
        if self._evaluator.arguments != other._evaluator.arguments:
            raise SettingsError("these scorers have different schemes or options, so they cannot be added")
        both, done = copy(self), self._tally.sentences + self._tally.excluded
        renumbered = [replace(one, number=one.number + done) for one in other._tally.by_sentence]
        both._tally = self._sum(self._tally, replace(other._tally, by_sentence=renumbered))
        return both

    def __radd__(self, other: Literal[0]) -> "Scorer":
        """For `sum`, which starts from 0."""
        if other != 0:
            return NotImplemented
        alone = copy(self)
        alone._tally = self._sum(self._tally)
        return alone

    def _sum(self, *tallies: Tally) -> Tally:
        total = self._evaluator.scorer.new_tally()
        for tally in tallies:
            total.merge(tally)
        return total
