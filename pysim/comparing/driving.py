"""Join a log to a plan: the columns of its inputs drive it, and the other columns are compared with it."""

import warnings
from dataclasses import replace

import numpy as np

from pysim.comparing.measurement import Measurement, Numbers, Samples
from pysim.errors import InputError
from pysim.model.compiled import Variable
from pysim.model.plan import Plan, Signal
from pysim.notices import announce_once
from pysim.running.selection import columns_of
from pysim.scenario.signals import read_inputs
from pysim.tables.headers import key

# A pedal's sensor reads a little past its stops: at most this share of the input's range.
_OVERSHOOT = 0.05


def signals_of(plan: Plan, log: Measurement) -> tuple[dict[str, Signal], dict[str, Samples]]:
    """Return the inputs that the log gives the plan, and the samples of each signal to compare."""
    if plan.start_time:
        raise InputError(
            f"{plan.name} starts at {plan.start_time:g} s, and a log can be laid only on a model that starts "
            "at 0 s. Shift the model's times."
        )
    variables = plan.model.variables
    usual = columns_of(replace(plan, outputs=None))
    signals = log.signals_in([*usual, *(name for name in log.columns if name in variables)], plan.name)
    inputs, measured = {}, {}
    for signal in signals:
        variable = variables[signal]
        if variable.role != "input":
            measured[signal] = log.compared(signal, variable.unit, variables)
        elif signal not in plan.inputs and signal not in plan.values:
            inputs[signal] = _input(variable, log, plan)
        elif signal in log.columns:
            raise InputError(f"{signal} is given both by the log and as an input. Keep one.")
    given = {*inputs, *plan.inputs, *plan.values}
    for name in usual:
        if variables[name].role == "input" and name not in given:
            for column in [each for each in log.table.columns if key(each.name) == key(name)][:1]:
                warnings.warn(
                    f'"{column.heading}" does not drive {plan.name}. '
                    f'To use it, map it: {name}="{column.name}".',
                    stacklevel=4,
                )
    if not measured:
        raise InputError(
            f"{', '.join(signals)} can only drive {plan.name}. Name a column to compare it with too."
        )
    return inputs, measured


def row_interval(plan: Plan, log: Measurement, most_rows: int) -> float:
    """Follow a fast logger up to so many rows. Beyond that, the model's rows are interpolated."""
    return min(plan.interval, max(float(f"{log.spacing():.3g}"), plan.stop_time / most_rows))


def _input(variable: Variable, log: Measurement, plan: Plan) -> Signal:
    samples = log.read(variable.name, variable.unit)
    first, last = np.searchsorted(samples.times, [0, plan.stop_time])
    rows = slice(max(first - 1, 0), last + 2)
    times, values = samples.times[rows], _within_stops(samples.values[rows], variable, samples)
    try:
        return read_inputs({variable.name: (times, values)}, plan.model, plan.name, None)[variable.name]
    except InputError as error:
        raise InputError(f'{log.table.source}, "{samples.column.heading}": {error}') from None


def _within_stops(values: Numbers, variable: Variable, samples: Samples) -> Numbers:
    low, high = variable.minimum, variable.maximum
    if low is None or high is None or variable.type != "Real":
        return values
    held: Numbers = np.clip(values, low, high)
    if not 0 < np.abs(held - values).max() <= _OVERSHOOT * (high - low):
        return values
    announce_once(
        f'"{samples.column.heading}" goes a little outside the range of {variable.name}, and is held to it.'
    )
    return held
