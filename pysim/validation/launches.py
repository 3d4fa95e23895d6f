"""The five launches, the corner and reverse."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pysim import analytics
from pysim.results.record import Check
from pysim.results.result import Result
from pysim.validation.runs import Runs, first_time

SPEEDS = ("body.speed", "leftWheel.speed", "rightWheel.speed")
# The three speeds at 10 s, and when the clutch first sticks. Two independent solvers agree on these.
LAUNCHES = {
    "ice-open": (5.38527, 35.2371, 18.0907, 0.44852),
    "ice-limited-slip": (8.65173, 28.9522, 28.9522, 0.62827),
    "ice-torsen": (8.42277, 28.5500, 28.2169, 0.60844),
    "ice-locked": (8.78763, 29.3630, 29.3630, 0.76356),
    "dry-open": (8.81366, 29.4147, 29.4147, 0.97323),
}


def launch_checks(runs: Runs) -> Iterator[Check]:
    for preset, (*speeds, sticks) in LAUNCHES.items():
        result = runs(preset)
        for name, speed in zip(SPEEDS, speeds, strict=True):
            yield Check.of(
                f"{preset}: {name} at 10 s", result.final[name], speed, 1e-4, unit=result.units[name]
            )
        yield Check.of(
            f"{preset}: clutch first sticks", first_time(result, "clutch", "stuck"), sticks, 1e-4, unit="s"
        )
    forward, backward = (runs(preset).frame[list(SPEEDS)] for preset in ("ice-open", "reverse"))
    gap = ((forward + backward).abs() / forward.abs().max()).to_numpy().max()
    yield Check.of("reverse: mirrors ice-open at every row", gap, 0, 1e-5)


def corner_checks(runs: Runs) -> Iterator[Check]:
    result = runs("corner")
    expected = analytics.corner_speed_ratio(
        1 / result.parameters["body.curvature"], result.parameters["body.track"]
    )
    left, right = (_path_length(result.frame, side) for side in ("left", "right"))
    yield Check.of("corner: outer over inner path length", right / left, expected, 1e-5)
    yield Check.of("corner: outer over inner wheel speed, Open", speed_ratio(result), expected, 1e-5)
    locked = runs("corner", {"differential": "Locked"})
    yield Check.of("corner: outer over inner wheel speed, Locked", speed_ratio(locked), 1, 1e-6)


def speed_ratio(result: Result) -> float:
    return float(result.final["rightWheel.speed"] / result.final["leftWheel.speed"])


def _path_length(frame: pd.DataFrame, side: str) -> float:
    # Chords are shorter than arcs by the same share on both sides, so their ratio is exact.
    return float(np.hypot(np.diff(frame[f"body.path.{side}X"]), np.diff(frame[f"body.path.{side}Y"])).sum())
