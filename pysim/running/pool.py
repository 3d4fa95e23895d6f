"""Keep idle solvers for the next run: loading an FMU costs more than running it."""

import os
import threading

from pysim.errors import InputError, suggestion
from pysim.model.compiled import CompiledModel
from pysim.running.instance import Instance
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


def borrow(model: CompiledModel, name: str) -> Solver:
    """Return a solver that no one else is using. Give it back, or close it if it cannot be reset."""
    check_solver(name)
    loop = loaded_loop() if name == "native" else None
    with _lock:
        for place in reversed(range(len(_idle))):
            solver = _idle[place]
            if solver.instance.model is model and isinstance(solver, NativeSolver) == (loop is not None):
                return _idle.pop(place)
    if loop is not None:
        return NativeSolver(Instance(model), loop)
    from pysim.running.reference import ReferenceSolver

    return ReferenceSolver(Instance(model))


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
