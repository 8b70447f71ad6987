"""The garbage collector's settings for a process that parsebridge owns. The Python API leaves them alone."""

import gc


def relax_collector() -> None:
    """Sentences are cycles that die young, so the collector need rarely look at the compiled rules."""
    gc.freeze()
    gc.set_threshold(50_000, 100, 100)
