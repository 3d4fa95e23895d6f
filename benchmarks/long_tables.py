"""A table of a new length, against the compile that it saves."""

import os
import tempfile
from pathlib import Path

import numpy as np

import pysim
from benchmarks._report import duration, print_table, seconds_of
from pysim.simulation.preparing import prepare

SCENARIO = "acceleration"


def torque_curve(rows: int) -> dict[str, object]:
    """The preset's own curve, with more rows."""
    own = pysim.info(SCENARIO)["value"]["engine.torqueCurve"]
    speeds = np.linspace(own["speed"][0], own["speed"][-1], rows)
    return {"engine.torqueCurve": {"speed": speeds, "torque": np.interp(speeds, own["speed"], own["torque"])}}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # This mass makes the model new to the cache.
        model = Path(folder, "Fresh.mo")
        mass = 1200 + int.from_bytes(os.urandom(4)) / 2**32
        model.write_text(
            f"model Fresh extends Drivetrain.Examples.Acceleration(body(mass = {mass})); end Fresh;"
        )
        compiling = seconds_of(lambda: pysim.simulate(model))
    pysim.simulate(SCENARIO, torque_curve(10))
    rows = []
    for count in (20, 2_000, 100_000):
        values = torque_curve(count)
        first = seconds_of(lambda: pysim.simulate(SCENARIO, values))  # noqa: B023
        is_same = prepare(SCENARIO, values).model is prepare(SCENARIO).model
        rows.append([f"{count:,}", "no" if is_same else "yes", duration(first), f"{first / compiling:.2g}"])
    print_table(
        ["Rows of a torque curve", "Compiled", "First run", f"Share of one compile ({duration(compiling)})"],
        rows,
    )
