"""The figures of a road test, of a hill start, and of a car that is meant to keep to a straight line."""

import math

import numpy as np

from pysim.results.figures.car import peak
from pysim.results.figures.handling import SPIN
from pysim.results.roles import MODEL, STEERED_BODY
from pysim.results.rules import Figure, figures
from pysim.results.samples import Part

_ROAD_TEST = "Controls.RoadTest"
LINE_HOLDING = "Controls.LineHolding"
_HILL_START = "Examples.HillStart"
_MARKS = {
    "timeTo100kmh": Figure("s"),
    "timeTo60mph": Figure("s"),
    "quarterMileTime": Figure("s"),
    "quarterMileSpeed": Figure("m/s", "km/h"),
    "stoppingDistance": Figure("m"),
    "stoppingTime": Figure("s"),
}


@figures(_ROAD_TEST, {_ROAD_TEST: " ".join(_MARKS)}, only_with=MODEL, **_MARKS)
def road_test(driver: Part) -> list[float]:
    # Each holds zero until its mark is reached.
    return [driver[name][-1] or math.nan for name in _MARKS]


@figures(STEERED_BODY, {STEERED_BODY: "position"}, only_with=_HILL_START, rollBack=Figure("m"))
def roll_back(body: Part) -> list[float]:
    return [-np.min(body["position"])]


@figures(
    LINE_HOLDING,
    {LINE_HOLDING: "speed offset heading steeringAngle", STEERED_BODY: "steeringWheelAngle"},
    finalSpeed=Figure("m/s", "km/h"),
    drift=Figure("m"),
    peakHeading=Figure("rad", "deg"),
    peakSteeringAngle=Figure("rad", "deg"),
    peakSteeringWheelAngle=Figure("rad", "deg"),
    spun=Figure("1"),
)
def line_holding(hands: Part) -> list[float]:
    wheel = [peak(body["steeringWheelAngle"]) for body in hands.beside(STEERED_BODY)] or [math.nan]
    spun = time_of_spin(hands) is not None
    peaks = (peak(hands[name]) for name in ("offset", "heading", "steeringAngle"))
    return [math.nan if spun else hands["speed"][-1], *peaks, wheel[0], spun]


def time_of_spin(hands: Part) -> float | None:
    turned = np.abs(hands["heading"]) > SPIN
    return float(hands.times[turned.argmax()]) if turned.any() else None
