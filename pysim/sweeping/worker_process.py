"""What happens inside a worker process."""

import faulthandler
import os
import signal
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np

from pysim.running.native.library import use_library
from pysim.sweeping.batch import Batch, Rows
from pysim.sweeping.rows import run_rows

BETWEEN_RUNS = -1
# One core each: NumPy's thread pools would only compete with the other workers.
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}

_marker: Any = None


def start(marker_path: str, parent: int) -> None:
    global _marker
    _marker = np.memmap(marker_path, np.int64, "r+", shape=1)
    follow_parent(parent, marker_path)


def follow_parent(parent: int, *files: str) -> None:
    """Leave Ctrl-C to the parent process, and end when it does, after removing these files."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent, files), daemon=True).start()


def run_batch(batch: Batch) -> list[Rows]:
    # A crash is reported as a row. loky turns its own report on after `start`.
    faulthandler.disable()
    if batch.loop:
        use_library(batch.loop)
    try:
        return run_rows(batch, lambda position: _marker.fill(position))
    finally:
        _marker.fill(BETWEEN_RUNS)


def _end_with(parent: int, files: tuple[str, ...]) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    for file in files:
        Path(file).unlink(missing_ok=True)
    os._exit(1)
