"""Work in several processes, with the results in order."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from parsebridge.model.collector import relax_collector
from parsebridge.model.errors import ParsebridgeError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_BATCHES_IN_FLIGHT_PER_JOB = 3
_MOST_JOBS_ON_WINDOWS = 61

_worker: Callable[[Any], Any]


def ordered_map(
    make_worker: Callable[..., Callable[[_Item], _Result]],
    worker_arguments: tuple[Any, ...],
    items: Iterable[_Item],
    jobs: int,
) -> Iterator[_Result]:
    """Each process makes one worker; results come in the order of `items`, a few of which are in flight."""
    from concurrent.futures import Future
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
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
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker = make_worker(*arguments)
    relax_collector()


def _end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers, which would wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> Any:
    return _worker(item)
