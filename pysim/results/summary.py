"""The few figures by which runs are compared."""

import math

import numpy as np

from pysim.results.anatomy import Anatomy, member, owner
from pysim.results.samples import Array, Samples, members

_TIMES = ("timeToDistance", "timeToSpeed")
_FORCES = ("thrust", "yawMoment")
_UNITS = {
    "timeToDistance": "s",
    "timeToSpeed": "s",
    "peakThrust": "N",
    "peakSlip": "1",
    "yawMoment": "N.m",
    "peakYawMoment": "N.m",
}


def needed_by_summary(parts: Anatomy) -> tuple[str, ...]:
    return (
        *members(parts.timers, _TIMES),
        *members(parts.bodies, _FORCES),
        *members(parts.wheels, ("slip",)),
        *parts.losses,
    )


def summary_unit(name: str) -> str:
    return _UNITS.get(name.rpartition(".")[2], "J")


def summarise(parts: Anatomy, samples: Samples) -> dict[str, float]:
    summary: dict[str, float] = {}
    for timer in parts.timers:
        # The timer holds zero until its mark is reached.
        marks = samples.take(members((timer,), _TIMES))[:, -1].tolist()
        figures = {name: time or math.nan for name, time in zip(_TIMES, marks, strict=True)}
        summary |= _told_apart(figures, timer, parts.timers)
    for body in parts.bodies:
        thrust, yaw_moment = samples.take(members((body,), _FORCES))
        figures = {"peakThrust": _peak(thrust), "yawMoment": float(yaw_moment[-1])}
        summary |= _told_apart(figures | {"peakYawMoment": _peak(yaw_moment)}, body, parts.bodies)
    if parts.wheels:
        summary["peakSlip"] = float(np.abs(samples.of_parts(parts.wheels, ("slip",))).max())
    heats = samples.take(parts.losses)[:, -1].tolist()
    return summary | {
        member(owner(name), "heat"): heat for name, heat in zip(parts.losses, heats, strict=True)
    }


def _told_apart(figures: dict[str, float], part: str, alike: tuple[str, ...]) -> dict[str, float]:
    """In a model of several cars, each figure bears its car's name, or its part's where cars have none."""
    if len(alike) == 1:
        return figures
    prefix = owner(part) if len(set(map(owner, alike))) == len(alike) else part
    return {member(prefix, name): value for name, value in figures.items()}


def _peak(values: Array) -> float:
    """Return the value of the largest size, with its sign."""
    return float(values[np.abs(values).argmax()])
