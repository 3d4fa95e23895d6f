"""The steady state of a car whose body is held at its start speed: the root of the steady equations."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pysim.analytics.arguments import Car, Parameters
from pysim.analytics.coverage import covered_car
from pysim.analytics.loads import side_friction, wheel_loads
from pysim.analytics.locking import friction_limit, steered_split
from pysim.analytics.supply import clutch_limits, engine_torque
from pysim.analytics.tyres import grip as grip_of
from pysim.errors import InputError

_SATURATED = 0.999
# With a staticRatio above 1, whether a differential ends up stuck depends on its history.
_ALSO = """body.held body.dragArea body.downforceArea body.rollingResistance body.slope body.centreHeight
    body.curvature wheel.loadSensitivity shaft.backlash
    differential.nominalSplit differential.steering differential.blendZone"""


@dataclass(frozen=True)
class SteadyState:
    thrust: float
    yaw_moment: float
    # What limits the thrust: a spinning wheel, the engine's torque, or the slipping clutch.
    regime: Literal["grip", "engine", "clutch"]
    wheel_speeds: dict[str, float]
    wheel_forces: dict[str, float]


def steady_thrust(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return the thrust at a drawbar: the least of what the grip, the engine and the clutch allow."""
    return steady_state(parameters, changes).thrust


def steady_state(parameters: Parameters, changes: Parameters | None = None) -> SteadyState:
    """Solve a two- or all-wheel-drive car on tanh tyres, with any differentials, held at body.startSpeed."""
    car = covered_car(parameters, changes, _ALSO, driver=("Launch",), wheel=("Tanh",))
    if car.word("engine") == "Combustion" and not car["startsInGear"]:
        raise InputError("A combustion engine may stall in a launch, so this closed form needs startsInGear.")
    wheels = {name: _Wheel(car, name, load) for name, load in wheel_loads(car).items()}
    if "centreDifferential" in car:
        front, rear = (
            _Differential(car, f"{axle}Differential", wheels[f"{axle}LeftWheel"], wheels[f"{axle}RightWheel"])
            for axle in ("front", "rear")
        )
        driveline = _Differential(car, "centreDifferential", front, rear)
    else:
        driveline = _Differential(car, "differential", wheels["leftWheel"], wheels["rightWheel"])
    ratio = car["gearbox.ratio"]
    kinetic, static = clutch_limits(car)

    def input_speed(limit: float) -> float:
        def surplus(speed: float) -> float:
            return (
                max(-limit, min(limit, engine_torque(car, speed))) - driveline.torque(speed / ratio) / ratio
            )

        return _falling_root(surplus, ratio * driveline.rolling_speed)

    # A launch starts with the clutch slipping, so it never gets the benefit of static friction.
    speed = input_speed(math.inf)
    slipping = abs(engine_torque(car, speed)) > (static if car["startsInGear"] else kinetic)
    driveline.torque((input_speed(kinetic) if slipping else speed) / ratio)  # leaves each wheel at its speed

    forces = {name: wheel.torque(wheel.speed) / wheel.radius for name, wheel in wheels.items()}
    spinning = any(abs(forces[name]) >= _SATURATED * wheel.peak for name, wheel in wheels.items())
    return SteadyState(
        thrust=sum(forces[name] * wheel.path_factor for name, wheel in wheels.items()),
        yaw_moment=sum(forces[name] * wheel.offset for name, wheel in wheels.items()),
        regime="clutch" if slipping else "grip" if spinning else "engine",
        wheel_speeds={name: wheel.speed for name, wheel in wheels.items()},
        wheel_forces=forces,
    )


class _Wheel:
    def __init__(self, car: Car, name: str, load: float) -> None:
        car.require(f"{name}.relaxationLength", 0)
        grip = grip_of(car, name, load)
        if car[f"{name}.frictionCircle"]:
            if load > 0 and abs(side_friction(car)) > grip:
                raise InputError(
                    f"{name} has too little grip for this corner. Lower the speed or the curvature."
                )
            grip = math.sqrt(max(0.0, grip**2 - side_friction(car) ** 2))
        self.peak = grip * load
        self.radius = car[f"{name}.radius"]
        self.offset = (-1 if "left" in name.lower() else 1) * car["body.track"] / 2
        self.path_factor = 1 + car["body.curvature"] * self.offset
        self._ground_speed = car["body.startSpeed"] * self.path_factor
        self._floor = max(abs(self._ground_speed), car[f"{name}.lowSpeed"])
        self._slip_scale = car[f"{name}.slipScale"]
        self.speed = self.rolling_speed = self._ground_speed / self.radius

    def torque(self, speed: float) -> float:
        """Return the torque that keeps it at this speed, and remember the speed."""
        self.speed = speed
        tread = speed * self.radius
        slip = (tread - self._ground_speed) / max(abs(tread), self._floor)
        return self.radius * self.peak * math.tanh(slip / self._slip_scale)


class _Differential:
    def __init__(
        self, car: Car, name: str, side_a: "_Wheel | _Differential", side_b: "_Wheel | _Differential"
    ) -> None:
        self._car, self._name, self._side_a, self._side_b = car, name, side_a, side_b
        self._ratio, self._split = car[f"{name}.ratio"], car[f"{name}.nominalSplit"]
        self._steered_split = steered_split(car, name)
        self._viscous = car.word(name) == "Viscous"
        self.rolling_speed: float = self._ratio * (
            (1 - self._split) * side_a.rolling_speed + self._split * side_b.rolling_speed
        )

    def torque(self, shaft_speed: float) -> float:
        """Return the shaft torque that keeps the shaft at this speed."""
        split, carrier_speed = self._split, shaft_speed / self._ratio

        def torques(difference: float) -> tuple[float, float]:
            """Return the carrier torque, and what the lock must move, at this speed difference."""
            torque_a = self._side_a.torque(carrier_speed + split * difference)
            torque_b = self._side_b.torque(carrier_speed - (1 - split) * difference)
            carrier = torque_a + torque_b
            return carrier, torque_b - self._steered_split * carrier

        carrier, needed = torques(0.0)
        direction = math.copysign(1.0, needed)

        def shortfall(difference: float) -> float:
            carrier, needed = torques(difference)
            return needed - direction * self._limit(carrier, difference)

        if abs(needed) > self._limit(carrier, 0.0) + 1e-12 * abs(carrier):
            carrier, _ = torques(_falling_root(shortfall, 0.0))
        return carrier / self._ratio

    def _limit(self, carrier_torque: float, difference: float) -> float:
        if not self._viscous:
            return friction_limit(self._car, self._name, carrier_torque)
        cap = self._car[f"{self._name}.torqueCap"] or math.inf
        return min(cap, self._car[f"{self._name}.damping"] * abs(difference))


def _falling_root(function: Callable[[float], float], start: float) -> float:
    """Return the root that a shaft would reach from `start`, if `function` were the net torque on it."""
    from scipy.optimize import brentq

    if not (first := function(start)):
        return start
    near, step = start, math.copysign(0.01, first)
    while abs(step) < 1e7:
        if function(start + step) * first <= 0:
            return float(brentq(function, near, start + step, xtol=1e-15, rtol=1e-13, maxiter=500))
        near, step = start + step, 3 * step
    raise InputError("This car has no steady state: some shaft speeds up without end.")
