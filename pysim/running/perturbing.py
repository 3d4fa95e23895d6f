"""Nudge a model's states and inputs at one instant. No event is handled, so each switch stays as it is."""

from collections.abc import Callable
from ctypes import POINTER, c_double

import numpy as np
from numpy.typing import NDArray

from pysim.errors import RunError
from pysim.running.instance import FMICallException, Instance
from pysim.running.selection import select

Array = NDArray[np.float64]
# Two unrelated sizes of step. A slope that is only rounding error comes out differently with each.
_STEPS = (1e-5, 3.7e-6)
_AGREEMENT = 1e-2


class OperatingPoint:
    """The states, followed by the continuous inputs, of an instance that has been run to some time."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self.states = instance.interface.states
        self.inputs = tuple(
            name
            for name, each in instance.model.variables.items()
            if each.role == "input" and each.type == "Real" and name not in instance.interface.discrete
        )
        self._inputs = select(instance.model, self.inputs)
        states = self._through(instance.fmu.getContinuousStates, np.empty(len(self.states)))
        self.centre: Array = np.concatenate((states, instance.get(self._inputs)))

    def evaluate(self, point: Array, names: tuple[str, ...]) -> Array:
        """Return the states' rates of change at a point, followed by the named variables."""
        instance, count = self._instance, len(self.states)
        try:
            instance.set(self._inputs, self._inputs.arrange(point[count:].tolist()))
            self._through(instance.fmu.setContinuousStates, point[:count].copy())
            # Variables first: once it has given the rates, OpenModelica takes all others to be up to date.
            variables = instance.get(select(instance.model, names))
            return np.concatenate((self._through(instance.fmu.getDerivatives, np.empty(count)), variables))
        except FMICallException:
            cause = instance.messages.cause()
            raise RunError(f"The model cannot be evaluated close to this instant. {cause}".strip()) from None

    def slopes(self, names: tuple[str, ...]) -> Array:
        """Return the Jacobian of `evaluate`, with a column for each state and each input."""
        coarse, fine = (self._differences(names, step) for step in _STEPS)
        return np.where(np.abs(coarse - fine) <= _AGREEMENT * np.abs(coarse), coarse, 0.0)

    def _differences(self, names: tuple[str, ...], step: float) -> Array:
        slopes = np.empty((len(self.states) + len(names), len(self.centre)))
        for place, value in enumerate(self.centre):
            low, high = self.centre.copy(), self.centre.copy()
            size = step * max(abs(value), 1.0)
            low[place], high[place] = value - size, value + size
            if place >= len(self.states):
                # A closed throttle can only open, so at the end of a range the step goes one way.
                variable = self._instance.model.variables[self.inputs[place - len(self.states)]]
                low[place], high[place] = np.clip(
                    [low[place], high[place]], variable.minimum, variable.maximum
                )
            change = self.evaluate(high, names) - self.evaluate(low, names)
            slopes[:, place] = change / (high[place] - low[place] or 1.0)
        return slopes

    def _through(self, call: Callable[..., object], values: Array) -> Array:
        if len(values):
            call(values.ctypes.data_as(POINTER(c_double)), len(values))
        return values
