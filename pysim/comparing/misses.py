"""How far a run is from a measurement."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from pysim.comparing.measurement import Numbers, Samples
from pysim.errors import InputError
from pysim.results.record import Record
from pysim.results.result import Result, record_of

# A correlation below this is no accident.
_OPPOSITE = -0.6


class Miss(NamedTuple):
    """The model less the measurement, over the samples of one signal."""

    signal: str
    unit: str
    samples: int
    mean: float
    rms: float
    largest: float
    at: float

    @classmethod
    def of(cls, signal: str, samples: Samples, model: Numbers) -> "Miss":
        errors = model - samples.values
        worst = int(np.abs(errors).argmax())
        figures = (errors.mean(), np.sqrt(np.mean(errors**2)), errors[worst], samples.times[worst])
        return cls(signal, samples.unit, len(errors), *map(float, figures))


def as_logged(values: Numbers, samples: Samples, parameters: Mapping[str, Any]) -> Numbers:
    """Return the model's values as the quantity that was logged."""
    return values * parameters[samples.radius] if samples.radius else values


def modelled(record: Record, signal: str, samples: Samples) -> Numbers:
    """Return the run's value at each sample."""
    values = np.interp(samples.times, record.times, record.values[:, record.columns.index(signal)])
    return as_logged(values, samples, record.parameters)


def miss(record: Record, signal: str, samples: Samples, label: str) -> Miss:
    end = record.times[-1]
    inside = samples.between(0, end)
    if not len(inside.times):
        raise InputError(f'"{samples.column.heading}" has no sample in the {end:g} s that {label} runs.')
    if late := len(samples.times) - len(inside.times):
        warnings.warn(
            f'{label} ends at {end:g} s, so the last {late:,} samples of "{samples.column.heading}" '
            "are not compared.",
            stacklevel=4,
        )
    return Miss.of(signal, inside, modelled(record, signal, inside))


def with_sign_cautions(result: Result, measured: Mapping[str, Samples]) -> Result:
    """Return the result, with a caution for each signal that runs opposite to its log."""
    record, cautions = record_of(result), list[str]()
    for signal in filter(record.columns.__contains__, measured):
        samples = measured[signal].between(0, record.times[-1])
        is_driven = bool(record.origin.get("inputs"))
        cautions += filter(None, [opposite(signal, samples, modelled(record, signal, samples), is_driven)])
    return Result(replace(record, cautions=[*record.cautions, *cautions])) if cautions else result


def opposite(signal: str, samples: Samples, model: Numbers, is_driven: bool) -> str:
    """Return a caution if the log's sign seems to be the other one, or else nothing."""
    log = samples.values
    if len(log) < 3 or (alike := _cosine(model, log)) > _OPPOSITE:
        return ""
    # A sensor with a large offset can have the other sign, and still move as the model does.
    if _cosine(model - model.mean(), log - log.mean()) > -_OPPOSITE:
        return ""
    return (
        f'"{samples.column.heading}" runs opposite to {signal} (correlation {alike:.2f}). The model counts '
        f"forwards and to the left as positive. Give the column a factor of -1"
        f"{', or else that of an input' * is_driven}."
    )


def _cosine(first: Numbers, second: Numbers) -> float:
    sizes = np.linalg.norm(first), np.linalg.norm(second)
    # A signal that the model holds at zero has only rounding errors to show.
    return float(first @ second / (sizes[0] * sizes[1])) if min(sizes) > 1e-4 * max(sizes) else 0.0
