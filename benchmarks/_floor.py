"""The time that a run spends inside the FMU's own functions."""

from collections.abc import Callable
from ctypes import CDLL, c_long, c_void_p
from pathlib import Path

from benchmarks._report import seconds_of
from pysim.model.plan import Plan
from pysim.running.instance import Instance
from pysim.running.native.building import shared_library
from pysim.running.native.library import loaded_loop
from pysim.running.native.solver import NativeSolver
from pysim.running.run import output_times
from pysim.running.selection import columns_of, select
from pysim.running.shared_libraries import bind
from pysim.running.solver import Outcome, Recording
from pysim.running.starting import start


def floor_timer(plan: Plan) -> Callable[[], float]:
    """Note every FMI call of one run. The timer repeats them, after the reset and the initialisation."""
    between = CDLL(str(shared_library("floor", [Path(__file__).with_suffix(".c")])))
    instance, loop = Instance(plan.model), loaded_loop()
    assert loop is not None
    own, instance.fmu.dll = instance.fmu.dll, between
    bind(between, "floor_begin", c_void_p, result=None)(own._handle)
    solver = NativeSolver(instance, loop)
    instance.fmu.dll = own
    recording = Recording(
        select(plan.model, columns_of(plan)), output_times(plan.stop_time, plan.interval), 1000
    )
    start(plan, solver, plan.stop_time)
    while solver.advance(plan.stop_time, recording) is Outcome.PAUSED:
        pass
    final = instance.get(recording.variables)
    repeat = bind(between, "floor_repeat", c_void_p, result=c_long)

    def run() -> None:
        instance.initialise(plan.values, plan.tolerance, plan.stop_time)
        assert repeat(instance.fmu.component) > 0

    run()
    assert solver.time == plan.stop_time and (instance.get(recording.variables) == final).all()
    return lambda: seconds_of(run)
