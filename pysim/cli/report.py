"""pysim report"""

import warnings
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from pysim.cli import options
from pysim.errors import CheckWarning
from pysim.notices import announce
from pysim.web.report import report

Scenarios = Annotated[
    list[str] | None,
    Argument(
        metavar="[SCENARIO]...", help=f"{options.SCENARIO_HELP} With none, every preset.", show_default=False
    ),
]


def command(
    out: Annotated[Path, Option(metavar="FILE.html", help="The page to write.", show_default=False)],
    scenarios: Scenarios = None,
    model: options.Model = None,
    parameters: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    inputs: options.Inputs = None,
    stop_time: options.StopTime = None,
    interval: options.Interval = None,
    tolerance: options.Tolerance = None,
    solver: options.Solver = "native",
    curves: Annotated[bool, Option(help="Add the standard car's steady curves.")] = True,
) -> None:
    """Run scenarios, and write one web page that plays them back and works offline."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", CheckWarning)
        path = report(
            scenarios or None,
            out,
            options.parameters(parameters, assignments),
            model=model,
            stop_time=stop_time,
            interval=interval,
            tolerance=tolerance,
            inputs=options.inputs(inputs),
            solver=solver,
            curves=curves,
        )
    print(f"Wrote {out} ({path.stat().st_size / 1e6:.1f} MB)")
    for warning in caught:
        announce(f"{'Error' if warning.category is CheckWarning else 'Warning'}: {warning.message}")
    if any(warning.category is CheckWarning for warning in caught):
        raise Exit(1)
