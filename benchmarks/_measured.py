"""Two real cars, their logs, and what is fitted to them. docs/real-cars.md has the sources."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import pysim

# The height of the centre of mass and the tyres' nominal load are assumed, and the yaw inertia is estimated.
FERRARI = {
    "body.mass": 982,
    "body.wheelbase": 1.33 + 1.07,
    "body.rearShare": 1.33 / (1.33 + 1.07),
    "body.track": 1.35,
    "body.yawInertia": 1605,
    "body.centreHeight": 0.4,
    "*Wheel.nominalLoad": 982 * 9.81 / 4,
    # Only where the first search starts: a car that reaches 1.1 g, and is stable.
    "*Wheel.grip": 1.2,
    "front*Wheel.corneringScale": 1,
    "rear*Wheel.corneringScale": 1.5,
}
FERRARI_RANGES = {
    "front*Wheel.corneringScale": (0.3, 3),
    "rear*Wheel.corneringScale": (0.3, 3),
    "front*Wheel.grip": (0.7, 2),
    "rear*Wheel.grip": (0.7, 2),
    "steeringAngle.offset": (-np.radians(1), np.radians(1)),
    "brakeControl.frontBias": (0.5, 0.95),
}
FERRARI_COLUMNS = {
    "steeringAngle": "roadWheelAngle",
    "targetSpeed": "vx",
    "body.yawRate": "yawRate",
    "body.sideslip": "sideSlip",
}
FERRARI_START, FERRARI_END = 150, 350

# The mass and the axles are known. The rest is assumed, for a single-seater on slicks.
AV21 = {
    "body.mass": 790,
    "body.wheelbase": 1.248 + 1.733,
    "body.rearShare": 1.248 / (1.248 + 1.733),
    "body.yawInertia": 1000,
    "body.centreHeight": 0.3,
    "differential": "ClutchPack",
    "differential.lockingFactor": 0,
    "differential.preloadTorque": 1500,
    "*Wheel.radius": 0.3,
    "*Wheel.grip": 1.4,
    "*Wheel.nominalLoad": 2000,
}
AV21_RANGES = {
    "body.track": (1, 2.2),
    "steeringAngle.factor": (0.8, 1.6),
    "front*Wheel.corneringScale": (0.2, 3),
    "steeringAngle.offset": ("-1 deg", "1 deg"),
    "front*Wheel.speed.factor": (0.95, 1.05),
    "rear*Wheel.speed.factor": (0.95, 1.05),
}
AV21_COLUMNS = {
    "steeringAngle": "delta",
    "targetSpeed": "vx",
    "body.yawRate": "omega",
    "frontLeftWheel.speed": "wheel_fl",
    "frontRightWheel.speed": "wheel_fr",
    "rearLeftWheel.speed": "wheel_rl",
    "rearRightWheel.speed": "wheel_rr",
}
AV21_START, AV21_END = 100, 220
AV21_STEERING_DELAY = 0.35


def data_folder() -> Path | None:
    folder = os.environ.get("PYSIM_TEST_DATA")
    if not folder:
        print("Skipped: set PYSIM_TEST_DATA to the folder that holds measured/ferrari-250lm.csv.\n")
    return Path(folder) if folder else None


def fit_ferrari(folder: Path, **options: Any) -> Any:
    options = {"start": FERRARI_START, "end": FERRARI_END, "progress": False} | options
    log = folder / "measured" / "ferrari-250lm.csv"
    return pysim.fit("replay", FERRARI_RANGES, FERRARI, data=log, columns=FERRARI_COLUMNS, **options)


def fit_av21(log: Any, **options: Any) -> Any:
    """Fit the track, with the rear wheels turning together."""
    options = {"start": AV21_START, "end": AV21_END, "progress": False} | options
    return pysim.fit("replay", AV21_RANGES, AV21, data=log, columns=AV21_COLUMNS, **options)


def fit_av21_preload(log: Any, car: Any, **options: Any) -> tuple[Any, Any]:
    """Return the preload's fit to the rear wheels' difference in speed, and an open differential's run."""
    columns = {name: car.columns[name] for name in ("steeringAngle", "targetSpeed")}
    given = {"data": log, "columns": columns | {"differential.speedDifference": "rear difference"}}
    given |= {"start": AV21_START, "end": AV21_END}
    ranges = {"differential.preloadTorque": (0, 2000)}
    preload = pysim.fit("replay", ranges, car.parameters, progress=False, **given, **options)
    opened = {name: value for name, value in car.parameters.items() if not name.startswith("differential")}
    return preload, pysim.compare("replay", opened, tolerance=1e-6, **given)


def av21_log(folder: Path) -> Any:
    log = pysim.read_log(folder / "measured" / "av21-putnam.csv")
    # In the hairpin the logged steering runs this far ahead of the yaw rate, as a command would.
    log["delta"] = np.interp(log.index - AV21_STEERING_DELAY, log.index, log["delta"])
    log["rear difference"] = (log["wheel_rl"] - log["wheel_rr"]) / AV21["*Wheel.radius"]
    return log


def ferrari_log(folder: Path) -> Any:
    """Return the log from the start of the fit, with its own times."""
    log = pysim.read_log(folder / "measured" / "ferrari-250lm.csv")
    log.index = np.round(log.index + log.attrs["start"], 6)
    return log.loc[FERRARI_START:]


def fit_bicycle(log: Any) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Fit the textbook's linear bicycle as the Ferrari is fitted: the same stretch, signals and weighing.

    Return the axles' cornering stiffnesses and the steering's offset, and its yaw rate and sideslip.
    """
    from scipy.optimize import least_squares

    fitted = log.loc[:FERRARI_END]
    measured, units = fitted[["yawRate", "sideSlip"]].to_numpy(), np.array([1e5, 1e5, 0.01])
    scaled, noises = np.array([0.6, 1.0, 0.0]), measured.std(axis=0)

    def misses(scaled: NDArray[np.float64], noises: NDArray[np.float64]) -> NDArray[np.float64]:
        return ((_bicycle(fitted, *scaled * units) - measured) / noises).ravel()

    for _ in range(3):
        solution = least_squares(misses, scaled, ftol=1e-5, args=(noises,))
        scaled, noises = solution.x, noises * np.sqrt(np.mean(solution.fun.reshape(-1, 2) ** 2, axis=0))
    return scaled * units, _bicycle(log, *scaled * units)


def _bicycle(log: Any, front: float, rear: float, offset: float) -> NDArray[np.float64]:
    """Integrate the side speed and the yaw rate by the trapezoidal rule, from running straight."""
    mass, inertia, wheelbase = (FERRARI[f"body.{name}"] for name in ("mass", "yawInertia", "wheelbase"))
    ahead = FERRARI["body.rearShare"] * wheelbase
    behind = wheelbase - ahead
    speed, steering = log["vx"].to_numpy(), log["roadWheelAngle"].to_numpy() + offset
    coupling = behind * rear - ahead * front
    system = np.array(
        [
            [-(front + rear) / (mass * speed), coupling / (mass * speed) - speed],
            [coupling / (inertia * speed), -(ahead**2 * front + behind**2 * rear) / (inertia * speed)],
        ]
    ).transpose(2, 0, 1)
    forcing = np.outer(steering, [front / mass, ahead * front / inertia])
    halves = np.diff(log.index)[:, None] / 2
    solving = np.linalg.inv(np.eye(2) - halves[:, None] * system[1:])
    carried = (solving @ (np.eye(2) + halves[:, None] * system[:-1])).reshape(-1, 4)
    pushed = np.einsum("kij,kj->ki", solving, halves * (forcing[1:] + forcing[:-1]))
    states = [(0.0, 0.0)]
    for (a, b, c, d), (sideways, turning) in zip(carried.tolist(), pushed.tolist(), strict=True):
        side_speed, yaw_rate = states[-1]
        states.append((a * side_speed + b * yaw_rate + sideways, c * side_speed + d * yaw_rate + turning))
    side_speeds, yaw_rates = np.array(states).T
    return np.column_stack([yaw_rates, np.arctan(side_speeds / speed)])
