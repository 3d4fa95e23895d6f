"""pysim sweep"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from pysim.cli import options
from pysim.cli.pictures import Plot, prepare_picture, save_picture
from pysim.cli.printing import figure, print_cautions, print_json, print_table
from pysim.cli.varying import Vary, axes
from pysim.errors import InputError, suggestion
from pysim.files import check_spares
from pysim.notices import announce
from pysim.plots.style import axis_label
from pysim.plots.sweeps import plot_sweep
from pysim.results.summary import figure_names, summary_of
from pysim.simulation.preparing import Scenario
from pysim.sweeping.batch import OK
from pysim.sweeping.cases import read_cases
from pysim.sweeping.rows import CHECK_PREFIX
from pysim.sweeping.sweep import DEFAULT_TIMEOUT, Sweep

if TYPE_CHECKING:
    import pandas as pd

_USUAL = ("body.thrust", "body.speed", "timeToDistance", "timeToSpeed", "peakSlip", "yawMoment")
_OF_EVERY_CAR = (*_USUAL, "peakThrust", "peakYawMoment", "peakJerk", "shuffleFrequency")
_LISTED_RUNS = 30


def command(
    scenario: options.Scenario,
    vary: Vary = None,
    cases: Annotated[Path | None, Option(metavar="FILE", help="A table with a case a row.")] = None,
    samples: Annotated[
        int | None, Option(metavar="N", help="Draw N runs at random, from each --vary's list or LOW:HIGH.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same sample.")] = 0,
    model: options.Model = None,
    parameters: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    inputs: options.Inputs = None,
    outputs: options.Outputs = None,
    stop_time: options.StopTime = None,
    interval: options.Interval = None,
    tolerance: options.Tolerance = None,
    solver: options.Solver = "native",
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Save the table as .csv or .parquet. A stopped sweep then goes on."),
    ] = None,
    show: Annotated[
        list[str] | None, Option(metavar="NAME", help="A column to print. The first is the one to plot.")
    ] = None,
    plot: Plot = None,
    heat_map: Annotated[bool, Option("--heat-map", help="Plot a heat map in place of lines.")] = False,
    json: options.Json = False,
) -> None:
    """Run a scenario for a grid, a table of cases or a random sample, and print a row a run, in SI units."""
    if bool(vary) == bool(cases):
        raise InputError("Give the sweep either --vary, such as leftWheel.grip=0.1,0.2, or --cases FILE.")
    if heat_map and not plot:
        raise InputError("--heat-map needs a file to draw into, such as --plot map.png.")
    if plot:
        prepare_picture(plot)
    values, signals = options.parameters(parameters, assignments), options.inputs(inputs)
    asked = read_cases(cases or axes(vary, assignments, samples is not None), samples, seed)
    if heat_map and sum(len(axis.values) > 1 for axis in asked.axes) < 2:
        raise InputError("A heat map needs two axes that vary. Add a --vary, or leave --heat-map out.")
    if out:
        check_spares(out, cases, values, signals)
    times = {"stop_time": stop_time, "interval": interval, "tolerance": tolerance}
    subject = Scenario(scenario, values, model=model, outputs=options.names(outputs), inputs=signals, **times)
    sweep = Sweep(subject, asked, solver, timeout, out, workers, scheduler)
    shown = options.names(show) or []
    _check_shown(shown, sweep)

    table = sweep.run(None)
    if absent := [name for name in shown if name not in table]:
        shown = [name for name in shown if name in table]
        announce(f"No run has {', '.join(absent)}.")
    shown = shown or _usual(table, sweep.outputs, bool(outputs))
    # A reader that has seen enough must not cost the figure, nor a figure that fails the table.
    try:
        if plot and shown:
            save_picture(plot_sweep(table, shown[0], kind="heat-map" if heat_map else "line"), plot)
    finally:
        if json:
            print_json({"runs": table.to_dict("records"), **table.attrs})
        else:
            _print(table, shown, out)
    if (table["status"] != OK).any():
        raise Exit(1)


def _check_shown(shown: list[str], sweep: Sweep) -> None:
    figures = [name for plan in sweep.plans for name in summary_of(plan.model).figures]
    known = ["time", *sweep.outputs, *figures, *figure_names()]
    for name in shown:
        if name not in known and not name.startswith(CHECK_PREFIX):
            raise InputError(f"--show {name}: this sweep has no such result.{suggestion(name, known)}")


def _usual(table: "pd.DataFrame", outputs: list[str], are_named: bool) -> list[str]:
    """Return the figures that are the manoeuvre's own, or else those of every car."""
    own = [name for name in table if name in figure_names() and name not in _OF_EVERY_CAR]
    filled = [name for name in (*own, *_USUAL, *outputs) if name in table and table[name].notna().any()]
    wanted = [name for name in filled if name in (outputs if are_named else [*own, *_USUAL])] or filled
    return list(dict.fromkeys(wanted))[: len(_USUAL)]


def _print(table: "pd.DataFrame", shown: list[str], out: Path | None) -> None:
    names = list(table.columns)
    names = list(dict.fromkeys([*names[: names.index("status")], *shown, "status"]))
    names += ["skipped"] * ("skipped" in table)
    top = table[names].head(_LISTED_RUNS) if out else table[names]
    if (table["cautions"] != "").any():
        names.append("cautions")
        top = top.assign(cautions=table["cautions"].map(lambda text: "yes" if text else ""))
    heading = [axis_label(name, table.attrs["units"][name]) for name in names]
    print_table([heading, *([figure(cell) for cell in row] for row in top.itertuples(index=False))])
    if len(top) < len(table):
        print(f"and {len(table) - len(top):,} more")
    if len(cautioned := table.index[table["cautions"] != ""]):
        first = f"The first is row {cautioned[0]}: {table['cautions'][cautioned[0]]}"
        print_cautions([f"{len(cautioned):,} of {len(table):,} runs have cautions. {first}"])
    if out:
        print(f"\nSaved {len(table):,} runs of {table.shape[1]} columns in {out}")
