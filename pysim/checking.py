"""The whole check table, and the files that go with it."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pysim.files import check_writable, write_csv, write_failure
from pysim.notices import show_progress
from pysim.results.record import Check, Record
from pysim.results.result import Result, check_table, record_of
from pysim.scenario.library import presets
from pysim.toolchain import in_parallel
from pysim.validation import (
    clutches,
    curves,
    differentials,
    drawbar,
    driveability,
    every_run,
    launches,
    manoeuvres,
    transmissions,
    tyres,
)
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
    driveability.backlash_checks,
    driveability.judder_checks,
    driveability.damper_checks,
    transmissions.final_drive_checks,
    transmissions.planetary_checks,
    transmissions.hang_on_checks,
    transmissions.dual_clutch_checks,
    transmissions.converter_checks,
    every_run.preset_checks,
)


def check(out: str | os.PathLike[str] | None = None, *, solver: str = "native") -> "pd.DataFrame":
    """Run every preset, compare with closed forms and published figures, and return the table.

    With `out`, that folder gets the table, a CSV file for each preset, the figures and report.html.
    """
    folder = None if out is None else _made(Path(out).absolute())
    runs = Runs(solver)
    show_progress(f"Running {len(presets())} presets and their variants. The first time, each is compiled.")
    records = [record_of(result) for result in in_parallel(runs, list(presets()))]
    if folder is None:
        return check_table(_checks(runs))

    from loky import ProcessPoolExecutor

    from pysim.plots.validation import write_figures

    # Writing takes as long as checking, so another core does most of it.
    with ProcessPoolExecutor(1) as writer:
        jobs = [writer.submit(_write_result, record, folder) for record in records]
        checks = _checks(runs)
        charts = curves.steady_charts(runs)
        jobs.append(writer.submit(_write_report, records, charts, checks, folder))
        write_csv(check_table(checks), folder / "checks.csv")
        write_figures(runs, charts, folder)
        for job in jobs:
            job.result()
    return check_table(checks)


def _checks(runs: Runs) -> list[Check]:
    sections = in_parallel(lambda section: list(section(runs)), list(SECTIONS))
    return [each for section in sections for each in section] + list(every_run.pooled_checks(runs))


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_failure(folder, error) from None
    check_writable(folder / "checks.csv")
    return folder


def _write_result(record: Record, folder: Path) -> None:
    Result(record).save(folder / f"{record.name}.csv")


def _write_report(
    records: list[Record], charts: list[curves.Chart], checks: list[Check], folder: Path
) -> None:
    from pysim.web.report import write_report

    write_report([Result(record) for record in records], folder / "report.html", charts=charts, checks=checks)
