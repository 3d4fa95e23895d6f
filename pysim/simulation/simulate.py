"""One scenario, from its name to its checked result."""

import os
import warnings
from typing import Any

from pysim.errors import CheckWarning
from pysim.results.evaluate import execute
from pysim.results.record import failed_checks
from pysim.results.result import Result, record_of
from pysim.simulation.preparing import prepare


def simulate(
    scenario: str | os.PathLike[str],
    parameters: Any = None,
    *,
    model: str | None = None,
    stop_time: float | str | None = None,
    interval: float | str | None = None,
    tolerance: float | str | None = None,
    outputs: Any = None,
    inputs: Any = None,
    solver: str = "native",
    timeout: float | None = None,
) -> Result:
    """Run a scenario to its end, and check it. A failed check gives a CheckWarning.

    Args:
        scenario: A preset's name, a scenario file, a .mo file, a package folder or an .fmu.
        parameters: Values and classes by name, a TOML file of them, or a list of both; later ones win.
        model: The class to run, where a file or a folder holds several.
        stop_time, interval, tolerance: In place of the model's own.
        outputs: The columns to keep, by name or with *. The checks and the summary do not depend on it.
        inputs: A value or a table over time for each of the model's inputs.
        solver: "native", or "fmpy" for the reference.
        timeout: Seconds of wall time after which the run raises a RunError.
    """
    times = {"stop_time": stop_time, "interval": interval, "tolerance": tolerance}
    plan = prepare(scenario, parameters, model=model, outputs=outputs, inputs=inputs, **times)
    result = execute(plan, solver, timeout)
    warn_of_failed_checks(result)
    return result


def warn_of_failed_checks(result: Result) -> None:
    if reasons := failed_checks(record_of(result)):
        warnings.warn(f"{result.name} failed a check: {reasons}.", CheckWarning, stacklevel=3)
