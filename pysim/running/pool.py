"""Keep idle solvers for the next run: loading an FMU costs more than running it."""

import os
import threading

from pysim.errors import InputError, suggestion
from pysim.model.plan import Plan
from pysim.running.instance import Instance, UnloadableBinary
from pysim.running.native.library import loaded_loop
from pysim.running.native.solver import NativeSolver
from pysim.running.solver import Solver

SOLVERS = ("native", "fmpy")
_IDLE_LIMIT = 32
# OpenModelica keeps half a kilobyte at each reset, until the instance is freed.
_RUNS_LIMIT = 2_000

_lock = threading.Lock()
_idle: list[Solver] = []  # the most recently used is last


def check_solver(name: object) -> None:
    if name not in SOLVERS:
        raise InputError(
            f'solver must be "native" or "fmpy", not {name!r:.60}.{suggestion(str(name), SOLVERS)}'
        )


def borrow(plan: Plan, name: str) -> Solver:
    """Return a solver that no one else is using. Give it back, or close it if it cannot be reset."""
    check_solver(name)
    model = plan.model
    loop = loaded_loop() if name == "native" else None
    with _lock:
        for place in reversed(range(len(_idle))):
            solver = _idle[place]
            if solver.instance.model is model and isinstance(solver, NativeSolver) == (loop is not None):
                return _idle.pop(place)
    try:
        instance = Instance(model)
    except UnloadableBinary as error:
        raise InputError(f"{plan.name} cannot run here, because {error}") from None
    if loop is not None:
        return NativeSolver(instance, loop)
    from pysim.running.reference_solver import ReferenceSolver

    return ReferenceSolver(instance)


def give_back(solver: Solver) -> None:
    if solver.instance.runs >= _RUNS_LIMIT:
        solver.close()
        return
    with _lock:
        _idle.append(solver)
        oldest = _idle.pop(0) if len(_idle) > _IDLE_LIMIT else None
    if oldest is not None:
        oldest.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)
