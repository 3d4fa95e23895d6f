"""The options that several commands share, and what they stand for in the Python functions."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pysim.errors import InputError

SCENARIO_HELP = "A preset's name, a scenario file (.toml), a model (.mo), a package folder or an FMU."

Scenario = Annotated[str, Argument(metavar="SCENARIO", help=SCENARIO_HELP, show_default=False)]
Model = Annotated[
    str | None, Option("--model", metavar="CLASS", help="The class to run, in a file or package.")
]
ParameterFiles = Annotated[
    list[Path] | None,
    Option("--parameters", metavar="FILE", help="A TOML file of values, such as your car. May be repeated."),
]
Assignments = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="NAME=VALUE",
        help='A value in SI, text with a unit ("45 deg"), a class or a table file.',
    ),
]
Inputs = Annotated[
    list[str] | None,
    Option(
        "--input", "--inputs", metavar="FILE|NAME=VALUE", help="A table of inputs over time, or one input."
    ),
]
Outputs = Annotated[
    list[str] | None,
    Option(
        "--output",
        "--outputs",
        metavar="NAME",
        help="A variable to record; * is a wildcard. May be repeated.",
    ),
]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        "--columns",
        metavar="SIGNAL=HEADING|FILE",
        help="The log's column for a signal, or a TOML file of those. May be repeated.",
    ),
]
StopTime = Annotated[str | None, Option("--stop-time", metavar="T", help="How long to simulate, in seconds.")]
Interval = Annotated[str | None, Option("--interval", metavar="T", help="The time between rows, in seconds.")]
Tolerance = Annotated[str | None, Option("--tolerance", metavar="X", help="The solver's relative tolerance.")]
Solver = Annotated[str, Option("--solver", metavar="native|fmpy", help="The loop that runs the FMU.")]
Timeout = Annotated[
    float | None, Option("--timeout", metavar="T", help="Give up a run after this many seconds.")
]
Workers = Annotated[int | None, Option(metavar="N", help="Processes, if not one for each core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else.")]


def assignments(texts: list[str] | None, option: str = "--set") -> dict[str, str]:
    """Split each NAME=VALUE."""
    values: dict[str, str] = {}
    for text in texts or []:
        name, equals, value = (each.strip() for each in text.partition("="))
        if not (name and equals and value):
            raise InputError(f'{option} takes NAME=VALUE, such as leftWheel.grip=0.2, not "{text:.80}".')
        if values.setdefault(name, value) != value:
            raise InputError(f"{option} gives {name} twice, as {values[name]} and as {value}. Keep one.")
    return values


def parameters(files: list[Path] | None, texts: list[str] | None) -> list[Any]:
    """Return the `parameters` argument for --parameters and --set. The latter wins."""
    return [*(files or []), assignments(texts)]


def inputs(texts: list[str] | None) -> dict[str, str] | None:
    """Return the `inputs` argument for --input."""
    named = [text if "=" in text and not Path(text).is_file() else f"file={text}" for text in texts or []]
    return assignments(named, "--input") or None


def columns(texts: list[str] | None) -> list[Any] | None:
    """Return the `columns` argument for --column. A line wins over a file."""
    files = [text for text in texts or [] if text.lower().endswith(".toml") and "=" not in Path(text).name]
    return [*files, assignments([text for text in texts if text not in files], "--column")] if texts else None


def names(texts: list[str] | None) -> list[str] | None:
    """Return the `outputs` argument for --output, which may list several names with commas."""
    return [name for text in texts for name in re.split(r",(?![^\[]*\])", text)] if texts else None
