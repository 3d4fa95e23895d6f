"""Step a model at the caller's own rate, as a test rig or a game does."""

import math
import sys
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError, RunError, suggestion
from pysim.model.compiled import Variable
from pysim.running.run import check_timeout
from pysim.running.selection import columns_of
from pysim.running.stepping import Motion
from pysim.scenario.values import in_range
from pysim.simulation.preparing import prepare
from pysim.units import to_si

_PYTHON_TYPES: dict[str, Callable[[float], Any]] = {"Boolean": bool, "Integer": int, "Enumeration": int}


class _NoSuchOutput(InputError, KeyError):
    __str__ = InputError.__str__


class State(Mapping[str, Any]):
    """The time and the outputs at the end of a step, in SI. Later steps do not change it."""

    __slots__ = ("_columns", "_row", "_time")

    def __init__(self, columns: Mapping[str, Any], time: float, row: NDArray[np.float64]) -> None:
        self._columns, self._time, self._row = columns, time, row

    def __getitem__(self, name: str) -> Any:
        if name == "time":
            return self._time
        try:
            place, python_type = self._columns[name]
        except KeyError:
            raise _NoSuchOutput(f"{name} is not an output.{suggestion(str(name), self._columns)}") from None
        return python_type(self._row.item(place))

    def __contains__(self, name: object) -> bool:
        return name == "time" or name in self._columns

    def __iter__(self) -> Iterator[str]:
        yield "time"
        yield from self._columns

    def __len__(self) -> int:
        return len(self._columns) + 1

    def __repr__(self) -> str:
        return repr(dict(self))


class Stepper:
    """A running model that goes on for as long as it is stepped. Events are located inside each step.

    The arguments are those of `simulate`. `timeout` is the wall time that one step may take.
    """

    _motion: Motion
    _state: State
    # Why no step can be taken, if that is so.
    _obstacle: str
    # The time is the origin plus so many steps of this duration.
    _origin: float
    _steps: int
    _duration: float

    def __init__(
        self,
        scenario: Any,
        parameters: Any = None,
        *,
        model: str | None = None,
        tolerance: float | None = None,
        outputs: Sequence[str] | None = None,
        solver: str = "native",
        timeout: float | None = None,
    ) -> None:
        check_timeout(timeout)
        self._plan = plan = prepare(scenario, parameters, model=model, tolerance=tolerance, outputs=outputs)
        variables = plan.model.variables
        names = columns_of(plan)
        self._columns = {
            name: (place, _PYTHON_TYPES.get(variables[name].type, float)) for place, name in enumerate(names)
        }
        self._lock = threading.Lock()
        self._make_motion = partial(Motion, plan, names, solver, timeout)
        self._open()
        self._inputs = {
            name: (place, *_plain_range(variables[name])) for name, place in self._motion.places.items()
        }

    @property
    def state(self) -> State:
        """The values now: at the start, or after the last step."""
        return self._state

    @property
    def time(self) -> float:
        return float(self._state["time"])

    @property
    def ended(self) -> bool:
        """Whether the model has ended the run, as `acceleration` does at its distance."""
        return self._motion.ended

    def step(self, duration: float | str, inputs: Mapping[str, Any] | None = None) -> State:
        """Set the inputs, hold them for `duration` seconds, and return the values at the end.

        An input that is not named keeps its value. A bad argument changes nothing.
        """
        with self._lock:
            motion = self._motion
            if self._obstacle or motion.ended:
                raise RunError(
                    f"{self._plan.name} cannot be stepped: {self._obstacle or self._end_reached()}"
                )
            if type(duration) is not float or duration != self._duration:
                self._change_duration(duration)
            changed = inputs is not None and self._hold(inputs)
            # Multiplying keeps the clock exact, where adding would let it drift.
            until = self._origin + (self._steps + 1) * self._duration
            self._obstacle = "its last step did not finish. Call reset() to start again."
            if changed and self._state._time == 0:
                # The model then starts from these inputs, as it would in `simulate`.
                motion.begin(with_held_inputs=True)
                changed = False
            row = motion.advance(until, changed)
            self._obstacle = ""
            self._steps += 1
            self._state = state = State(self._columns, motion.time if motion.ended else until, row)
            return state

    def reset(self) -> State:
        """Go back to time zero and the first inputs, also after a failure."""
        with self._lock:
            if not self._closer():
                raise RunError(f"{self._plan.name} cannot be reset: the stepper is closed.")
            self._open()
            return self._state

    def close(self) -> None:
        with self._lock:
            self._obstacle = "the stepper is closed."
            self._closer()

    def __enter__(self) -> "Stepper":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> None:
        self._obstacle = "the stepper is closed."
        self._motion = self._make_motion()
        self._closer = weakref.finalize(self, _close, self._motion)
        self._closer.atexit = False
        self._state = State(self._columns, 0.0, self._motion.begin())
        self._held: list[float] = self._motion.held.tolist()
        self._origin, self._steps, self._duration = 0.0, 0, math.nan
        self._obstacle = ""

    def _end_reached(self) -> str:
        return f"the model ended the run at t = {self.time:.6g} s. Call reset() to start again."

    def _change_duration(self, duration: object) -> None:
        seconds = to_si(duration, "s", "The step")
        if not self.time + seconds > self.time:
            raise InputError(f"The step must be a positive time that moves the clock on, not {duration}.")
        if seconds != self._duration:
            self._origin, self._steps, self._duration = self.time, 0, seconds

    def _hold(self, inputs: Mapping[str, Any]) -> bool:
        """Check every input, then hand them all to the motion. Return whether any has changed."""
        held = self._held.copy()
        try:
            items = inputs.items()
        except AttributeError:
            raise InputError(
                f'The inputs must be a mapping such as {{"throttle": 1.0}}, not {inputs!r:.60}.'
            ) from None
        for name, value in items:
            try:
                place, lowest, highest = self._inputs[name]
            except KeyError:
                raise self._not_an_input(name) from None
            if type(value) is float and lowest <= value <= highest:
                held[place] = value
            else:
                held[place] = _checked(self._plan.model.variables[name], value)
        if held == self._held:
            return False
        self._motion.held[:] = self._held = held
        return True

    def _not_an_input(self, name: object) -> InputError:
        plan = self._plan
        if name in plan.inputs:
            return InputError(f"{name} follows a table in {plan.name}, so a step cannot set it.")
        known = (
            f"Its inputs are {', '.join(self._inputs)}." if self._inputs else "It has none; drive has four."
        )
        variable = plan.model.variables.get(str(name))
        if variable and variable.role != "variable":
            return InputError(
                f"{name} is a parameter of {plan.name}: give it when making the Stepper. {known}"
            )
        return InputError(
            f"{name} is not an input of {plan.name}.{suggestion(str(name), self._inputs)} {known}"
        )


def _close(motion: Motion) -> bool:
    motion.close()
    return True


def _checked(variable: Variable, given: Any) -> float:
    if variable.type == "Boolean":
        if not isinstance(given, bool | int | float | np.generic) or given not in (0, 1):
            raise InputError(f"{variable.name} must be True or False, not {given!r:.60}.")
        return float(given)
    number = to_si(given, variable.unit, variable.name)
    if variable.type != "Real" and not (number.is_integer() and abs(number) < 2**31):
        raise InputError(f"{variable.name} must be a whole number within ±2 billion, not {given}.")
    return in_range(variable, number, given)


def _plain_range(variable: Variable) -> tuple[float, float]:
    """Return the floats that need no further check."""
    if variable.type != "Real":
        return math.inf, -math.inf
    largest = sys.float_info.max
    return (
        -largest if variable.minimum is None else variable.minimum,
        largest if variable.maximum is None else variable.maximum,
    )
