"""All of a run's input signals, cut into segments in which each is a straight line."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pysim.model.compiled import CompiledModel
from pysim.model.plan import Signal
from pysim.running.interface import interface_of
from pysim.running.selection import Selection, select


@dataclass(frozen=True, eq=False)
class Schedule:
    """From starts[k] on, input i is values[k, i] + slopes[k, i] * (time - starts[k])."""

    inputs: Selection
    # How many of the first inputs may change between events. The others hold each row's value.
    continuous: int
    starts: NDArray[np.float64]
    values: NDArray[np.float64]
    slopes: NDArray[np.float64]
    # Does some input step at the segment's start?
    jumps: NDArray[np.bool_]


def schedule_of(model: CompiledModel, signals: Mapping[str, Signal], start_time: float) -> Schedule:
    if not signals:
        return _without_inputs(model)
    discrete = interface_of(model).discrete
    held = {name for name in signals if name in discrete or model.variables[name].type != "Real"}
    inputs = select(model, tuple(sorted(signals, key=lambda name: name in held)))
    starts = np.unique(np.concatenate([[start_time], *(signal.times for signal in signals.values())]))
    starts = starts[starts >= start_time]
    values, slopes = np.zeros((2, len(starts), len(inputs.references)))
    jumps = np.zeros(len(starts), bool)
    for name, place in zip(inputs.names, inputs.sources, strict=True):
        values[:, place], slopes[:, place], steps = _lines(signals[name], starts, name in held)
        jumps |= steps
    # A row that changes nothing would only make the solver stop.
    needed = jumps.copy()
    needed[1:] |= (slopes[1:] != slopes[:-1]).any(axis=1)
    needed[0] = True
    return Schedule(
        inputs, len(signals) - len(held), starts[needed], values[needed], slopes[needed], jumps[needed]
    )


def _lines(
    signal: Signal, starts: NDArray[np.float64], held: bool
) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.bool_]]:
    """Return a signal's value and slope just after each start, and whether it steps there."""
    times, values = signal.times, signal.values
    passed = np.searchsorted(times, starts, side="right")
    row, following = np.maximum(passed - 1, 0), np.minimum(passed, len(times) - 1)
    slopes = np.zeros(len(starts))
    if not held:
        np.divide(
            values[following] - values[row], times[following] - times[row], slopes, where=following > row
        )
    first = np.searchsorted(times, starts, side="left")
    before = np.maximum(first - 1, 0) if held else np.minimum(first, row)
    return (
        values[row] + slopes * (starts - times[row]),
        slopes,
        (first < passed) & (values[before] != values[row]),
    )


@lru_cache(maxsize=128)
def _without_inputs(model: CompiledModel) -> Schedule:
    return Schedule(select(model, ()), 0, np.zeros(1), np.zeros((1, 0)), np.zeros((1, 0)), np.zeros(1, bool))
