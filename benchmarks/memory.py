"""Time and memory as the runs grow."""

import threading
import time

import numpy as np

import pysim
from benchmarks._report import duration, megabytes, print_table, resident_bytes

SCENARIO = "ice-limited-slip"
OPTIONS = {"tolerance": 1e-6, "outputs": ["body.speed"]}


def sweep_row(runs: int) -> list[str]:
    samples, done = [], threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            samples.append(resident_bytes())

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    started = time.perf_counter()
    table = pysim.sweep(
        SCENARIO, {"leftWheel.grip": (0.05, 1)}, samples=runs, workers=2, progress=False, **OPTIONS
    )
    seconds = time.perf_counter() - started
    done.set()
    watcher.join()
    size = table.memory_usage(deep=True).sum()
    quarters = [megabytes(part.max()) for part in np.array_split(np.array(samples), 4)]
    return [f"{runs:,}", duration(seconds), duration(seconds / runs), " / ".join(quarters), megabytes(size)]


def main() -> None:
    rows = []
    for count in range(1, 10_001):
        pysim.simulate(SCENARIO, **OPTIONS)
        if count in (100, 1_000, 10_000):
            rows.append([f"{count:,}", megabytes(resident_bytes())])
    print_table(["Calls of `pysim.simulate`", "Resident memory"], rows)
    print_table(
        [
            "Runs in a sweep",
            "Time",
            "For each run",
            "Peak of all processes, by quarter",
            "Of which the table",
        ],
        [sweep_row(runs) for runs in (10_000, 100_000)],
    )
