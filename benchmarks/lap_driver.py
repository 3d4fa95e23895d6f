"""How far a lap time, and the effect of a differential on it, depend on the driver."""

import os
from pathlib import Path
from typing import Any

import numpy as np

import pysim
from benchmarks._report import print_table
from pysim.validation.laps import point_mass_time

EXAMPLES = Path(__file__).parents[1] / "examples"
AUTOCROSS = {"circuit": EXAMPLES / "autocross.csv"}
DRIVERS: list[dict[str, Any]] = [
    {},
    {"driver.gripShare": 0.9},
    {"driver.gripShare": 0.95},
    {"driver.gripShare": 1},
    {"driver.brakingShare": 0.8},
    {"driver.allowedSpin": 0.5},
    {"driver.allowedSpin": 2},
    {"driver.shiftSpeed": "10000 rpm"},
    {"driver.shiftTime": "0.2 s"},
    {"steering.responseTime": "0.3 s"},
    {"steering.responseTime": "0.8 s"},
    {"line.smoothing": "1 m"},
    {"line.smoothing": "3 m"},
]
PRELOADS = np.arange(0, 151, 10)


def against_point_mass() -> None:
    tracks: dict[str, dict[str, Path]] = {"Club": {}, "Autocross": AUTOCROSS}
    if outside := os.environ.get("PYSIM_TEST_DATA"):
        tracks["Norisring"] = {"circuit": Path(outside, "tracks", "Norisring.csv")}
    rows = []
    for car in ("formula-student", "front-drive", "all-wheel-drive"):
        results = [pysim.simulate("lap", [EXAMPLES / f"{car}.toml", track]) for track in tracks.values()]
        pairs = [(each.summary["lapTime"], point_mass_time(each)) for each in results]
        rows.append(
            [f"`{car}.toml`", *(f"{lap:.2f} s, {100 * (lap / ideal - 1):+.1f} %" for lap, ideal in pairs)]
        )
    print_table(["Car", *tracks], rows)


def by_driver() -> None:
    def lap_time(driver: dict[str, Any], preload: float) -> float:
        values = {**AUTOCROSS, **driver, "differential.preloadTorque": preload}
        result = pysim.simulate("lap", [EXAMPLES / "formula-student.toml", values], outputs=["body.speed"])
        return float(result.summary["lapTime"])

    times = np.array([[lap_time(driver, preload) for preload in PRELOADS] for driver in DRIVERS])
    best = np.nanmin(times, axis=1)
    print_table(
        ["Driver", "Best lap", "Against the default", "Best preload", "Cost of none", "Cost of 150 N·m"],
        [
            [
                ", ".join(f"`{name}` = {value}" for name, value in driver.items()) or "Default",
                f"{least:.2f} s",
                f"{100 * (least / best[0] - 1):+.1f} %",
                f"{PRELOADS[np.nanargmin(row)]} N·m",
                *(f"{end - least:.2f} s" for end in row[[0, -1]]),
            ]
            for driver, row, least in zip(DRIVERS, times, best, strict=True)
        ],
    )


def main() -> None:
    against_point_mass()
    by_driver()
