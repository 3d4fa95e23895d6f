"""A logged run: which column is which signal, and how far a result is from it."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError, suggestion
from pysim.results.record import Record
from pysim.tables import Column, as_table, time_column
from pysim.units import to_si

Numbers = NDArray[np.float64]


class Miss(NamedTuple):
    """The model less the measurement, over the samples of one signal."""

    signal: str
    unit: str
    samples: int
    mean: float
    rms: float
    largest: float
    at: float


@dataclass(frozen=True)
class Samples:
    times: Numbers
    values: Numbers
    column: Column


class Measurement:
    def __init__(self, data: Any, columns: Mapping[str, str] | None, start: Any) -> None:
        if not isinstance(columns, Mapping | None) or not all(
            isinstance(each, str) for pair in (columns or {}).items() for each in pair
        ):
            raise InputError('columns must map signals to headings, such as {"body.speed": "GPS speed"}.')
        self.table = table = as_table(data, "the measurement")
        self.headings = dict(columns or {})
        self._clock, times = time_column(table, self.headings.pop("time", None))
        first, last = float(times[0]), float(times[-1])
        if start is None and first > last - first:
            raise InputError(
                f"{table.where(0)}: the log runs from {first:g} to {last:g} s, and the model starts at 0. "
                f"Give the log's time at the model's start, such as --start {first:g}, or start={first:g}."
            )
        self.times = times if start is None else times - to_si(start, "s", "start")
        if self.times[-1] <= 0:
            raise InputError(f"{table.source} ends at {last:g} s, which is not after the model's start.")
        for signal, heading in self.headings.items():
            if "." in heading and table.find(signal) and not table.find(heading):
                raise InputError(f'The signal comes first, and then its column: {heading}="{signal}".')
            table.column(heading)

    def spacing(self) -> float:
        steps = np.diff(self.times)
        return float(np.median(steps[steps > 0])) if steps.any() else np.inf

    def read(self, signal: str, unit: str) -> Samples:
        """A logger leaves a cell empty where a channel is slower than the rest."""
        column = self.table.column(self.headings.get(signal, signal))
        values = column.numbers(unit, gaps=True)
        if not (present := ~np.isnan(values)).any():
            raise InputError(f'{self.table.where()}: "{column.heading}" holds no numbers.')
        return Samples(self.times[present], values[present], column)

    def signals_in(self, names: list[str], scenario: str) -> list[str]:
        """Return the signals that the user named, or else the columns that have a signal's own name."""
        for signal in self.headings:
            if signal not in names:
                raise InputError(f"{signal} is not a signal of {scenario}.{suggestion(signal, names)}")
        own = {column.name.lower() for column in self.table.columns}
        if found := list(self.headings) or [name for name in names if name.lower() in own]:
            return found
        example = next((each.name for each in self.table.columns if each is not self._clock), "Speed")
        raise InputError(
            f'Say which column is which signal, such as --column body.speed="{example}", or '
            f'columns={{"body.speed": "{example}"}}. {self.table.source} has {self.table.headings()}.'
        )


def miss(record: Record, signal: str, samples: Samples, label: str) -> Miss:
    end = record.times[-1]
    inside = (samples.times >= 0) & (samples.times <= end * (1 + 1e-12))
    if not inside.any():
        raise InputError(f'"{samples.column.heading}" has no sample in the {end:g} s that {label} runs.')
    if late := int((samples.times[~inside] > 0).sum()):
        warnings.warn(
            f'{label} ends at {end:g} s, so the last {late:,} samples of "{samples.column.heading}" '
            "are not compared.",
            stacklevel=4,
        )
    times = samples.times[inside]
    simulated = np.interp(times, record.times, record.values[:, record.columns.index(signal)])
    errors = simulated - samples.values[inside]
    worst = int(np.abs(errors).argmax())
    figures = (errors.mean(), np.sqrt(np.mean(errors**2)), errors[worst], times[worst])
    return Miss(signal, record.units[signal], len(times), *map(float, figures))
