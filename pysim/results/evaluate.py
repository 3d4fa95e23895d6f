"""Run a plan, and turn its raw numbers into a checked result. This needs no compiler."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pysim.model.compiled import CompiledModel, Variable
from pysim.model.plan import Plan
from pysim.results.anatomy import Anatomy, anatomy
from pysim.results.checks import needed_by_checks, run_checks
from pysim.results.events import find_events
from pysim.results.record import Record
from pysim.results.result import Result
from pysim.results.samples import Samples, places
from pysim.results.summary import needed_by_summary, summarise, summary_unit
from pysim.running.interface import interface_of
from pysim.running.run import run
from pysim.running.selection import columns_of


@dataclass(frozen=True)
class _Layout:
    """What is the same for every run of one model with one choice of outputs."""

    parts: Anatomy
    shown: tuple[str, ...]
    # What the checks and the summary read, whether it is shown or not.
    needed: tuple[str, ...]
    recorded: tuple[str, ...]
    ledger: tuple[str, ...]
    parameters: tuple[tuple[str, Callable[[float], Any]], ...]
    units: dict[str, str]
    display_units: dict[str, str]


def execute(plan: Plan, solver: str = "native", timeout: float | None = None) -> Result:
    layout = _layout(plan.model, plan.outputs)
    trace = run(plan, layout.recorded, solver, timeout)
    samples = Samples(trace, layout.needed)
    summary = summarise(layout.parts, samples)
    used = trace.parameters
    return Result(
        Record(
            name=plan.name,
            columns=layout.shown,
            times=trace.times,
            values=trace.values[:, : len(layout.shown)],
            ledger_columns=layout.ledger,
            ledger_values=trace.values[:, places(trace.columns, layout.ledger)],
            events=find_events(layout.parts, trace),
            checks=run_checks(layout.parts, samples, plan.tolerance),
            summary=summary,
            parameters={**plan.choices, **{name: typed(used[name]) for name, typed in layout.parameters}},
            units=layout.units | {name: summary_unit(name) for name in summary},
            display_units=layout.display_units,
            origin={
                "model": plan.model.class_name,
                "model_hash": plan.model.key,
                "solver": solver,
                "stop_time": plan.stop_time,
                "interval": plan.interval,
                "tolerance": plan.tolerance,
                "inputs": list(plan.inputs),
                "versions": {"compiler": interface_of(plan.model).tool},
            },
        )
    )


@lru_cache(maxsize=256)
def _layout(model: CompiledModel, outputs: tuple[str, ...] | None) -> _Layout:
    parts = anatomy(model)
    shown = columns_of(Plan("", model, 1, 1, 1, outputs=outputs))
    needed = tuple(dict.fromkeys(needed_by_checks(parts) + needed_by_summary(parts)))
    ledger = parts.sources + parts.losses + parts.stores
    parameters = [
        each
        for each in model.variables.values()
        if each.role in ("parameter", "calculated")
        and each.type != "String"
        and each.name not in model.hidden
    ]
    named = [*(model.variables[name] for name in shown + ledger), *parameters]
    return _Layout(
        parts=parts,
        shown=shown,
        needed=needed,
        recorded=tuple(dict.fromkeys(shown + needed)),
        ledger=ledger,
        parameters=tuple((each.name, _typed(each)) for each in parameters),
        units={"time": "s"} | {each.name: each.unit for each in named},
        display_units={each.name: each.display_unit for each in named if each.display_unit},
    )


def _typed(variable: Variable) -> Callable[[float], Any]:
    if variable.choices:
        return lambda number: variable.choices[int(number) - 1]
    return bool if variable.type == "Boolean" else float if variable.type == "Real" else int
