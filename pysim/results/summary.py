"""The few figures by which runs are compared."""

import math
from functools import lru_cache

import numpy as np

from pysim.results.anatomy import Anatomy, member, owner
from pysim.results.samples import Array, Samples, members

_TIMES = ("timeToDistance", "timeToSpeed")
_FORCES = ("thrust", "yawMoment")
_OF_BODY = ("peakThrust", "yawMoment", "peakYawMoment")
FIGURE_UNITS = {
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
    return FIGURE_UNITS.get(name.rpartition(".")[2], "J")


@lru_cache(maxsize=256)
def summary_names(parts: Anatomy) -> tuple[str, ...]:
    return (
        *_told_apart(_TIMES, parts.timers),
        *_told_apart(_OF_BODY, parts.bodies),
        *(["peakSlip"] if parts.wheels else []),
        *(member(owner(name), "heat") for name in parts.losses),
    )


def summarise(parts: Anatomy, samples: Samples) -> dict[str, float]:
    figures: list[float] = []
    for timer in parts.timers:
        # The timer holds zero until its mark is reached.
        figures += [time or math.nan for time in samples.take(members((timer,), _TIMES))[:, -1].tolist()]
    for body in parts.bodies:
        thrust, yaw_moment = samples.take(members((body,), _FORCES))
        figures += [_peak(thrust), float(yaw_moment[-1]), _peak(yaw_moment)]
    if parts.wheels:
        figures.append(float(np.abs(samples.of_parts(parts.wheels, ("slip",))).max()))
    figures += samples.take(parts.losses)[:, -1].tolist()
    return dict(zip(summary_names(parts), figures, strict=True))


def _told_apart(names: tuple[str, ...], alike: tuple[str, ...]) -> list[str]:
    """In a model of several cars, each figure bears its car's name, or its part's where cars have none."""
    cars = [owner(part) for part in alike]
    prefixes = [""] if len(alike) == 1 else cars if len(set(cars)) == len(cars) else alike
    return [member(prefix, name) for prefix in prefixes for name in names]


def _peak(values: Array) -> float:
    """Return the value of the largest size, with its sign."""
    return float(values[np.abs(values).argmax()])
