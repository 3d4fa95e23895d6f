"""A sweep, beside a loop over FMPy."""

import time
from dataclasses import replace

import numpy as np

import pysim
from benchmarks._peers import fmpy_peer
from benchmarks._report import duration, print_table
from pysim.simulation.preparing import prepare

SCENARIO = "ice-limited-slip"
GRID = {"leftWheel.grip": np.linspace(0.05, 1, 50), "differential.preloadTorque": np.linspace(0, 200, 40)}
CORES = 2
# FMPy runs one case in this many, spread over both axes, and its time is scaled up.
THINNING = 7


def main() -> None:
    own = prepare(SCENARIO)
    stock, rows = fmpy_peer(own), []
    for tolerance, workers in ((1e-6, "started for it"), (1e-6, "warm"), (own.tolerance, "warm")):
        started = time.perf_counter()
        table = pysim.sweep(SCENARIO, GRID, tolerance=tolerance, workers=CORES, progress=False)
        ours = time.perf_counter() - started
        sample = table[::THINNING]
        cases = sample[list(GRID)].to_dict("records")
        outcomes = [stock(replace(own, tolerance=tolerance), case) for case in cases]
        theirs = sum(seconds for seconds, _ in outcomes) * len(table) / len(sample)
        tight = pysim.sweep(SCENARIO, sample[list(GRID)], tolerance=1e-12, progress=False)[
            "body.speed"
        ].to_numpy()
        speeds = sample["body.speed"].to_numpy(), np.array([columns[1, -1] for _, columns in outcomes])
        errors = [f"{np.abs(each / tight - 1).max():.1e}" for each in speeds]
        rows.append(
            [f"{tolerance:g}", workers, duration(ours), duration(theirs), f"{theirs / ours:.1f}×", *errors]
        )
    print(f"`{SCENARIO}`, {len(table):,} runs on {CORES} cores. An error is the worst of the final speeds.\n")
    print_table(
        ["Tolerance", "Workers", "`pysim.sweep`", "FMPy loop", "Ratio", "Our error", "FMPy's error"], rows
    )
