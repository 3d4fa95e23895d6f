"""Closed forms of single manoeuvres."""

import math

from pysim.analytics.arguments import Car, Parameters, number
from pysim.analytics.loads import wheel_loads
from pysim.analytics.locking import friction_limit
from pysim.analytics.supply import clutch_limits, engine_torque
from pysim.errors import InputError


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

    car = _plain_car(Car(parameters, changes), "Tanh")
    car.require("engine", "Droop")
    car.require("differential.nominalSplit", 0.5)
    car.require("differential.blendZone", 0)
    car.require("body.rollingResistance", 0)
    radius = car.same("Wheel.radius")
    preload = friction_limit(car, "differential", 0.0)
    locking = (
        1.0 if math.isinf(preload) else min(1.0, 2 * (friction_limit(car, "differential", 1.0) - preload))
    )
    supplied = min(engine_torque(car, 0.0), clutch_limits(car)[0]) * _overall_ratio(car) / radius

    def surplus(slope: float) -> float:
        loads = wheel_loads(car.changed({"body.slope": slope, "body.startSpeed": 0.0}))
        left, right = (car.grip(name) * load for name, load in loads.items())
        gripped = grip_limited_thrust(
            left, right, locking=locking, preload=min(preload, 1e100), radius=radius
        )
        return min(gripped, supplied) - car["body.mass"] * car["body.gravity"] * math.sin(slope)

    return math.pi / 2 if surplus(math.pi / 2) >= 0 else float(brentq(surplus, 0, math.pi / 2, xtol=1e-14))


def braking_distance(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return ((m + Je)·v0)²/(2F·(m + Je·(1 - s))): brake-limited, with the clutch released and no drag."""
    car = _plain_car(Car(parameters, changes), "Tanh")
    car.require("driver", "Braking")
    for name in ("dragArea", "downforceArea", "rollingResistance", "slope", "centreHeight"):
        car.require(f"body.{name}", 0)
    radius, mass = car.same("Wheel.radius"), car["body.mass"]
    turning = (2 * car.same("Wheel.inertia") + _carrier_inertia(car)) / radius**2
    force = 2 * car["driver.brake"] * car.same("Brake.maxTorque") / radius
    available = 2 * car.same("Wheel.grip") * car.same("Wheel.frictionScale") * wheel_loads(car)["leftWheel"]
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
    car = _plain_car(Car(parameters, changes), "Tanh")
    for name in ("dragArea", "downforceArea", "rollingResistance", "slope"):
        car.require(f"body.{name}", 0)
    grip = car.same("Wheel.grip") * car.same("Wheel.frictionScale")
    lever = grip * car["body.centreHeight"] / car["body.wheelbase"]
    relief = 1 - lever if car.word("body.drivenAxle") == "Rear" else 1 + lever
    share = car["body.drivenShare"]
    # Once the front wheels have lifted, the rear ones carry the whole car.
    return grip * car["body.gravity"] * (share / relief if share < relief else 1.0)


def shuffle_frequency(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return the frequency, in hertz, of the engine swinging against the car on its two half-shafts."""
    car = _plain_car(Car(parameters, changes))
    if not (stiffness := 2 * car.same("Shaft.stiffness")):
        raise InputError("Rigid half-shafts do not shuffle. Give leftShaft and rightShaft a stiffness.")
    inboard = (
        car["engine.inertia"] * _overall_ratio(car) ** 2
        + _carrier_inertia(car)
        + 2 * car.same("Shaft.inertia")
    )
    outboard = car["body.mass"] * car.same("Wheel.radius") ** 2 + 2 * car.same("Wheel.inertia")
    return math.sqrt(stiffness * (1 / inboard + 1 / outboard)) / (2 * math.pi)


def _plain_car(car: Car, tyre: str | None = None) -> Car:
    """Return a two-wheel-drive car with one ratio and no controls, going straight."""
    car.require("gearbox", "Fixed")
    for name in (
        "body.curvature",
        "differential.steering",
        "tractionControl.brakeGain",
        "tractionControl.throttleGain",
    ):
        car.require(name, 0)
    for wheel in ("leftWheel", "rightWheel") if tyre else ():
        car.require(wheel, tyre)
        for row in range(len(car.vector(f"{wheel}.roadGrip.factor"))):
            car.require(f"{wheel}.roadGrip.factor[{row + 1}]", 1)
    return car


def _overall_ratio(car: Car) -> float:
    return car["gearbox.ratio"] * car["differential.ratio"]


def _carrier_inertia(car: Car) -> float:
    """Return the inertia of the gearbox and the differential, as the wheels feel it."""
    return car["gearbox.inertia"] * _overall_ratio(car) ** 2 + car["differential.inertia"]
