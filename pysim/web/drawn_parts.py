"""What there is to draw in a run, and how far each part has turned or travelled."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from pysim.results.record import Record
from pysim.results.roles import member, owner
from pysim.web.column_packing import Array
from pysim.web.labels import spoken

Columns = Mapping[str, Array]

_CAR = (
    "body.speed",
    "body.position",
    "body.heading",
    "body.thrust",
    "engine.speed",
    "engine.torque",
    "clutch.stuck",
    "clutch.torque",
    "gearbox.inputSpeed",
    "gearbox.outputSpeed",
)
_DIFFERENTIAL = ("carrierSpeed", "speedA", "speedB", "carrierTorque", "torqueA", "torqueB")
_WHEEL = ("speed", "force", "groundSpeed", "peakForce", "load")
# For each driven axle, the start of its parts' names.
_LAYOUTS = (
    {"driven": ("differential", "left", "right")},
    {
        "front": ("frontDifferential", "frontLeft", "frontRight"),
        "rear": ("rearDifferential", "rearLeft", "rearRight"),
    },
)


def differentials_of(record: Record, columns: Columns) -> list[dict[str, Any]]:
    parts = [owner(name) for name in columns if name.rpartition(".")[2] == "carrierSpeed"]
    values = record.parameters
    return [
        {
            "part": part,
            "label": spoken(part),
            "kind": _kind(record, part),
            "ratio": values[member(part, "ratio")],
            "split": values[member(part, "nominalSplit")],
            "sides": _sides(part),
        }
        for part in parts
        if all(member(part, name) in columns for name in _DIFFERENTIAL)
        and 0 <= values.get(member(part, "nominalSplit"), -1) <= 1
        and values.get(member(part, "ratio"), 0) > 0
    ]


def _kind(record: Record, part: str) -> str:
    """Only a replaceable part's class is recorded."""
    return str(record.parameters.get(part, ""))


def _sides(part: str) -> tuple[str, str]:
    if part == "centreDifferential":
        return "Front", "Rear"
    return (
        ("Left", "Right") if part in ("differential", "frontDifferential", "rearDifferential") else ("A", "B")
    )


def car_of(record: Record, columns: Columns, differentials: list[dict[str, Any]]) -> dict[str, Any] | None:
    """Describe the car, if the parts have the names of the library's vehicles."""
    values, found = record.parameters, {each["part"] for each in differentials}
    if not all(name in columns for name in _CAR) or "body.track" not in values:
        return None
    for layout in _LAYOUTS:
        wheels = [f"{side}Wheel" for _, *sides in layout.values() for side in sides]
        needed = {part for part, _, _ in layout.values()} | (
            {"centreDifferential"} if "rear" in layout else set()
        )
        if found == needed and all(
            f"{wheel}.radius" in values and all(f"{wheel}.{name}" in columns for name in _WHEEL)
            for wheel in wheels
        ):
            driven = "front" if values.get("body.drivenAxle") == "Front" else "rear"
            axles = [
                {
                    "place": driven if place == "driven" else place,
                    "differential": part,
                    "wheels": [_wheel(record, columns, side) for side in sides],
                }
                for place, (part, *sides) in layout.items()
            ]
            return {
                "axles": axles,
                "centre": "centreDifferential" if len(axles) > 1 else None,
                "track": values["body.track"],
                "slope": float(np.degrees(values.get("body.slope", 0.0))),
                "held": bool(values.get("body.held")),
            }
    return None


def _wheel(record: Record, columns: Columns, side: str) -> dict[str, Any]:
    part, values = f"{side}Wheel", record.parameters
    distances, factors = (_vector(values, f"{part}.roadGrip.{name}") for name in ("distance", "factor"))
    distances, factors = distances or [0.0], factors or [1.0]
    # The page counts from where each wheel starts, and the model from the front axle.
    behind = values.get("body.wheelbase", 0.0) if side.startswith("rear") else 0.0
    distances = [distance + behind for distance in distances]
    grip = values.get(f"{part}.grip", 1.0)
    load = columns[f"{part}.load"]
    if f"{part}.peakFactor" in values:
        grip *= values[f"{part}.peakFactor"]
    elif f"{part}.surface" in values and (load > 0).any():
        # This tyre does not publish the peak of its curve, but its force does.
        grip = float((columns[f"{part}.peakForce"][load > 0] / load[load > 0]).max()) / (max(factors) or 1)
    return {
        "part": part,
        "label": spoken(part),
        "brake": f"{side}Brake" if f"{side}Brake.stuck" in columns else None,
        "radius": values[f"{part}.radius"],
        "road": {"distances": distances, "grips": [grip * factor for factor in factors]},
    }


def _vector(values: Mapping[str, Any], name: str) -> list[float]:
    found: list[float] = []
    while (element := f"{name}[{len(found) + 1}]") in values:
        found.append(values[element])
    return found


def motion_of(
    record: Record, columns: Columns, differentials: list[dict[str, Any]], car: dict[str, Any] | None
) -> dict[str, Array]:
    """Return the integral of each speed that is drawn, by that speed's name, and the car's path."""
    speeds = [
        member(each["part"], name) for each in differentials for name in ("carrierSpeed", "speedA", "speedB")
    ]
    if car:
        speeds += ["engine.speed", "gearbox.inputSpeed", "gearbox.outputSpeed"]
        wheels = [wheel["part"] for axle in car["axles"] for wheel in axle["wheels"]]
        speeds += [f"{wheel}.{name}" for wheel in wheels for name in ("speed", "groundSpeed")]
    motion = {name: _integral(record.times, columns[name]) for name in speeds}
    if car:
        heading, speed = columns["body.heading"], columns["body.speed"]
        constant = np.full(len(heading), float(record.parameters.get("body.curvature", 0.0)))
        motion |= {
            "position": columns["body.position"],
            "curvature": columns.get("body.curvatureInput", constant),
            "heading": heading,
            "ahead": _integral(record.times, speed * np.cos(heading)),
            "aside": _integral(record.times, speed * np.sin(heading)),
        }
    return motion


def _integral(times: Array, rates: Array) -> Array:
    total = np.zeros(len(times))
    np.cumsum((times[1:] - times[:-1]) * (rates[1:] + rates[:-1]) / 2, out=total[1:])
    return total
