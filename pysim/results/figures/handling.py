"""The figures of the handling tests. Each is signed as for a turn to the left, whichever way it is."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pysim.results.figures.car import peak
from pysim.results.roles import STEERED_BODY, WHEEL
from pysim.results.rules import Figure, Reads, figures
from pysim.results.samples import Array, Part

CIRCLE_TEST, STEERING_STEP, TURN_TEST = "Controls.CircleTest", "Controls.SteeringStep", "Controls.TurnTest"
# The side accelerations between which the understeer gradient is fitted, and the share of the limit that
# they keep below on a slippery road.
_LINEAR_RANGE = (1.0, 3.0)
_LINEAR_SHARE = 0.5
# An axle that uses this share of its grip is sliding, even if the speed then falls too.
_SLIDING = 0.95
_JUDGED_AFTER = 1.0
SPIN = math.radians(30)
_ANGLE, _RATE, _FACT = Figure("rad", "deg"), Figure("rad/s", "deg/s"), Figure("1")
_ACCELERATION = Figure("m/s2", "g")
ON_THE_CIRCLE: Reads = {
    CIRCLE_TEST: "steeringAngle speed sideSpeed yawRate sideAcceleration inwardAcceleration "
    "endsRun fellBehind",
    WHEEL: "force sideForce peakForce gripLimit sideGripLimit",
}


class Limit(NamedTuple):
    """The sample with the most side acceleration, each axle's use of its grip there, and what gave way."""

    row: int
    side_acceleration: float
    front: float
    rear: float
    cause: Literal["front", "rear", "wheelspin", "lock"]


@figures(
    CIRCLE_TEST,
    ON_THE_CIRCLE,
    understeerGradient=Figure("rad.s2/m", "deg/g"),
    extraSteering=_ANGLE,
    peakSideAcceleration=_ACCELERATION,
    circleTime=Figure("s"),
    frontGripUsed=_FACT,
    rearGripUsed=_FACT,
    frontLetsGo=_FACT,
    rearLetsGo=_FACT,
)
def circle(driver: Part) -> list[float]:
    way = math.copysign(1, driver.value("curvature"))
    side, limit = way * driver["sideAcceleration"], limit_of(driver)
    gradient = extra = math.nan
    if (linear := linear_range(driver, limit)).any():
        rolling = np.arctan(driver.value("wheelbase") * driver["yawRate"][linear] / driver["speed"][linear])
        beyond_rolling = way * (driver["steeringAngle"][linear] - rolling)
        gradient, extra = np.polyfit(side[linear], beyond_rolling, 1)[0], beyond_rolling.mean()
    if not limit:
        return [gradient, extra, *[math.nan] * 6]
    lap = 2 * math.pi * math.sqrt(driver.value("radius") / _steady(driver, "inwardAcceleration").max())
    return [
        gradient,
        extra,
        limit.side_acceleration,
        lap,
        limit.front,
        limit.rear,
        limit.cause == "front",
        limit.cause == "rear",
    ]


def linear_range(driver: Part, limit: Limit | None) -> NDArray[np.bool_]:
    """Mark the samples to which the understeer gradient is fitted. None is marked if they span too little."""
    side = math.copysign(1, driver.value("curvature")) * driver["sideAcceleration"]
    judged = driver.times > driver.value("settlingTime")
    highest = min(_LINEAR_RANGE[1], _LINEAR_SHARE * limit.side_acceleration if limit else math.inf)
    linear: NDArray[np.bool_] = (
        judged & (side >= highest * _LINEAR_RANGE[0] / _LINEAR_RANGE[1]) & (side <= highest)
    )
    if limit:
        linear[limit.row :] = False
    return linear & (np.count_nonzero(linear) > 3 and bool(np.ptp(side[linear]) > highest / 3))


def limit_of(driver: Part) -> Limit | None:
    """Return the limit on a circle, unless the run ended before it, or the car was never on the circle."""
    if not driver["endsRun"][-1] or driver.times[-1] < driver.value("settlingTime") + 1:
        return None
    side = _steady(driver, "sideAcceleration")
    row = int(side.argmax())
    front, rear = (_grip_used(driver, axle, row) for axle in ("front", "rear"))
    if max(front, rear) < _SLIDING and driver["fellBehind"][-1]:
        return Limit(row, side[row], front, rear, "wheelspin")
    if max(front, rear) < _SLIDING and abs(driver["steeringAngle"][row]) >= 0.99 * driver.value("fullLock"):
        return Limit(row, side[row], front, rear, "lock")
    return Limit(row, side[row], front, rear, "front" if front >= rear else "rear")


def _steady(driver: Part, acceleration: str) -> Array:
    """Return its size, but zero at the start and in a spin, which can give more for a moment."""
    size, speed = np.abs(driver[acceleration]), np.hypot(driver["speed"], driver["sideSpeed"])
    asked = speed**2 / driver.value("radius")
    return np.where((driver.times > driver.value("settlingTime")) & (size < 1.02 * asked), size, 0.0)


def _grip_used(driver: Part, axle: str, row: int) -> float:
    wheels = [wheel for wheel in driver.beside(WHEEL) if driver.run.roles.corner(wheel.name)[0] == axle]
    available = sum(wheel["peakForce"][row] for wheel in wheels)
    # A tyre may have another peak sideways than forwards, so its side force is scaled to the forward peak.
    used = sum(
        math.hypot(wheel["force"][row], wheel["sideForce"][row] * wheel["gripLimit"][row] / side_limit)
        for wheel in wheels
        if (side_limit := wheel["sideGripLimit"][row])
    )
    return float(used / available) if available else math.nan


@figures(
    STEERING_STEP,
    {STEERED_BODY: "yawRate sideAcceleration sideslip"},
    STEERED_BODY,
    yawGain=Figure("1/s"),
    yawResponseTime=Figure("s"),
    yawPeakTime=Figure("s"),
    yawOvershoot=Figure("1", "%"),
    steadySideAcceleration=_ACCELERATION,
    sideResponseTime=Figure("s"),
    steadySideslip=_ANGLE,
)
def step(driver: Part) -> list[float]:
    body, angle = driver.beside(STEERED_BODY)[0], driver.value("stepAngle")
    if not angle or not has_settled(driver):
        return [math.nan] * 7
    way, start = math.copysign(1, angle), driver.value("startTime")
    after = driver.times >= start
    # Times count from the instant when the steering is half way.
    times = driver.times[after] - start - driver.value("stepTime") / 2
    yaw, side, sideslip = (
        body[name][after] - body[name][after][0] for name in ("yawRate", "sideAcceleration", "sideslip")
    )
    overshoot = float((yaw / yaw[-1]).max() - 1)
    return [
        yaw[-1] / angle,
        _rise_time(times, yaw),
        times[(yaw / yaw[-1]).argmax()] if overshoot > 1e-3 else math.nan,
        overshoot,
        way * side[-1],
        _rise_time(times, side),
        way * sideslip[-1],
    ]


def has_settled(driver: Part) -> bool:
    """Say whether the yaw rate has been steady for the last half second, and all of that after the step."""
    since = driver.times[-1] - 0.5
    yaw = driver.beside(STEERED_BODY)[0]["yawRate"][np.searchsorted(driver.times, since, "right") - 1 :]
    return bool(
        since > driver.value("startTime") + driver.value("stepTime") and np.ptp(yaw) < 0.01 * abs(yaw[-1])
    )


def _rise_time(times: Array, values: Array) -> float:
    """Return when a response that starts at zero first reaches 90 % of its last value."""
    shares = values / values[-1]
    row = int((shares >= 0.9).argmax())
    return float(np.interp(0.9, shares[row - 1 : row + 1], times[row - 1 : row + 1]))


@figures(
    TURN_TEST,
    {TURN_TEST: "speed sideSpeed yawRate"},
    yawRateChange=_RATE,
    yawRateExcess=_RATE,
    sideslipChange=_ANGLE,
    exitSpeed=Figure("m/s", "km/h"),
    peakSideslip=_ANGLE,
    spun=_FACT,
)
def turn(driver: Part) -> list[float]:
    times, start = driver.times, driver.value("startTime")
    if times[-1] < start + _JUDGED_AFTER:
        return [math.nan] * 6
    way = math.copysign(1, driver.value("curvature"))
    speed = np.hypot(driver["speed"], driver["sideSpeed"])
    # At a walking pace the direction of travel says nothing of a slide.
    sideslip = np.where(speed > 1, way * np.arctan2(driver["sideSpeed"], driver["speed"]), 0.0)
    instants = [start, start + _JUDGED_AFTER]
    yaws, sideslips, speeds = (
        np.interp(instants, times, each) for each in (way * driver["yawRate"], sideslip, speed)
    )
    largest = abs(peak(sideslip[times >= start]))
    return [
        yaws[1] - yaws[0],
        yaws[1] - speeds[1] / driver.value("radius"),
        sideslips[1] - sideslips[0],
        speed[-1],
        largest,
        largest > SPIN,
    ]
