"""Stepping `drive` at 50 Hz."""

import math
import time
from collections.abc import Mapping

import numpy as np

import pysim
from benchmarks._report import duration, megabytes, print_table, resident_bytes

STEP = 0.02
HOUR = 180_000
TEN_MINUTES = HOUR // 6


def inputs_at(step: int, steps_held: int) -> dict[str, float]:
    """Pull away, weave, declutch and brake to a stop, every 25 s."""
    now = step // steps_held * steps_held * STEP
    wave = math.sin(now / 4)
    return {
        "throttle": max(wave, 0.0),
        "brake": max(-wave, 0.0) / 2,
        "clutchPedal": min(max(1 - 4 * wave, 0.0), 1.0),
        "curvature": 0.03 * math.sin(now / 1.5),
    }


def speed_row(tolerance: float, steps_held: int) -> list[str]:
    seconds, speeds, tight = np.empty((3, TEN_MINUTES))
    with pysim.Stepper("drive", tolerance=tolerance) as car:
        for step in range(TEN_MINUTES):
            inputs = inputs_at(step, steps_held)
            started = time.perf_counter()
            state = car.step(STEP, inputs)
            seconds[step] = time.perf_counter() - started
            speeds[step] = state["body.speed"]
    with pysim.Stepper("drive", tolerance=1e-11) as car:
        tight[:] = [car.step(STEP, inputs_at(step, steps_held))["body.speed"] for step in range(TEN_MINUTES)]
    return [
        "at every step" if steps_held == 1 else f"every {steps_held * STEP:g} s",
        f"{tolerance:g}",
        *map(duration, np.percentile(seconds, [50, 99.9])),
        f"{np.abs(speeds - tight).max() / tight.max():.1e}",
    ]


def imbalance(first: Mapping[str, float], last: Mapping[str, float]) -> float:
    def change(term: str) -> float:
        return sum(last[name] - first[name] for name in last if name.endswith(term))

    return abs(1 - (change("lossEnergy") + change("storedEnergy")) / change("sourceEnergy"))


def main() -> None:
    print_table(
        ["Inputs change", "Tolerance", "Median step", "99.9th percentile", "Largest error of the speed"],
        [speed_row(tolerance, steps_held) for steps_held in (25, 1) for tolerance in (1e-6, 1e-8)],
    )
    rows = []
    with pysim.Stepper("drive") as car:
        first = car.state
        for step in range(HOUR):
            state = car.step(STEP, inputs_at(step, 1))
            if step + 1 in (HOUR // 60, TEN_MINUTES, HOUR):
                rows.append(
                    [f"{car.time / 60:g} min", f"{imbalance(first, state):.1e}", megabytes(resident_bytes())]
                )
    print_table(["Driven, with new inputs at every step", "Energy imbalance", "Resident memory"], rows)
