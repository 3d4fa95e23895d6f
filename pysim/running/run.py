"""Run a plan from its start to its end."""

import math
from collections.abc import Sequence
from numbers import Real
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from pysim.errors import Error, InputError
from pysim.model.plan import Plan
from pysim.running import pool
from pysim.running.diagnosis import busiest_parts
from pysim.running.interrupts import HeldInterrupt
from pysim.running.selection import select
from pysim.running.solver import Outcome, Recording, Solver
from pysim.running.starting import failure, start, stopped, timed_out
from pysim.running.trace import Trace

_FIRST_EVENT_ROWS = 64
_EVENT_BYTES_LIMIT = 2**30


def run(plan: Plan, columns: Sequence[str], solver: str = "native", timeout: float | None = None) -> Trace:
    """Return the whole trace, or raise. The timeout is in seconds of wall time. Safe to call from threads."""
    check_timeout(timeout)
    times = output_times(plan.stop_time, plan.interval)
    recording = Recording(select(plan.model, tuple(columns)), times, _FIRST_EVENT_ROWS)
    borrowed = pool.borrow(plan.model, solver)
    try:
        with HeldInterrupt() as interrupt:
            trace = _run(plan, borrowed, recording, timeout or math.inf, interrupt)
    except BaseException as error:
        # OpenModelica's instances can be reset after any failure, and each new one leaks a little.
        is_reusable = isinstance(error, Error) and borrowed.instance.interface.from_openmodelica
        pool.give_back(borrowed) if is_reusable else borrowed.close()
        raise
    pool.give_back(borrowed)
    return trace


def check_timeout(timeout: object) -> None:
    if timeout is not None and not (isinstance(timeout, Real) and float(timeout) > 0):
        raise InputError(f"timeout must be a positive number of seconds, not {timeout!r:.60}.")


def output_times(stop_time: float, interval: float) -> NDArray[np.float64]:
    """Return a time each interval from zero, and the stop time."""
    steps = np.arange(max(math.ceil(stop_time / interval * (1 - 1e-12)), 1) + 1.0)
    # Dividing by 50 gives the 0.7 that a user would look up; multiplying by 0.02 gives 0.7000000000000001.
    rate = round(1 / interval)
    times = (
        steps / rate
        if rate and 1 / rate == interval
        else np.round(steps * interval, 14 - _magnitude(stop_time))
    )
    times[-1] = stop_time
    return np.asarray(times, np.float64)


def _magnitude(value: float) -> int:
    return math.ceil(math.log10(value))


def _run(plan: Plan, solver: Solver, recording: Recording, timeout: float, interrupt: HeldInterrupt) -> Trace:
    deadline = monotonic() + timeout
    instance = solver.instance
    start(plan, solver, plan.stop_time)
    parameters = instance.interface.parameters
    used = dict(zip(parameters.names, instance.get(parameters).tolist(), strict=True))
    while True:
        outcome = solver.advance(plan.stop_time, recording)
        interrupt.deliver()
        if outcome > Outcome.FULL:
            raise failure(plan, solver, outcome)
        if monotonic() > deadline:
            raise timed_out(plan, solver.time, timeout)
        if outcome <= Outcome.ENDED:
            break
        if outcome is Outcome.FULL:
            if 2 * (recording.event_values.nbytes + recording.event_times.nbytes) > _EVENT_BYTES_LIMIT:
                count = recording.event_rows // 2
                cause = f"its {count:,} events no longer fit in memory; {busiest_parts(solver)} switching."
                raise stopped(plan, solver.time, cause)
            recording.make_room_for_events()

    rows, events = recording.row, recording.event_rows
    if recording.times[rows - 1] < solver.time:
        # An end that is located a hair after a row takes that row's place.
        if rows > 1 and solver.time - recording.times[rows - 1] < 1e-6 * plan.interval:
            rows -= 1
        recording.times[rows] = solver.time
        recording.values[rows] = instance.get(recording.variables)
        rows += 1
    return Trace(
        columns=recording.variables.names,
        times=recording.times[:rows],
        values=recording.values[:rows],
        event_times=recording.event_times[:events],
        event_values=recording.event_values[:events],
        parameters=used,
    )
