"""Hills, brakes, traction control, shifts and shuffle."""

import math
from collections.abc import Iterator

import numpy as np

from pysim import analytics
from pysim.results.record import Check
from pysim.validation.runs import Runs, holds, modes

_CLIMBERS = {
    "Open": "ice-open",
    "ClutchPack": "split-hill-start",
    "Torsen": "ice-torsen",
    "Locked": "ice-locked",
    "Ramp": "ice-ramp",
}


def brake_checks(runs: Runs) -> Iterator[Check]:
    position = runs("hill-hold").frame["body.position"].loc[1.0:]
    yield Check.of(
        "hill-hold: metres moved after the first second", position.max() - position.min(), 0, 1e-3, unit="m"
    )
    for kind in ("ClutchPack", "Locked"):
        result = runs("brake-to-stop", {"differential": kind} if kind == "Locked" else None)
        position = result.frame["body.position"]
        distance = analytics.braking_distance(result.parameters)
        yield Check.of(f"brake-to-stop: distance, {kind}", position.iloc[-1], distance, 1e-3, unit="m")
        yield Check.of(
            f"brake-to-stop: metres moved after 8 s, {kind}", np.ptp(position.loc[8.0:]), 0, 1e-6, unit="m"
        )
        stuck = result.final[["leftBrake.stuck", "rightBrake.stuck", "differential.stuck"]].all()
        yield holds(f"brake-to-stop: both brakes and the differential end stuck, {kind}", stuck)


def slope_checks(runs: Runs) -> Iterator[Check]:
    for kind, preset in _CLIMBERS.items():
        expected = analytics.steepest_slope(runs(preset).parameters)
        yield Check.of(
            f"split-hill-start: steepest slope in rad, {kind}",
            _steepest(runs, preset, expected),
            expected,
            1e-3,
            unit="rad",
        )


def _steepest(runs: Runs, preset: str, near: float) -> float:
    """Find the slope on which the car, with its icy wheel spinning, neither gains speed nor loses it."""
    from scipy.optimize import brentq

    def acceleration(slope: float) -> float:
        return float(runs.end_of(preset, {"body.slope": slope}, stop_time=8).final["body.acceleration"])

    low, high = 0.9 * near, 1.1 * near
    return (
        float(brentq(acceleration, low, high, rtol=1e-5))
        if acceleration(low) > 0 > acceleration(high)
        else math.nan
    )


def traction_checks(runs: Runs) -> Iterator[Check]:
    braked = runs("ice-traction-control", {"tractionControl.throttleGain": 0}, interval=0.005)
    faster = (
        braked.frame["body.speed"].loc[0.5:]
        > runs("ice-open").frame["body.speed"].reindex(braked.frame.index).bfill().loc[0.5:]
    )
    yield holds("ice-traction-control: braking alone keeps it ahead of ice-open", faster.all())
    power = braked.frame["leftBrake.frictionTorque"] * braked.frame["leftWheel.speed"]
    heat = float(np.trapezoid(power, power.index))
    yield Check.of(
        "ice-traction-control: brake heat, against torque times speed",
        braked.summary["leftBrake.heat"],
        heat,
        1e-4,
        unit="J",
    )
    sequence = [mode for _, mode in modes(runs("ice-patch"), "differential")]
    yield holds(
        "ice-patch: the differential is stuck, slips, and sticks again",
        sequence == ["stuck", "slipping", "stuck"],
    )


def driveline_checks(runs: Runs) -> Iterator[Check]:
    sprint = runs("acceleration")
    yield Check.of("acceleration: ends at the distance", sprint.final["body.position"], 75, 1e-6, unit="m")
    yield holds(
        "acceleration: it has shifted, and made synchroniser heat",
        sprint.final["gearbox.gear"] > 1 and sprint.final["gearbox.synchroniserHeat"] > 0,
    )

    tip_in = runs("tip-in")
    rows = tip_in.frame.loc[0.55:]
    twisting = (rows["differential.speedA"] - rows["leftWheel.speed"]).to_numpy()
    before = np.flatnonzero((twisting[:-1] > 0) & (twisting[1:] <= 0))[:4]
    times = rows.index.to_numpy()
    crossings = times[before] + np.diff(times)[before] * twisting[before] / (
        twisting[before] - twisting[before + 1]
    )
    frequency = 1 / np.diff(crossings).mean() if len(crossings) > 1 else math.nan
    yield Check.of(
        "tip-in: shuffle frequency in Hz",
        frequency,
        analytics.shuffle_frequency(tip_in.parameters),
        1e-2,
        unit="Hz",
    )
