"""Processes for the runs behind the check table. FMPy's loop and part of each build are Python."""

import gc
import os
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from pysim.compiling.omc_reuse import keep_omc_between_builds
from pysim.folders import cores
from pysim.sweeping.worker_process import ENVIRONMENT, follow_parent
from pysim.toolchain.session import remove_abandoned_folders

_MOST = 8
# A worker remembers every model that it has run. loky would take that for a leak, restart it and warn.
_ENVIRONMENT = ENVIRONMENT | {"LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}


def worker_count() -> int:
    return min(cores(), _MOST)


@contextmanager
def worker_pool() -> Iterator[Executor]:
    """Yield processes that end with the block, or with this process, whatever they are doing."""
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(worker_count(), initializer=_start, initargs=(os.getpid(),), env=_ENVIRONMENT)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)
        remove_abandoned_folders()


def _start(parent: int) -> None:
    follow_parent(parent)
    keep_omc_between_builds()
    # Models and outlines are many small objects that last, which the collector would walk again and again.
    gc.set_threshold(100_000)
