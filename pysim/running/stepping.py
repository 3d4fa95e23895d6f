"""Advance a plan one step at a time, with inputs that the caller gives as it goes."""

import math
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError
from pysim.model.plan import Plan
from pysim.running import pool
from pysim.running.diagnosis import complaint
from pysim.running.instance import FMICallException, Instance
from pysim.running.interrupts import HeldInterrupt
from pysim.running.native.solver import NativeSolver
from pysim.running.selection import select
from pysim.running.solver import Outcome, Recording
from pysim.running.starting import failure, start, timed_out


class Saved(NamedTuple):
    instance: bytes
    solver: Any
    held: NDArray[np.float64]
    ended: bool


class Motion:
    """One run without a stop time. Inputs that the plan has no table for are held between changes."""

    def __init__(self, plan: Plan, columns: tuple[str, ...], solver: str, timeout: float | None) -> None:
        self._plan, self._timeout = plan, timeout or math.inf
        free = (v for v in plan.model.variables.values() if v.role == "input" and v.type != "String")
        self._inputs = select(plan.model, tuple(v.name for v in free if v.name not in plan.inputs))
        # For each free input, its place among the held values.
        self.places = dict(zip(self._inputs.names, self._inputs.sources.tolist(), strict=True))
        self.held = np.zeros(len(self._inputs.references))
        self._recording = Recording(select(plan.model, columns), np.empty(0), 0)
        self._row: NDArray[np.float64] = self._recording.values[0]
        self._solver = pool.borrow(plan, solver)
        self._is_native = isinstance(self._solver, NativeSolver)
        self._sound = False
        self.ended = False

    def begin(self, with_held_inputs: bool = False) -> NDArray[np.float64]:
        """Initialise, again if need be, and return the first row."""
        plan = self._plan
        if with_held_inputs:
            held = {name: float(self.held[place]) for name, place in self.places.items()}
            plan = replace(plan, values={**plan.values, **held})
        self._sound = False
        with HeldInterrupt():
            start(plan, self._solver, math.inf)
            self.held[self._inputs.sources] = self._solver.instance.get(self._inputs)
        self._sound = True
        return self.advance(plan.start_time, False)

    def advance(self, until: float, inputs_changed: bool) -> NDArray[np.float64]:
        """Apply the held inputs as an event if they have changed, go on to `until`, and return the row."""
        inputs = self._inputs if inputs_changed else None
        outcome = Outcome.PAUSED
        if self._is_native:
            # Most steps end here. Holding Ctrl-C back would take longer than they do.
            outcome = self._solver.step(until, inputs, self.held, self._recording)
            inputs = None
        if outcome is Outcome.PAUSED:
            deadline = monotonic() + self._timeout
            with HeldInterrupt() as interrupt:
                while (
                    outcome := self._solver.step(until, inputs, self.held, self._recording)
                ) is Outcome.PAUSED:
                    inputs = None
                    interrupt.deliver()
                    if monotonic() > deadline:
                        raise timed_out(self._plan, self.time, self._timeout)
        if outcome is Outcome.REJECTED:
            cause = complaint(self._solver.instance) or "the model refuses them."
            raise InputError(f"{self._plan.name} cannot take these inputs at t = {self.time:.6g} s: {cause}")
        if outcome > Outcome.ENDED:
            self._sound = False
            raise failure(self._plan, self._solver, outcome)
        self.ended = outcome is Outcome.ENDED
        return self._row.copy()

    @property
    def can_save(self) -> bool:
        return self._solver.instance.save() is not None

    def save(self) -> Saved:
        instance = self._solver.instance
        if (saved := instance.save()) is None:
            raise InputError(
                f"{self._plan.name} cannot save its state. That takes a model that pysim compiles and that "
                "has no clocks or spatialDistribution, or another tool's FMU with canSerializeFMUstate."
            )
        return Saved(saved, self._solver.save(), self.held.copy(), self.ended)

    def restore(self, saved: Saved) -> None:
        self._sound = False
        try:
            self._solver.instance.load(saved.instance)
            outcome = self._solver.restore(saved.solver)
        except FMICallException:
            outcome = Outcome.REFUSED
        if outcome:
            raise failure(self._plan, self._solver, outcome)
        self.held[:], self.ended, self._sound = saved.held, saved.ended, True

    @property
    def instance(self) -> Instance:
        return self._solver.instance

    @property
    def time(self) -> float:
        return self._solver.time

    def close(self) -> None:
        if self._sound:
            pool.give_back(self._solver)
        else:
            self._solver.close()
