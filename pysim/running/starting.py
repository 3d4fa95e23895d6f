"""Bring a solver to the start of a plan, and word its failures."""

from pysim.errors import InputError, RunError
from pysim.model.plan import Plan
from pysim.running.diagnosis import complaint, explain
from pysim.running.instance import FMICallException
from pysim.running.schedule import schedule_of
from pysim.running.solver import Outcome, Solver, settings_for


def start(plan: Plan, solver: Solver, horizon: float) -> None:
    schedule = schedule_of(plan.model, plan.inputs, plan.start_time)
    tables, values = plan.tables.taking(plan.values)
    solver.instance.tables.offer(tables)
    if plan.inputs:
        first = schedule.values[0][schedule.inputs.sources].tolist()
        values = {**values, **dict(zip(schedule.inputs.names, first, strict=True))}
    try:
        solver.instance.initialise(values, plan.tolerance, horizon, plan.start_time)
    except FMICallException:
        cause = complaint(solver.instance) or "its initial equations have no solution."
        raise InputError(f"{plan.name} cannot start with these values: {cause}") from None
    settings = settings_for(plan.tolerance, plan.interval, plan.duration, horizon)
    if outcome := solver.start(plan.start_time, settings, schedule):
        raise failure(plan, solver, outcome)


def failure(plan: Plan, solver: Solver, outcome: Outcome) -> RunError:
    return stopped(plan, solver.time, explain(outcome, solver))


def timed_out(plan: Plan, time: float, timeout: float) -> RunError:
    return stopped(plan, time, f"it timed out after {timeout:g} s of wall time.")


def stopped(plan: Plan, time: float, cause: str) -> RunError:
    return RunError(f"{plan.name} stopped at t = {time:.6g} s: {cause}")
