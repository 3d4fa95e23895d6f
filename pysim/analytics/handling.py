"""The steered car in a gentle, steady turn: small angles, and wheels that roll freely."""

from typing import NamedTuple

from pysim.analytics.arguments import Car, Parameters
from pysim.analytics.coverage import covered_car
from pysim.analytics.loads import wheel_loads
from pysim.analytics.tyres import slip_stiffness
from pysim.errors import InputError

# What drives and steers the car does not change how it answers, as long as it drives gently.
_ALSO = """driver steering speedControl drive engine clutch gearbox brake tractionControl road.grip
    body.held body.dragArea body.downforceArea body.rollingResistance body.centreHeight body.yawInertia
    body.ackermann body.steeringRatio body.startX body.startY body.startHeading body.startSideSpeed
    body.startYawRate wheel.loadSensitivity wheel.corneringScale wheel.camberScale centreDifferential"""


class _Axles(NamedTuple):
    """Each axle's cornering stiffness, and the slip stiffness of one tyre of each locked axle."""

    front: float
    rear: float
    scrub: float


def understeer_gradient(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return m·((1 − rearShare)/Cf − rearShare/Cr), in radians per m/s². It is negative for oversteer.

    A locked axle does not change it: on a given circle, that adds a steering angle which is constant.
    """
    car = _steered_car(parameters, changes)
    return _gradient(car, _axles(car))


def yaw_gain(parameters: Parameters, changes: Parameters | None = None) -> float:
    """Return yaw rate over steering angle at body.startSpeed: u/(L + K·u² + Cx·t²/(2L)·(1/Cf + 1/Cr)).

    Cx is the slip stiffness of one tyre of each locked axle, and zero for an open one.
    """
    car = _steered_car(parameters, changes)
    axles, speed, wheelbase = _axles(car), car["body.startSpeed"], car["body.wheelbase"]
    scrub = axles.scrub * car["body.track"] ** 2 / (2 * wheelbase) * (1 / axles.front + 1 / axles.rear)
    if (length := wheelbase + _gradient(car, axles) * speed**2 + scrub) <= 0:
        raise InputError(
            f"At body.startSpeed = {speed:g} m/s this car is unstable, so it has no steady turn."
        )
    return speed / length


def _steered_car(parameters: Parameters, changes: Parameters | None) -> Car:
    if "body.yawInertia" not in Car(parameters):
        raise InputError("This closed form needs a steered car. Start from the parameters of step-steer.")
    car = covered_car(parameters, changes, _ALSO, body=("PlanarBody",), differential=("Open", "Locked"))
    if car["body.startSpeed"] < 1:
        raise InputError("This closed form needs a body.startSpeed of at least 1 m/s.")
    return car


def _gradient(car: Car, axles: _Axles) -> float:
    share = car["body.rearShare"]
    return car["body.mass"] * ((1 - share) / axles.front - share / axles.rear)


def _axles(car: Car) -> _Axles:
    loads, cornering, scrub = wheel_loads(car), [], 0.0
    driven = car.word("body.drivenAxle")
    for axle in ("front", "rear"):
        wheels = f"{axle}LeftWheel", f"{axle}RightWheel"
        left, right = (slip_stiffness(car, wheel, loads[wheel]) for wheel in wheels)
        if not 0 < left == right or car[f"{wheels[0]}.radius"] != car[f"{wheels[1]}.radius"]:
            raise InputError(
                f"This closed form needs the same tyre and grip, above 0, at both {axle} wheels."
            )
        cornering.append(left * sum(car[f"{wheel}.corneringScale"] for wheel in wheels))
        if driven in ("Both", axle.capitalize()):
            differential = f"{axle}Differential" if driven == "Both" else "differential"
            scrub += left * (car.word(differential) == "Locked")
    return _Axles(cornering[0], cornering[1], scrub)
