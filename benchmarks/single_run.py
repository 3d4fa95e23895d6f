"""One run, beside the peers."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import pysim
from benchmarks._floor import floor_timer
from benchmarks._peers import PYFMI_VERSION, WANTED, Outcome, executable_peer, fmpy_peer, pyfmi_peer
from benchmarks._report import duration, medians, megabytes, print_table, seconds_of
from pysim.model.plan import Plan
from pysim.running.selection import columns_of
from pysim.simulation.preparing import prepare

SCENARIO = "ice-limited-slip"
OURS, FLOOR = "`pysim.simulate`, with its checks", "Floor: the FMU's own functions, as our loop calls them"


def ours(**options: Any) -> Outcome:
    started = time.perf_counter()
    result = pysim.simulate(SCENARIO, **options)
    return time.perf_counter() - started, result.frame.reset_index()[WANTED].to_numpy().T


def errors(columns: NDArray[np.float64], tight: NDArray[np.float64]) -> list[str]:
    """Return the error of the final speed, and the largest of any row, against each column's peak."""
    rows = np.abs(columns[0][:, None] - tight[0]).argmin(axis=0)
    assert np.abs(columns[0, rows] - tight[0]).max() < 1e-9, "a peer's rows are at other times"
    relative = np.abs(columns[1:, rows] - tight[1:]) / np.abs(tight[1:]).max(axis=1, keepdims=True)
    return [f"{relative[0, -1]:.1e}", f"{relative.max():.1e}"]


def compare(plan: Plan, runners: dict[str, Callable[[], Outcome]], tight: NDArray[np.float64]) -> None:
    timers = {name: partial(lambda run: run()[0], run) for name, run in runners.items()}
    times = medians({**timers, FLOOR: floor_timer(plan)}, rounds=8)
    shape = f"{tight.shape[1]} rows of {len(columns_of(plan))} columns"
    print(f"`{SCENARIO}`, tolerance {plan.tolerance:g}, {shape}:\n")
    print_table(
        ["", "Time", "Against ours", "Error of the final speed", "Largest error"],
        [
            [name, duration(seconds), f"{seconds / times[OURS]:.2f}×"]
            + (errors(runners[name]()[1], tight) if name in runners else ["", ""])
            for name, seconds in times.items()
        ],
    )


def growth() -> None:
    runs = {f"{stop} s": partial(pysim.simulate, SCENARIO, stop_time=stop) for stop in (10, 100, 1000)}
    times = medians({name: partial(seconds_of, run) for name, run in runs.items()}, rounds=4)
    rows = []
    for name, run in runs.items():
        tracemalloc.start()
        result = run()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        rows.append([name, f"{len(result.frame):,}", duration(times[name]), megabytes(peak)])
    print_table(["Stop time", "Rows", "Time", "Peak memory of the run"], rows)


def main() -> None:
    own = prepare(SCENARIO)
    tight = ours(tolerance=1e-12, solver="fmpy")[1]
    with (
        tempfile.TemporaryDirectory() as folder,
        pyfmi_peer(own, Path(folder)) as pyfmi,
    ):
        stock, executable = fmpy_peer(own), executable_peer(own, Path(folder))
        for plan in (prepare(SCENARIO, tolerance=1e-6), own):
            runners: dict[str, Callable[[], Outcome]] = {
                OURS: partial(ours, tolerance=plan.tolerance),
                'The same with `solver="fmpy"`': partial(ours, tolerance=plan.tolerance, solver="fmpy"),
                "FMPy's `simulate_fmu`": partial(stock, plan, {}),
                f"PyFMI {PYFMI_VERSION}, result in memory": partial(pyfmi, plan, "memory"),
                f"PyFMI {PYFMI_VERSION}, result in a file": partial(pyfmi, plan, "binary"),
                "OpenModelica's executable, DASSL": partial(executable, plan, "dassl"),
                "OpenModelica's executable, CVODE": partial(executable, plan, "cvode"),
            }
            compare(plan, runners, tight)
    growth()
