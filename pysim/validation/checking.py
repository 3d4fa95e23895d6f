"""The whole check table, and the files that go with it."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pysim.errors import InputError
from pysim.files import check_writable, write_csv
from pysim.notices import show_progress
from pysim.results.record import Check
from pysim.results.result import check_table
from pysim.scenario.library import presets
from pysim.toolchain import in_parallel
from pysim.validation import clutches, curves, differentials, drawbar, every_run, launches, manoeuvres, tyres
from pysim.validation.runs import Runs

if TYPE_CHECKING:
    import pandas as pd

SECTIONS = (
    launches.launch_checks,
    launches.corner_checks,
    drawbar.drawbar_checks,
    drawbar.further_drawbar_checks,
    drawbar.all_wheel_drive_checks,
    clutches.bench_checks,
    clutches.published_checks,
    clutches.engine_checks,
    differentials.bench_checks,
    tyres.curve_checks,
    tyres.load_transfer_checks,
    tyres.corner_checks,
    manoeuvres.brake_checks,
    manoeuvres.slope_checks,
    manoeuvres.traction_checks,
    manoeuvres.driveline_checks,
    every_run.preset_checks,
)


def check(out: str | os.PathLike[str] | None = None, *, solver: str = "native") -> "pd.DataFrame":
    """Run every preset, compare with closed forms and published figures, and return the table.

    With `out`, that folder gets the table, a CSV file for each preset, the figures and report.html.
    """
    folder = None if out is None else _made(Path(out))
    runs = Runs(solver)
    show_progress(f"Running {len(presets())} presets and their variants. The first time, each is compiled.")
    in_parallel(runs, list(presets()))
    sections = in_parallel(lambda section: list(section(runs)), list(SECTIONS))
    checks = [each for section in sections for each in section] + list(every_run.pooled_checks(runs))
    if folder is not None:
        _write(folder, runs, checks)
    return check_table(checks)


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    check_writable(folder / "checks.csv")
    return folder


def _write(folder: Path, runs: Runs, checks: list[Check]) -> None:
    from pysim.validation.figures import write_figures
    from pysim.web.report import write_report

    write_csv(check_table(checks), folder / "checks.csv")
    results = [runs(name) for name in presets()]
    for result in results:
        result.save(folder / f"{result.name}.csv")
    charts = [
        curves.thrust_against_grip(runs),
        curves.thrust_against_torque(runs),
        curves.speed_ratio_against_radius(runs),
    ]
    write_figures(runs, charts, folder)
    write_report(results, folder / "report.html", charts=charts, checks=checks)
