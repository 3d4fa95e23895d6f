"""The state-space matrices of a model at one instant."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError
from pysim.model.plan import Plan
from pysim.running.perturbing import Array, OperatingPoint
from pysim.running.stepping import Motion
from pysim.simulation.preparing import ScenarioName, prepare
from pysim.units import to_si


@dataclass(frozen=True, eq=False)
class StateSpace:
    """dx/dt = A x + B u and y = C x + D u, for small changes in SI. It unpacks as A, B, C, D."""

    A: Array
    B: Array
    C: Array
    D: Array
    states: list[str]
    inputs: list[str]
    outputs: list[str]

    def __iter__(self) -> Iterator[Array]:
        return iter((self.A, self.B, self.C, self.D))


def linearise(
    scenario: ScenarioName,
    parameters: Any = None,
    *,
    at: float | str = 0.0,
    model: str | None = None,
    tolerance: float | None = None,
    inputs: Any = None,
    outputs: Any = None,
    solver: str = "native",
) -> StateSpace:
    """Return a scenario's matrices at the time `at`, with each friction element as it is then.

    `outputs` names the rows of C and D; without it they are the states. States that affect neither another
    state nor an output, such as heats, are left out. The other arguments are those of `simulate`.
    """
    plan = prepare(scenario, parameters, model=model, tolerance=tolerance, inputs=inputs, outputs=outputs)
    with operating_point(plan, at, solver) as point:
        count = len(point.states)
        slopes = point.slopes(plan.outputs or ())
    kept = lasting_states(slopes[:count, :count], slopes[count:, :count])
    states = [point.states[place] for place in kept]
    columns = [*kept, *range(count, slopes.shape[1])]
    rates = slopes[kept][:, columns]
    shown = slopes[count:, columns] if plan.outputs else np.eye(len(kept), len(columns))
    a, b = np.hsplit(rates, [len(kept)])
    c, d = np.hsplit(shown, [len(kept)])
    return StateSpace(a, b, c, d, states, list(point.inputs), list(plan.outputs or states))


@contextmanager
def operating_point(plan: Plan, at: float | str, solver: str) -> Iterator[OperatingPoint]:
    time = to_si(at, "s", "at")
    if time < plan.start_time:
        raise InputError(f"at = {time:g} s is before {plan.name} starts, at {plan.start_time:g} s.")
    with closing(Motion(plan, (), solver, None)) as motion:
        motion.begin()
        if time > plan.start_time and not motion.ended:
            motion.advance(time, False)
        if motion.ended:
            raise InputError(f"at = {time:g} s is too late: {plan.name} ends its run at {motion.time:.6g} s.")
        yield OperatingPoint(motion.instance)


def lasting_states(a: Array, c: Array) -> NDArray[np.intp]:
    """Return the states that are left after dropping, again and again, those that nothing reads."""
    kept = np.ones(len(a), bool)
    while (unread := kept & ~a[kept].any(axis=0) & ~c.any(axis=0)).any():
        kept &= ~unread
    return np.flatnonzero(kept)
