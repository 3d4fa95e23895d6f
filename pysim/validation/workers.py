"""Processes for the runs behind the check table. FMPy's loop and part of each build are Python."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from pysim.folders import cores
from pysim.sweeping.worker_process import ENVIRONMENT, follow_parent

_MOST = 8


def worker_count() -> int:
    # One more than the cores, since a worker may be waiting for an entry that another is making.
    return min(cores(), _MOST) + 1


@contextmanager
def worker_pool() -> Iterator[Executor]:
    """Yield processes that end with the block, or with this process, whatever they are doing."""
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        worker_count(), initializer=follow_parent, initargs=(os.getpid(),), env=ENVIRONMENT
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)
