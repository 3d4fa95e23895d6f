"""What engine, clutch and gears bring to the wheels: torque in a steady state, and inertia."""

import numpy as np

from pysim.analytics.arguments import Car
from pysim.analytics.locking import smooth_step


def engine_torque(car: Car, speed: float) -> float:
    throttle = car["driver.throttle"]
    if car.word("engine") == "Droop":
        return throttle * car["engine.maxTorque"] * (1 - speed / car["engine.noLoadSpeed"])
    speeds, torques = [car.vector(f"engine.torqueCurve.{column}") for column in ("speed", "torque")]
    constant, slope, idle = (car[f"engine.{name}"] for name in ("brakingTorque", "brakingSlope", "idleSpeed"))
    braking = constant + slope * speed
    full = max(0.0, float(np.interp(speed, speeds, torques)) + braking)
    idling = min(
        car["engine.idleAuthority"] * full, constant + slope * idle + car["engine.idleGain"] * (idle - speed)
    )
    fuel = smooth_step((car["engine.limitSpeed"] - speed) / car["engine.limiterBand"])
    return max(throttle * full, idling) * fuel * (speed > car["engine.stallSpeed"]) - braking


def overall_ratio(car: Car) -> float:
    return car["gearbox.ratio"] * car["differential.ratio"]


def carrier_inertia(car: Car) -> float:
    """Return the inertia of the gearbox and the differential, as the wheels feel it."""
    return car["gearbox.inertia"] * overall_ratio(car) ** 2 + car["differential.inertia"]


def clutch_limits(car: Car) -> tuple[float, float]:
    """Return the kinetic and the static limit of the fully engaged clutch."""
    inner, outer = car["clutch.innerRadius"], car["clutch.outerRadius"]
    radius = (inner + outer) / 2
    if car.word("clutch.radiusLaw") == "UniformPressure" and inner < outer:
        radius = 2 / 3 * (outer**3 - inner**3) / (outer**2 - inner**2)
    cool, hot = car["clutch.fadeStart"], car["clutch.fadeEnd"]
    torque = (
        car["clutch.springForce"]
        * car["clutch.faces"]
        * radius
        * (1 - car["clutch.wearFrictionLoss"] * car["clutch.startWear"])
        * (1 - car["clutch.fatigueForceLoss"] * car["clutch.startFatigue"])
        * (
            1
            - car["clutch.fadeFrictionLoss"]
            * smooth_step((car["clutch.startTemperature"] - cool) / (hot - cool))
        )
    )
    return torque * car["clutch.kineticFriction"], torque * car["clutch.staticFriction"]
