"""Running a conversion over a corpus in batches, in this process or several, always in order."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from parsebridge.formats.files import Record, parse_record, writer
from parsebridge.model.collector import relax_collector
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import ParsebridgeError
from parsebridge.pipeline import Pipeline

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_BATCH_CHARACTERS = 100_000
_BATCHES_IN_FLIGHT_PER_JOB = 3

_worker: Callable[[Any], Any]


@dataclass(frozen=True)
class Conversion:
    """All that another process needs to do the same conversion."""

    source: str
    target: str
    via: tuple[str, ...] = ()
    rule_files: tuple[str, ...] = ()
    retag: str | None = None
    format: str | None = None
    keep_going: bool = False


class BatchConverter:
    """From records to their converted text."""

    def __init__(self, conversion: Conversion) -> None:
        self.conversion = conversion
        self.pipeline = Pipeline(conversion.rule_files)
        self.chain = self.pipeline.chain(
            conversion.source, conversion.target, conversion.via, conversion.retag
        )
        self.format = conversion.format or self.chain.target.formats[0]
        self._write = writer(self.format, self.chain.target)

    def __call__(self, batch: list[Record]) -> tuple[str, int, Diagnostics]:
        chain, write, keep_going = self.chain, self._write, self.conversion.keep_going
        diagnostics = Diagnostics()
        texts = []
        for record in batch:
            sentence = parse_record(record, chain.source, keep_going=keep_going, diagnostics=diagnostics)
            if not (sentence.edges or (sentence.tree and sentence.tokens)):
                diagnostics.warn("sentences with no analysis keep their place", f"sentence {record.number}")
            converted = chain.convert(sentence, diagnostics)
            texts.append(write(converted, record.number))
            converted.discard()
        return "".join(texts), len(batch), diagnostics


def batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    """Batches of about equal size in characters, which bounds memory whatever a sentence weighs."""
    batch: list[Record] = []
    size = 0
    for record in records:
        batch.append(record)
        size += len(record.text) + 100
        if size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def ordered_map(
    make_worker: Callable[..., Callable[[_Item], _Result]],
    worker_arguments: tuple[Any, ...],
    items: Iterable[_Item],
    jobs: int,
) -> Iterator[_Result]:
    """Each process makes one worker; results come in the order of `items`, a few of which are in flight."""
    from concurrent.futures import Future
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(make_worker, worker_arguments))
    pending: deque[Future[_Result]] = deque()
    try:
        try:
            for item in items:
                pending.append(pool.submit(_work, item))
                if len(pending) > _BATCHES_IN_FLIGHT_PER_JOB * jobs:
                    oldest = pending[0].result()
                    pending.popleft()
                    yield oldest
        except ParsebridgeError:
            # A fault in an earlier batch comes first, as it would in one process.
            for future in pending:
                yield future.result()
            raise
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise ParsebridgeError("a worker process died", hint="if memory ran out, use fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(make_worker: Callable[..., Callable[[Any], Any]], arguments: tuple[Any, ...]) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent alone answers Ctrl-C
    _worker = make_worker(*arguments)
    relax_collector()


def _work(item: Any) -> Any:
    return _worker(item)
