"""One HTML file that plays runs back, and works offline."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim.errors import InputError
from pysim.files import check_writable, write_whole
from pysim.results.evaluate import execute
from pysim.results.record import Check
from pysim.results.result import Result, record_of
from pysim.scenario.library import presets
from pysim.simulation.preparing import Scenario
from pysim.simulation.simulate import warn_of_failed_checks
from pysim.toolchain import in_parallel
from pysim.web.captions import describe, describe_result, listed, opened
from pysim.web.labels import Caption, caption_of
from pysim.web.page import page_text
from pysim.web.questions import page_order
from pysim.web.run_data import chart_data, check_data, run_data
from pysim.web.steady_curves import steady_charts, uses_library

if TYPE_CHECKING:
    from pysim.validation.curves import Chart

# For all runs together, which keeps a report of every preset small enough to mail.
_CELLS = 6_000_000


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

    A failed check is shown in the page, and gives a CheckWarning.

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

    def run(subject: Result | Scenario) -> tuple[Result, Caption]:
        if isinstance(subject, Result):
            return subject, describe_result(subject, (each for each in subjects if isinstance(each, Result)))
        return execute(subject.plan(), solver), describe(subject)

    results, captions = zip(*in_parallel(run, subjects), strict=True)
    charts = steady_charts(solver) if curves and uses_library(subjects) else []
    write_report(results, out, charts=charts, captions=captions)
    for result in results:
        warn_of_failed_checks(result)
    return target


def write_report(
    results: Sequence[Result],
    path: str | os.PathLike[str],
    *,
    charts: Sequence["Chart"] = (),
    checks: Sequence[Check] | None = None,
    captions: Sequence[Caption] | None = None,
) -> None:
    """Write the page. With no `captions`, a result that bears a preset's name must be that preset unchanged.

    The table holds `checks`, or else those of the runs themselves.
    """
    if captions is None:
        known = {name: preset.description for name, preset in presets().items()}
        captions = [caption_of(result.name, known.get(result.name, "")) for result in results]
    order = page_order([result.name for result in results])
    runs = [run_data(record_of(results[place]), captions[place], _CELLS // len(results)) for place in order]
    _number_namesakes(runs)
    own_checks = [check for run in runs for check in run["checks"]]
    blocks = {
        "checks": own_checks if checks is None else [check_data(check) for check in checks],
        "charts": [chart_data(chart) for chart in charts],
        **{f"run-{place}": run for place, run in enumerate(runs)},
    }
    text = page_text([(run["name"], Caption(run["title"], run["sentence"])) for run in runs], blocks)
    with write_whole(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def _number_namesakes(runs: list[dict[str, Any]]) -> None:
    titles = [run["title"] for run in runs]
    for place, (run, title) in enumerate(zip(runs, titles, strict=True)):
        if titles.count(title) > 1:
            run["title"] = f"{title} ({titles[: place + 1].count(title)})"
