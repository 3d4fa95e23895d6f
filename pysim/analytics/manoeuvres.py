"""Closed forms of single manoeuvres."""

import math

from pysim.analytics.arguments import Car, Parameters, number
from pysim.analytics.coverage import covered_car
from pysim.analytics.loads import wheel_loads
from pysim.analytics.locking import friction_limit
from pysim.analytics.supply import carrier_inertia, clutch_limits, engine_torque, overall_ratio
from pysim.analytics.tyres import grip
from pysim.errors import InputError

# These do nothing while both wheels turn at one speed.
_EQUAL_SPEEDS = "differential.staticRatio differential.blendZone differential.frictionSlope"


def grip_limited_thrust(
    weak_force: float, strong_force: float, *, locking: float = 0.0, preload: float = 0.0, radius: float = 0.3
) -> float:
    """Return min(2·(weak + preload/radius)/(1 - locking), weak + strong), for an even split.

    The two forces are each wheel's grip times its load. An open differential has no locking and no preload,
    and a locked one has a locking of 1.
    """
    weak, strong = sorted(number("A wheel's force", force, "N", 0) for force in (weak_force, strong_force))
    locking = number("locking", locking, "1", 0, 1)
    anchored = weak + number("preload", preload, "N.m", 0) / number("radius", radius, "m", 1e-6)
    return min(2 * anchored / (1 - locking) if locking < 1 else math.inf, weak + strong)


def corner_speed_ratio(radius: float, track: float) -> float:
    """Return outer over inner path length, which is also an open differential's ratio of wheel speeds."""
    track = number("track", track, "m", 0)
    radius = number("radius", radius, "m", math.nextafter(track / 2, math.inf))
    return (radius + track / 2) / (radius - track / 2)


def steepest_slope(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return the steepest slope, in radians, on which the car can move off."""
    from scipy.optimize import brentq

    also = "body.held body.dragArea body.downforceArea body.slope body.centreHeight wheel.loadSensitivity"
    car = covered_car(
        parameters,
        changes,
        also,
        driver=("Launch", "Shifting", "RepeatedLaunch"),
        engine=("Droop",),
        wheel=("Tanh",),
    )
    _require_a_plateau(car)
    radius = car.same("Wheel.radius")
    preload = friction_limit(car, "differential", 0.0)
    locking = (
        1.0 if math.isinf(preload) else min(1.0, 2 * (friction_limit(car, "differential", 1.0) - preload))
    )
    kinetic, static = clutch_limits(car)
    stall = engine_torque(car, 0.0)
    supplied = (
        (stall if car["startsInGear"] and stall <= static else min(stall, kinetic))
        * overall_ratio(car)
        / radius
    )

    def surplus(slope: float) -> float:
        loads = wheel_loads(car.changed({"body.slope": slope, "body.startSpeed": 0.0}))
        left, right = (grip(car, name, load) * load for name, load in loads.items())
        gripped = grip_limited_thrust(
            left, right, locking=locking, preload=min(preload, 1e100), radius=radius
        )
        return min(gripped, supplied) - car["body.mass"] * car["body.gravity"] * math.sin(slope)

    return math.pi / 2 if surplus(math.pi / 2) >= 0 else float(brentq(surplus, 0, math.pi / 2, xtol=1e-14))


def braking_distance(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return ((m + Je)·v0)²/(2F·(m + Je·(1 - s))): brake-limited, with the clutch released and no drag."""
    car = covered_car(
        parameters,
        changes,
        f"{_EQUAL_SPEEDS} engine clutch wheel.loadSensitivity",
        driver=("Braking",),
        wheel=("Tanh",),
    )
    radius, mass = car.same("Wheel.radius"), car["body.mass"]
    # A rigid shaft has no inertia.
    shafts = sum(car[f"{side}Shaft.inertia"] for side in ("left", "right") if car[f"{side}Shaft.stiffness"])
    turning = (2 * car.same("Wheel.inertia") + shafts + carrier_inertia(car)) / radius**2
    force = 2 * car["driver.brake"] * car.same("Brake.maxTorque") / radius
    available = 2 * _even_grip(car) * wheel_loads(car)["leftWheel"]
    if not 0 < force * mass / (mass + turning) < 0.99 * available:
        raise InputError("This closed form needs brakes that slow the car without locking its wheels.")
    slip = 0.0
    for _ in range(20):
        tyre_force = force * mass / (mass + turning * (1 - slip))
        slip = car.same("Wheel.slipScale") * math.atanh(min(tyre_force / available, 1 - 1e-12))
    speed = abs(car["body.startSpeed"])
    coasted = speed * car["driver.startTime"]
    return coasted + ((mass + turning) * speed) ** 2 / (2 * force * (mass + turning * (1 - slip)))


def traction_limited_acceleration(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return μ·g·share/(1 ∓ μ·h/L) for rear and front drive: wheels spinning, flat road, no drag."""
    car = covered_car(
        parameters, changes, f"{_EQUAL_SPEEDS} driver engine clutch body.centreHeight", wheel=("Tanh",)
    )
    _require_a_plateau(car)
    friction = _even_grip(car)
    lever = friction * car["body.centreHeight"] / car["body.wheelbase"]
    relief = 1 - lever if car.word("body.drivenAxle") == "Rear" else 1 + lever
    share = car["body.drivenShare"]
    # Once the front wheels have lifted, the rear ones carry the whole car.
    return friction * car["body.gravity"] * (share / relief if share < relief else 1.0)


def _even_grip(car: Car) -> float:
    left, right = (grip(car, name, load) for name, load in wheel_loads(car).items())
    if left != right:
        raise InputError(f"This closed form needs the same grip at both wheels, not {left:g} and {right:g}.")
    return left


def _require_a_plateau(car: Car) -> None:
    for name in ("leftWheel.slipScale", "rightWheel.slipScale"):
        if car[name] > 0.2:
            raise InputError(f"This closed form needs a tyre that reaches its full grip: {name} up to 0.2.")
