"""A run's output rows and the rows on both sides of its events, in order of time."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pysim.results.anatomy import member
from pysim.running.trace import Trace

Array = NDArray[np.float64]


class Samples:
    """Holds one array over time for each name. A few large operations are faster than many small ones."""

    def __init__(self, trace: Trace, names: tuple[str, ...]) -> None:
        self.parameters: Mapping[str, float] = trace.parameters
        self._names = names
        picked = places(trace.columns, names)
        rows = np.concatenate((trace.values[:, picked], trace.event_values[:, picked]))
        times = np.concatenate((trace.times, trace.event_times))
        order = np.argsort(times, kind="stable")
        self.times: Array = times[order]
        self._values = np.ascontiguousarray(rows[order].T)

    def take(self, names: tuple[str, ...]) -> Array:
        """Return names by time."""
        return self._values[places(self._names, names)]

    def of_parts(self, parts: tuple[str, ...], names: tuple[str, ...]) -> Array:
        """Return names by parts by time."""
        return self.take(members(parts, names)).reshape(len(names), len(parts), -1)


@lru_cache(maxsize=1024)
def members(parts: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    return tuple(member(part, name) for name in names for part in parts)


@lru_cache(maxsize=4096)
def places(columns: tuple[str, ...], names: tuple[str, ...]) -> NDArray[np.intp]:
    found = {name: place for place, name in enumerate(columns)}
    return np.array([found[name] for name in names], dtype=np.intp)
