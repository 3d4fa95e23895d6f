"""The few figures by which runs are compared."""

import math

import numpy as np

from pysim.results.anatomy import Anatomy, member, owner
from pysim.results.samples import Array, Samples, members

_TIMES = ("timeToDistance", "timeToSpeed")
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
        *(members((parts.timer,), _TIMES) if parts.timer is not None else ()),
        *(members((parts.body,), ("thrust", "yawMoment")) if parts.body is not None else ()),
        *members(parts.wheels, ("slip",)),
        *parts.losses,
    )


def summary_unit(name: str) -> str:
    return _UNITS.get(name, "J")


def summarise(parts: Anatomy, samples: Samples) -> dict[str, float]:
    summary: dict[str, float] = {}
    if parts.timer is not None:
        # The timer holds zero until its mark is reached.
        marks = samples.take(members((parts.timer,), _TIMES))[:, -1].tolist()
        summary |= {name: time or math.nan for name, time in zip(_TIMES, marks, strict=True)}
    if parts.body is not None:
        thrust, yaw_moment = samples.take(members((parts.body,), ("thrust", "yawMoment")))
        summary |= {"peakThrust": _peak(thrust), "yawMoment": float(yaw_moment[-1])}
        summary["peakYawMoment"] = _peak(yaw_moment)
    if parts.wheels:
        summary["peakSlip"] = float(np.abs(samples.of_parts(parts.wheels, ("slip",))).max())
    heats = samples.take(parts.losses)[:, -1].tolist()
    return summary | {
        member(owner(name), "heat"): heat for name, heat in zip(parts.losses, heats, strict=True)
    }


def _peak(values: Array) -> float:
    """Return the value of the largest size, with its sign."""
    return float(values[np.abs(values).argmax()])
