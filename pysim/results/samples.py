"""A run's output rows and the rows on both sides of its events, in order of time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pysim.results.roles import Role, Roles, member
from pysim.running.trace import Trace

Array = NDArray[np.float64]
_MOST_SAMPLES = 40_000


class Samples:
    """Holds one array over time for each name. A few large operations are faster than many small ones."""

    def __init__(
        self,
        names: tuple[str, ...],
        times: Array,
        values: Array,
        parameters: Mapping[str, float],
        roles: Roles,
    ) -> None:
        self.times, self.parameters, self.roles = times, parameters, roles
        self._names, self._rows, self._values = names, _numbered(names), values

    @classmethod
    def of(cls, trace: Trace, names: tuple[str, ...], roles: Roles) -> "Samples":
        picked = places(trace.columns, names)
        values = np.concatenate((trace.values.T[picked], trace.event_values.T[picked]), axis=1)
        times = np.concatenate((trace.times, trace.event_times))
        order = np.argsort(times, kind="stable")
        return cls(names, times[order], values.take(order, axis=1), trace.parameters, roles)

    def followed_by(self, later: "Samples", names: tuple[str, ...]) -> "Samples":
        """Join two pieces of a run. A very long one is thinned, but keeps its ends and its extremes."""
        times = np.concatenate((self.times, later.times))
        values = np.hstack((self.take(names), later.take(names)))
        if len(times) > _MOST_SAMPLES:
            even = np.searchsorted(times, np.linspace(times[0], times[-1], _MOST_SAMPLES // 2))
            kept = np.unique(np.concatenate((even, values.argmin(1), values.argmax(1), [len(times) - 1])))
            times, values = times[kept], values[:, kept]
        return Samples(names, times, values, self.parameters, self.roles)

    def __getitem__(self, name: str) -> Array:
        row: Array = self._values[self._rows[name]]
        return row

    def take(self, names: tuple[str, ...]) -> Array:
        """Return names by time."""
        return self._values[places(self._names, names)]

    def of_parts(self, parts: tuple[str, ...], names: tuple[str, ...]) -> Array:
        """Return names by parts by time."""
        return self.take(members(parts, names)).reshape(len(names), len(parts), -1)


@dataclass(slots=True)
class Part:
    """One part in one run. A variable is read as part["speed"], and a parameter as part.value("mass")."""

    name: str
    run: Samples

    @property
    def times(self) -> Array:
        """They never fall, but they are uneven, and the time of an event comes twice."""
        return self.run.times

    def __getitem__(self, variable: str) -> Array:
        return self.run[member(self.name, variable)]

    def value(self, parameter: str, otherwise: float = np.nan) -> float:
        """A Boolean is 0 or 1, and an enumeration counts from 1. No comparison with NaN holds."""
        return self.run.parameters.get(member(self.name, parameter), otherwise)

    def vector(self, parameter: str) -> tuple[float, ...]:
        name, parameters, found = member(self.name, parameter), self.run.parameters, list[float]()
        while (element := f"{name}[{len(found) + 1}]") in parameters:
            found.append(parameters[element])
        return tuple(found)

    def named(self, setting: str) -> str:
        """Return the name of one of its parameters or variables, as the user writes it."""
        return member(self.name, setting)

    def beside(self, role: Role) -> list["Part"]:
        """Return the parts of a role in the same car."""
        return [Part(name, self.run) for name in _beside(self.run.roles, self.name, role)]

    def seconds(self, holds: NDArray[np.bool_]) -> float:
        """Return for how long something holds, counting the spans at both ends of which it does."""
        return float(np.diff(self.times) @ (holds[1:] & holds[:-1]))


@lru_cache(maxsize=1024)
def members(parts: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    return tuple(member(part, name) for name in names for part in parts)


@lru_cache(maxsize=4096)
def places(columns: tuple[str, ...], names: tuple[str, ...]) -> NDArray[np.intp]:
    found = _numbered(columns)
    return np.array([found[name] for name in names], dtype=np.intp)


@lru_cache(maxsize=1024)
def _numbered(names: tuple[str, ...]) -> dict[str, int]:
    return {name: place for place, name in enumerate(names)}


_beside = lru_cache(maxsize=4096)(Roles.beside)
