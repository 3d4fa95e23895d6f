"""The engine swinging against the car, on its half-shafts and tyres."""

import math

import numpy as np
from numpy.typing import NDArray

from pysim.analytics.arguments import Car, Parameters
from pysim.analytics.coverage import covered_car
from pysim.analytics.loads import wheel_loads
from pysim.analytics.locking import smooth_step
from pysim.analytics.supply import carrier_inertia, overall_ratio
from pysim.analytics.tyres import slip_stiffness
from pysim.errors import InputError

# The clutch and the differential do not slip in this motion.
_ALSO = """body.held body.dragArea body.downforceArea body.rollingResistance body.slope body.centreHeight
    wheel.loadSensitivity clutch.wearRate clutch.heatCapacity clutch.frictionSlope
    differential.staticRatio differential.blendZone differential.frictionSlope"""
_MOST_SHIFT_BY_DAMPING = 0.02


def shuffle_frequency(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return the natural frequency, in hertz, of the engine swinging against the car at body.startSpeed.

    The springs are the half-shafts and, with a relaxation length, the tyres. It refuses a car in which
    damping, or the slip of the tyres, moves the frequency by more than 2 %.
    """
    car = covered_car(parameters, changes, _ALSO, driver=("Launch", "Shifting", "Table", "Pedals"))
    if not (shafts := 2 * car.same("Shaft.stiffness")):
        raise InputError("Rigid half-shafts do not shuffle. Give leftShaft and rightShaft a stiffness.")
    radius, length = car.same("Wheel.radius"), car.same("Wheel.relaxationLength")
    left, right = (slip_stiffness(car, *each) * radius**2 for each in wheel_loads(car).items())
    if not 0 < left == right:
        raise InputError("This closed form needs the same grip under both wheels, and the same tyre on both.")
    inboard = car["engine.inertia"] * overall_ratio(car) ** 2 + carrier_inertia(car)
    inboard += 2 * car.same("Shaft.inertia")
    wheels = 2 * car.same("Wheel.inertia")
    body = math.inf if car["body.held"] else car["body.mass"] * radius**2

    if length:
        # The lower root for three inertias on two springs.
        tyres = 2 * left / length
        first, second = shafts * (1 / inboard + 1 / wheels), tyres * (1 / wheels + 1 / body)
        square = (first + second) / 2 - math.sqrt((first - second) ** 2 / 4 + shafts * tyres / wheels**2)
    else:
        square = shafts * (1 / inboard + 1 / (wheels + body))
    natural = math.sqrt(square)
    damped = _damped_speeds(car, inboard, wheels, body, 2 * left)
    if np.abs(damped / natural - 1).min() > _MOST_SHIFT_BY_DAMPING:
        raise InputError(
            f"At body.startSpeed = {car['body.startSpeed']:g} m/s, the tyres' slip and the shafts' damping "
            f"move the shuffle well away from the {natural / (2 * math.pi):.3g} Hz of this closed form. Use "
            "pysim.modes."
        )
    return natural / (2 * math.pi)


def _damped_speeds(car: Car, inboard: float, wheels: float, body: float, tyres: float) -> NDArray[np.float64]:
    """Return the linear equations' angular frequencies. `tyres` is slip stiffness times radius squared."""
    speed, length = abs(car["body.startSpeed"]), car.same("Wheel.relaxationLength")
    # Each quantity is a row of factors on the five states.
    engine_speed, wheel_speed, body_speed, twist, deflection_torque = np.eye(5)
    sliding = wheel_speed - body_speed
    if length:
        at_rest = car.same("Wheel.lowSpeedDamping") * smooth_step(1 - speed / car.same("Wheel.dampingSpeed"))
        road = deflection_torque + 2 * at_rest * car.same("Wheel.radius") ** 2 * sliding
    else:
        road = tyres / max(speed, car.same("Wheel.lowSpeed")) * sliding
    shaft = 2 * (
        car.same("Shaft.stiffness") * twist + car.same("Shaft.damping") * (engine_speed - wheel_speed)
    )
    deflecting = (tyres * sliding - speed * deflection_torque) / length if length else -deflection_torque
    rates = [-shaft / inboard, (shaft - road) / wheels, road / body, engine_speed - wheel_speed, deflecting]
    return np.abs(np.linalg.eigvals(np.array(rates)).imag).astype(float)
