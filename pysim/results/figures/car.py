"""The figures that every car has."""

import math

import numpy as np

from pysim.results.roles import BODY, TIMER
from pysim.results.rules import Figure, figures
from pysim.results.samples import Array, Part


@figures(TIMER, {TIMER: "timeToDistance timeToSpeed"}, timeToDistance=Figure("s"), timeToSpeed=Figure("s"))
def times(timer: Part) -> list[float]:
    # The timer holds zero until its mark is reached.
    return [timer[name][-1] or math.nan for name in ("timeToDistance", "timeToSpeed")]


@figures(
    BODY,
    {BODY: "thrust yawMoment"},
    peakThrust=Figure("N"),
    yawMoment=Figure("N.m"),
    peakYawMoment=Figure("N.m"),
)
def forces(body: Part) -> list[float]:
    return [peak(body["thrust"]), body["yawMoment"][-1], peak(body["yawMoment"])]


def peak(values: Array) -> float:
    """Return the value of the largest size, with its sign."""
    return float(values[np.abs(values).argmax()])
