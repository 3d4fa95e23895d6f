"""A run, a chart or a check, as the plain data that the page reads."""

from typing import TYPE_CHECKING, Any

import numpy as np

from pysim.results.record import Check, Record
from pysim.results.roles import owner
from pysim.web.column_packing import finite, pack_columns
from pysim.web.drawn_parts import car_of, differentials_of, motion_of
from pysim.web.labels import Caption, scale_of, spoken, unit_text
from pysim.web.plot_choice import Panels
from pysim.web.row_thinning import kept_rows

if TYPE_CHECKING:
    from pysim.validation.curves import Chart

MOST_ROWS = 2001
_FEWEST_ROWS = 201
_MOST_EVENTS = 2000
# A tooth of the finest gear is a thousand times as wide.
_MOTION_DECIMALS = 4


def run_data(record: Record, caption: Caption, cells: int = 400_000) -> dict[str, Any]:
    """Return a run, with as many of its rows as fit in about `cells` numbers."""
    columns = dict(zip(record.columns, np.ascontiguousarray(record.values.T), strict=True))
    differentials = differentials_of(record, columns)
    car = car_of(record, columns, differentials)
    panels = Panels(record, columns, differentials, car)
    motion = motion_of(record, columns, differentials, car)

    shown, units = {}, {}
    for name, values in columns.items():
        scale = scale_of(record.units.get(name, ""), record.display_units.get(name, ""))
        shown[name], units[name] = values * scale.factor + scale.offset, unit_text(scale.unit)
    for name, (values, unit) in panels.derived.items():
        shown[name], units[name] = values, unit

    plotted = [shown[line["column"]] for plot in panels.plots for line in plot["lines"]]
    limit = min(MOST_ROWS, max(_FEWEST_ROWS, cells // max(len(shown), 1)))
    signals = np.array(plotted).reshape(len(plotted), len(record.times)).T
    rows = kept_rows(record.times, signals, [event.time for event in record.events], limit)
    return {
        "name": record.name,
        **caption._asdict(),
        "times": record.times[rows].tolist(),
        "allRows": len(record.times),
        "variables": list(columns),
        "columns": pack_columns({name: values[rows] for name, values in shown.items()}),
        "units": units,
        "motion": pack_columns({name: values[rows] for name, values in motion.items()}, _MOTION_DECIMALS),
        "events": record.events[:_MOST_EVENTS],
        "allEvents": len(record.events),
        "frictions": {event.component: spoken(event.component) for event in record.events},
        "differentials": differentials,
        "car": car,
        "plots": panels.plots,
        "summary": [
            [_summary_label(name), finite(value), unit_text(record.units[name])]
            for name, value in record.summary.items()
            if value or record.units[name] != "J"
        ],
        "checks": [check_data(check, f"{record.name}: ") for check in record.checks],
        "origin": {name: record.origin.get(name) for name in ("model", "solver", "tolerance")},
    }


def _summary_label(name: str) -> str:
    return f"{spoken(owner(name))} heat" if name.endswith(".heat") else spoken(name)


def check_data(check: Check, prefix: str = "") -> list[Any]:
    return [prefix + check.label, finite(check.value), finite(check.expected), check.tolerance, check.passed]


def chart_data(chart: "Chart") -> dict[str, Any]:
    def numbers(values: Any) -> list[float | None]:
        return [finite(value) for value in values]

    return {
        "title": chart.title,
        "xLabel": chart.x_label,
        "yLabel": chart.y_label,
        "curves": [
            {
                "label": curve.label,
                "kind": curve.kind,
                "x": numbers(curve.x),
                "y": numbers(curve.y),
                "lineX": numbers(curve.line_x),
                "lineY": numbers(curve.line_y),
            }
            for curve in chart.curves
        ],
    }
