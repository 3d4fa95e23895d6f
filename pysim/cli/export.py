"""pysim export"""

from pathlib import Path
from typing import Annotated

from typer import Option

import pysim
from pysim.cli import options


def command(
    scenario: options.Scenario,
    out: Annotated[Path, Option("--out", metavar="FILE.fmu", help="The FMU to write.", show_default=False)],
    files: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    model: options.Model = None,
    outputs: options.Outputs = None,
    stop_time: options.StopTime = None,
    interval: options.Interval = None,
    tolerance: options.Tolerance = None,
    platforms: Annotated[
        list[str] | None,
        Option("--platform", metavar="NAME", help="linux64 (the default) or win64. Repeat it for both."),
    ] = None,
) -> None:
    """Write one self-contained FMI 2.0 FMU, with model exchange and co-simulation."""
    written = pysim.export(
        scenario,
        out,
        options.parameters(files, assignments),
        model=model,
        stop_time=stop_time,
        interval=interval,
        tolerance=tolerance,
        outputs=options.names(outputs),
        platforms=options.names(platforms),
    )
    print(f"Wrote {written}")
