"""pysim run"""

import math
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from pysim.cli import options
from pysim.cli.printing import print_json, print_table
from pysim.files import check_spares, check_writable, table_format
from pysim.model.plan import Plan
from pysim.notices import announce
from pysim.results.evaluate import execute
from pysim.results.record import CHECK_COLUMNS, Record
from pysim.results.result import final_values, record_of
from pysim.scenario.names import matching
from pysim.simulation.preparing import Scenario

# The final values that are printed if the user names no outputs, where the model has them.
_HEADLINES = ("body.speed", "body.position", "body.thrust", "*.speed", "*.running", "*.stuck")
_MARKS = {"timeToDistance": "timer.distance", "timeToSpeed": "timer.speed"}
_LISTED_VALUES = 30
_LISTED_EVENTS = 12


def command(
    scenario: options.Scenario,
    model: options.Model = None,
    parameters: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    inputs: options.Inputs = None,
    outputs: options.Outputs = None,
    stop_time: options.StopTime = None,
    interval: options.Interval = None,
    tolerance: options.Tolerance = None,
    solver: options.Solver = "native",
    timeout: options.Timeout = None,
    json: options.Json = False,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save the result as .csv or .parquet.")] = None,
) -> None:
    """Simulate a scenario, and print its final values, summary, events and checks, in SI units."""
    if out:
        table_format(out)
        check_writable(out)
    chosen = Scenario(
        scenario,
        options.parameters(parameters, assignments),
        model=model,
        stop_time=stop_time,
        interval=interval,
        tolerance=tolerance,
        outputs=options.names(outputs),
        inputs=options.inputs(inputs),
    )
    if out:
        check_spares(out, chosen.table_files())
    plan = chosen.plan()
    result = execute(plan, solver, timeout)
    record = record_of(result)
    if out:
        result.save(out)
    if json:
        print_json(
            {
                "name": record.name,
                "time": record.times[-1],
                "final": final_values(record),
                "summary": record.summary,
                "events": [event._asdict() for event in record.events],
                "checks": [dict(zip(CHECK_COLUMNS, check.row(), strict=True)) for check in record.checks],
                "skipped": plan.skipped,
            }
        )
    else:
        _print(plan, record)
        if out:
            print(f"\nSaved {out}")
    if failed := [check.label for check in record.checks if not check.passed]:
        announce(f"Error: {record.name} failed a check: {'; '.join(failed)}.")
        raise Exit(1)


def _print(plan: Plan, record: Record) -> None:
    def row(name: str, value: float) -> tuple[str, str]:
        variable, unit = plan.model.variables.get(name), record.units.get(name, "")
        if variable and variable.type == "Boolean":
            return name, str(bool(value)).lower()
        return name, "not reached" if math.isnan(value) else f"{value + 0:.6g} {'' if unit == '1' else unit}"

    def mark(name: str) -> str:
        setting = _MARKS.get(name, "")
        return " = ".join(row(setting, record.parameters[setting])) if setting in record.parameters else ""

    final = final_values(record)
    names = list(final)
    if plan.outputs is None:
        of_parts = [name for name in final if name.count(".") == 1]
        headlines = [name for pattern in _HEADLINES for name in matching(pattern, of_parts)]
        names = (list(dict.fromkeys(headlines)) or names)[:_LISTED_VALUES]
    print(f"{record.name} at {record.times[-1]:g} s")
    print_table((row(name, final[name]) for name in names), "  ")
    if len(names) < len(final):
        print(f"  and {len(final) - len(names)} more, with --json, --out or --output NAME")
    if record.summary:
        print("\nSummary")
        print_table(((*row(name, value), mark(name)) for name, value in record.summary.items()), "  ")
    if record.events:
        print("\nEvents")
        print_table(((f"{time:.6g} s", *rest) for time, *rest in record.events[:_LISTED_EVENTS]), "  ")
        if len(record.events) > _LISTED_EVENTS:
            print(f"  and {len(record.events) - _LISTED_EVENTS} more")
    if record.checks:
        print("\nChecks")
        rows = (
            (
                "passed" if each.passed else "FAILED",
                each.label,
                f"{each.value:.2g}",
                f"within {each.tolerance:g}",
            )
            for each in record.checks
        )
        print_table(rows, "  ")
