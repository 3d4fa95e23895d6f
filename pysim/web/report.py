"""One HTML file that plays runs back, and works offline."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim.errors import CheckWarning, Error, InputError
from pysim.files import check_writable, write_whole
from pysim.results.evaluate import execute
from pysim.results.record import Check, Record
from pysim.results.result import Result, record_of
from pysim.simulation.preparing import Scenario
from pysim.simulation.simulate import warn_of_failed_checks
from pysim.toolchain import in_parallel
from pysim.web.captions import describe, describe_result, preset_caption
from pysim.web.check_rows import check_data, stop_data
from pysim.web.column_packing import packed
from pysim.web.page import Card, page_text
from pysim.web.questions import page_order
from pysim.web.scenario_list import listed, opened
from pysim.web.size_budget import packed_runs
from pysim.web.steady_curves import chart_data, steady_charts, uses_library

if TYPE_CHECKING:
    from pysim.validation.curves import Chart


def report(
    scenarios: Any,
    out: str | os.PathLike[str],
    parameters: Any = None,
    *,
    model: str | None = None,
    stop_time: float | str | None = None,
    interval: float | str | None = None,
    tolerance: float | str | None = None,
    inputs: Any = None,
    solver: str = "native",
    curves: bool = True,
) -> Path:
    """Run scenarios, write a web page that plays them back, and return its path.

    A failed check is shown in the page, and gives a CheckWarning. So does a run that stops, unless all do.

    Args:
        scenarios: A scenario or a Result, a list of those, or None for every preset.
        out: The .html file to write.
        parameters, model, stop_time, interval, tolerance, inputs, solver: As for `simulate`.
        curves: Add the standard car's steady curves, if a scenario is made of the library's parts.
    """
    if Path(out).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is a web page, so {out} must end in .html.")
    target = check_writable(out)
    given = listed(scenarios)
    options = {"model": model, "stop_time": stop_time, "interval": interval, "tolerance": tolerance}
    options |= {"inputs": inputs}
    if any(isinstance(each, Result) for each in given) and (
        parameters or any(value is not None for value in options.values())
    ):
        raise InputError("A Result has been run already, so no value or setting can be given with it.")
    subjects = [each if isinstance(each, Result) else opened(each, parameters, **options) for each in given]

    errors: list[Error] = []

    def run(subject: Result | Scenario) -> tuple[Card, Record | None]:
        if isinstance(subject, Result):
            results = (each for each in subjects if isinstance(each, Result))
            return Card(subject.name, describe_result(subject, results)), record_of(subject)
        plan, resolution = subject.resolve(None)
        card = Card(subject.name, describe(subject, resolution))
        try:
            return card, record_of(execute(plan, solver))
        except Error as error:
            errors.append(error)
            return card._replace(failure=str(error)), None

    entries = in_parallel(run, subjects)
    if len(errors) == len(entries):
        raise errors[0]
    _write(entries, out, steady_charts(solver) if curves and uses_library(subjects) else [])
    for card, record in entries:
        if record:
            warn_of_failed_checks(Result(record))
        else:
            warnings.warn(f"{card.failure} The report marks it as failed.", CheckWarning, stacklevel=2)
    return target


def write_report(
    results: Sequence[Result],
    path: str | os.PathLike[str],
    *,
    charts: Sequence["Chart"] = (),
    checks: Sequence[Check] | None = None,
) -> None:
    """Write the page of some unchanged presets. The table holds `checks`, or else those of the runs."""
    entries = [(Card(each.name, preset_caption(each.name)), record_of(each)) for each in results]
    _write(entries, path, charts, checks)


def _write(
    entries: Sequence[tuple[Card, Record | None]],
    path: str | os.PathLike[str],
    charts: Sequence["Chart"],
    checks: Sequence[Check] | None = None,
) -> None:
    entries = [entries[place] for place in page_order([card.name for card, _ in entries])]
    runs = {f"run-{place}": (record, card.caption) for place, (card, record) in enumerate(entries) if record}
    if checks is None:
        rows = [stop_data(card.name, card.failure) for card, _ in entries if card.failure]
        rows += [
            check_data(each, f"{record.name}: ") for record, _ in runs.values() for each in record.checks
        ]
    else:
        rows = [check_data(check) for check in checks]
    blocks = {"checks": packed(rows), "charts": packed([chart_data(chart) for chart in charts])}
    text = page_text([card for card, _ in entries], blocks | packed_runs(runs), has_charts=bool(charts))
    with write_whole(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
