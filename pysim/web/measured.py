"""A comparison or a fit, as runs with their measured signals and their tables."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from pysim.comparing.comparison import Comparison, measured_of
from pysim.comparing.measurement import Samples
from pysim.comparing.misses import Miss, as_logged, miss
from pysim.fitting.outcome import Fit, findings_of
from pysim.results.record import Record
from pysim.results.result import record_of
from pysim.web.captions import Caption
from pysim.web.column_packing import Array, pack_columns
from pysim.web.labels import unit_text
from pysim.web.row_thinning import kept_rows
from pysim.web.run_data import MOST_ROWS, Additions, Shown

Study = Comparison | Fit

_ERROR_HEADS = ["Mean", "RMS", "Largest"]


class _Scale(NamedTuple):
    """From SI to the unit of the log."""

    unit: str
    size: float
    offset: float


def runs_of(study: Study) -> list[Shown]:
    return _of_fit(study) if isinstance(study, Fit) else _of_comparison(study)


def _of_comparison(comparison: Comparison) -> list[Shown]:
    runs = []
    for label, result in comparison.results.items():
        record = record_of(result)
        measured = {name: each for name, each in measured_of(comparison).items() if name in record.columns}
        rows = [
            [signal, *_errors(miss(record, signal, samples, label), _scale(record, signal, samples))]
            for signal, samples in measured.items()
        ]
        tables = [_table("The model less the log", ["Signal", *_ERROR_HEADS], rows)] * bool(rows)
        sentence = f"{record.name}, under the measurement." if measured else ""
        runs.append(Shown(record, Caption(label, sentence), _additions(record, measured, tables)))
    return runs


def _of_fit(fit: Fit) -> list[Shown]:
    findings, runs = findings_of(fit), []
    estimates = [
        [
            each.unknown.name,
            each.unknown.shown(each.value),
            each.interval,
            f"No. {each.reason}" if each.reason else "Yes",
        ]
        for each in findings.estimates
    ]
    values = _table("Fitted values", ["Unknown", "Value", "95 % interval", "Determined"], estimates)
    for outing in findings.outings:
        comparison = fit.comparisons[outing.label]
        record = record_of(comparison.results[outing.label])
        record = replace(record, cautions=list(dict.fromkeys([*fit.cautions, *record.cautions])))
        rows = [
            [
                each.signal,
                f"{each.stretch}, {each.samples.times[0]:.6g} to {each.samples.times[-1]:.6g} s",
                *_errors(
                    Miss.of(each.signal, each.samples, each.model), _scale(record, each.signal, each.samples)
                ),
            ]
            for each in findings.curves
            if each.log == outing.label
        ]
        errors = _table("The model less the log", ["Signal", "Stretch of the log", *_ERROR_HEADS], rows)
        sentence = (
            f"{record.name}, fitted to this log. The run starts at the log's {outing.log.start:.10g} s."
        )
        additions = _additions(record, measured_of(comparison), [values, errors])
        runs.append(Shown(record, Caption(outing.label, sentence), additions))
    return runs


def _scale(record: Record, signal: str, samples: Samples) -> _Scale:
    unit, size, offset = samples.shown_in(record.display_units.get(signal, record.units[signal]))
    return _Scale(unit_text(unit), size, offset)


def _errors(found: Miss, scale: _Scale) -> list[str]:
    return [
        f"{each / scale.size:.3g} {scale.unit}".strip() for each in (found.mean, found.rms, found.largest)
    ]


def _table(title: str, heads: list[str], rows: list[list[str]]) -> dict[str, Any]:
    return {"title": title, "heads": heads, "rows": rows}


def _additions(record: Record, measured: Mapping[str, Samples], tables: list[dict[str, Any]]) -> Additions:
    """Plot each signal in the log's own unit. The log keeps its own times, and no sample is averaged."""
    columns: dict[str, tuple[Array, str]] = {}
    plots, logs = [], []
    for place, (signal, whole) in enumerate(measured.items()):
        samples, name = whole.between(0, record.times[-1]), f"{signal} as logged"
        unit, size, offset = _scale(record, signal, samples)
        model = as_logged(record.values[:, record.columns.index(signal)], samples, record.parameters)
        columns[name] = (model - offset) / size, unit
        values = (samples.values - offset) / size
        rows = kept_rows(samples.times, values[:, np.newaxis], [], MOST_ROWS)
        packed = {"columns": pack_columns({signal: values[rows]}), "units": {signal: unit}}
        logs.append({"times": samples.times[rows].round(9).tolist(), "allRows": len(values), **packed})
        lines = [
            {"label": "Model", "column": name, "colour": "left", "style": "solid"},
            {"label": "Measured", "column": signal, "colour": "ink", "style": "measured", "log": place},
        ]
        plots.append({"title": signal, "lines": lines})
    return Additions(plots, columns, logs, tables)
