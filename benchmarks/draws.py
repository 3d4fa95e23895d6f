"""Random cars over the whole range of every parameter

Each draw is a random car with a random driver, run as it is and mirrored left to right. It passes if both
runs end, both pass every per-run check, and the speeds mirror. The tests run the first draws.
"""

import math
import sys
import warnings
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

import pysim
from benchmarks._report import print_table
from pysim.results.checks import GEAR_ENGAGES
from pysim.results.evaluate import execute
from pysim.results.record import Record
from pysim.results.result import record_of
from pysim.simulation.preparing import Scenario
from pysim.toolchain import in_parallel

DRAWS = 10_000
STUCK_SLIP = 1e-4
MIRROR_TOLERANCE = 1e-4
_TIGHT_TOLERANCE = 1e-12
_TIMEOUT = 120
_STOP_TIME = 4.0
_ROWS = 6

_KINDS = ("Open", "ClutchPack", "Torsen", "Locked", "Ramp", "Viscous", "CompliantLock", "Active")
# Each family is one compiled structure. A number here only switches its option on, and is then drawn.
FAMILIES: dict[str, tuple[str, dict[str, Any]]] = {
    kind: ("dry-open", {"differential": kind}) for kind in _KINDS
} | {
    "Ramp, blended": ("dry-open", {"differential": "Ramp", "differential.blendZone": 1}),
    "Torsen, lagged and steered": (
        "dry-open",
        {"differential": "Torsen", "differential.responseTime": 1, "differential.steering": 1},
    ),
    "ClutchPack, every option of the car": (
        "dry-open",
        {
            "differential": "ClutchPack",
            "engine": "Combustion",
            "gearbox": "Manual",
            "body.centreHeight": 1,
            "*Shaft.stiffness": 1,
            "*Wheel.relaxationLength": 1,
            "clutch.wearRate": 1,
            "clutch.heatCapacity": 1,
        },
    ),
    "all-wheel drive, three ClutchPacks": ("awd-wheel-on-ice", {"*Differential": "ClutchPack"}),
    "all-wheel drive, half-shafts and traction control": (
        "awd-wheel-on-ice",
        {"centreDifferential": "Torsen", "*Shaft.stiffness": 1, "tractionControl.brakeGain": 1},
    ),
}

# By the last part of the name. Where the model has no upper bound, the range reaches well past any car.
_EVEN = {
    "nominalSplit": (0, 1),
    "lockingFactor": (0, 1),
    "torqueBiasRatio": (1, 10),
    "coastBiasRatio": (1, 10),
    "powerRampAngle": (math.radians(1), math.radians(89)),
    "coastRampAngle": (math.radians(1), math.pi / 2),
    "slipTorqueCoefficient": (0, 2),
    "staticRatio": (1, 3),
    "damage": (0, 1),
    "damageLockingLoss": (0, 1),
    "damagePreloadLoss": (0, 1),
    "steeringRange": (0.1, 1),
    "slipMultiple": (1, 10),
    "preloadTorque": (0, 1000),
    "lockingTorque": (0, 3000),
    "torqueCap": (0, 2000),
    "grip": (0, 2),
    "drivenShare": (0, 1),
    "rearShare": (0, 1),
    "slope": (-math.pi / 4, math.pi / 4),
    "curvature": (-1, 1),
    "dragArea": (0, 3),
    "rollingResistance": (0, 0.5),
    "downforceArea": (0, 5),
    "efficiency": (0.5, 1),
    "rearRollShare": (0, 1),
    "startWear": (0, 1),
    "fatigueRate": (0, 1),
}
_GEOMETRIC = {
    "ratio": (0.1, 10),
    "inertia": (1e-4, 10),
    "mass": (100, 10_000),
    "radius": (0.1, 1),
    "damping": (0.01, 1000),
    "stiffness": (100, 1e6),
    "maxTorque": (10, 5000),
    "noLoadSpeed": (50, 1500),
    "springForce": (100, 50_000),
    "slipScale": (0.01, 1),
    "track": (0.5, 3),
}
_SWITCHED = {
    "blendZone": (0.1, 1000),
    "responseTime": (1e-3, 1),
    "centreHeight": (0.1, 1.5),
    "relaxationLength": (0.01, 1),
    "wearRate": (1e-8, 1e-4),
    "heatCapacity": (100, 10_000),
    "steering": (0.01, 1),
    "brakeGain": (0.01, 10),
}


@cache
def _scenario(family: str) -> tuple[Scenario, dict[str, Any]]:
    preset, structure = FAMILIES[family]
    table = {"time": list(range(_ROWS)), "gear": [1] * _ROWS}
    table |= dict.fromkeys(("throttle", "clutchPedal", "brake"), [0.0] * _ROWS)
    values = {**structure, "driver": "Table", "driver.table": table}
    scenario = Scenario(preset, values, stop_time=_STOP_TIME, interval=0.05, outputs="*.speed")
    return scenario, {
        name: each.value
        for name, each in scenario.settings().items()
        if each.kind == "number" and not each.disabled
    }


def draw(family: str, seed: int) -> dict[str, Any]:
    random = np.random.default_rng([list(FAMILIES).index(family), seed])

    def pick(low: float, high: float, geometric: bool = False) -> float:
        # Faults gather at the ends of a range, so a fifth of all values lie there.
        share = min(1.0, max(0.0, random.uniform(-0.125, 1.125)))
        return min(high, low * (high / low) ** share if geometric else low + (high - low) * share)

    values: dict[str, Any] = {}
    for name, usual in sorted(_scenario(family)[1].items()):
        last = name.rpartition(".")[2]
        if last in _SWITCHED or name.endswith("Shaft.stiffness"):
            if usual:
                values[name] = pick(*(_SWITCHED | _GEOMETRIC)[last], geometric=True)
        # Half keep their usual value, so that ordinary cars with one or two extremes are drawn too.
        elif last in _EVEN | _GEOMETRIC and (random.random() < 0.5 or last == "coastBiasRatio"):
            values[name] = pick(*(_EVEN | _GEOMETRIC)[last], geometric=last in _GEOMETRIC)
    values["clutch.staticFriction"] = pick(0, 2)
    values["clutch.kineticFriction"] = values["clutch.staticFriction"] * pick(0.3, 1)
    values["engine.startSpeed"] = pick(0, 600)
    values["body.startSpeed"] = pick(-30, 60) * (random.random() < 0.5)
    gears = random.integers(-1, 6, _ROWS) if "gearbox" in FAMILIES[family][1] else np.ones(_ROWS, int)
    values["driver.table"] = {
        "time": sorted(round(random.uniform(0, _STOP_TIME), 1) for _ in range(_ROWS)),
        "throttle": [pick(0, 1) for _ in range(_ROWS)],
        "clutchPedal": [pick(0, 1) * (random.random() < 0.4) for _ in range(_ROWS)],
        "brake": [pick(0, 1) * (random.random() < 0.3) for _ in range(_ROWS)],
        "gear": gears.tolist(),
    }
    return values


def _mirrored_name(name: str) -> str:
    for one, other in (("left", "right"), ("Left", "Right"), ("right", "left"), ("Right", "Left")):
        if one in name:
            return name.replace(one, other)
    return name


def mirrored(family: str, values: dict[str, Any]) -> dict[str, Any]:
    usual = _scenario(family)[1]
    both = {name: value for name, value in usual.items() if _mirrored_name(name) != name} | values
    mirror = {_mirrored_name(name): value for name, value in both.items()}
    for name, value in values.items():
        if name.endswith((".curvature", ".steering")):
            mirror[name] = -value
        elif name.endswith(".nominalSplit") and not name.startswith("centre"):
            mirror[name] = 1 - value
    return mirror


def fault(family: str, seed: int, solver: str = "native") -> str | None:
    """Return what is wrong with a draw, if anything."""
    values = draw(family, seed)
    plans = [_scenario(family)[0].plan(case) for case in (values, mirrored(family, values))]
    try:
        records = [record_of(execute(plan, solver, _TIMEOUT)) for plan in plans]
        # A random driver shifts with no regard for the clutch, and that check judges the driver.
        for check in (each for record in records for each in record.checks if each.name != GEAR_ENGAGES):
            if not (check.value <= STUCK_SLIP if check.name == "no slip while stuck" else check.passed):
                return f"{check.label} is {check.value:.3g}"
        if _mirror_gap(*records) > MIRROR_TOLERANCE:
            # A sensitive car magnifies the solver's error. That gap shrinks; a lopsided law's does not.
            tight = [replace(plan, tolerance=_TIGHT_TOLERANCE) for plan in plans]
            gap = _mirror_gap(*(record_of(execute(plan, solver, _TIMEOUT)) for plan in tight))
            if not gap <= MIRROR_TOLERANCE:
                return f"the mirror image is off by {gap:.3g}"
    except pysim.RunError as error:
        return str(error)
    return None


def _mirror_gap(first: Record, second: Record) -> float:
    swapped = second.values[:, [second.columns.index(_mirrored_name(name)) for name in first.columns]]
    return (np.abs(first.values - swapped) / np.maximum(np.abs(first.values).max(axis=0), 1)).max()


def main(draws: int = DRAWS) -> None:
    warnings.simplefilter("error")
    names = list(FAMILIES)
    cases = [(names[index % len(names)], index // len(names)) for index in range(draws)]
    faults = dict(zip(cases, in_parallel(lambda case: fault(*case), cases), strict=True))
    drawn = Counter(family for family, _ in cases)
    failed = Counter(family for (family, _), found in faults.items() if found)
    rows = [[family, drawn[family], failed[family]] for family in names]
    print_table(["Family", "Draws", "Failed"], [*rows, ["All", drawn.total(), failed.total()]])
    for (family, seed), found in faults.items():
        if found:
            print(f"- {family}, seed {seed}: {found}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
