"""The ground under a steered car: its grip, its patch of other grip, and its track."""

import numpy as np

from pysim.results.record import Record
from pysim.results.roles import LAP_TIMER, member
from pysim.web.car_layout import Columns, Layout, wheels_of

_PATCH = "Roads.Patch"
_LINE = "Tracks.Line"
_EDGES = ("startEdge", "endEdge", "rightEdge", "leftEdge")
_MOST_STATIONS = 1500
_CLOSEST_STATIONS = 1.0


def ground_of(record: Record, columns: Columns, car: Layout) -> Layout:
    """Each grip is the peak friction that the car's best tyre has there."""
    values, wheels = record.parameters, [wheel["part"] for wheel in wheels_of(car)]
    limits, scales = (
        np.array([columns[member(each, name)] for each in wheels]) for name in ("gripLimit", "roadScale")
    )
    ground: Layout = {"grip": float(limits.max()), "patch": None, "track": _track(record, columns)}
    for patch in record.roles.of(_PATCH):
        tyre = (limits / np.maximum(scales, 1e-12)).max() * max(
            values[member(each, "grip")] for each in wheels
        )
        edges = {edge: values[member(patch, edge)] for edge in _EDGES}
        ground["grip"] = float(tyre * values[member(patch, "grip")])
        ground["patch"] = edges | {"grip": float(tyre * values[member(patch, "patchGrip")])}
    return ground


def lap_of(record: Record, columns: Columns) -> Layout | None:
    """Return the column of the distance round the lap, the lap's length, and when it began."""
    for timer in record.roles.of(LAP_TIMER):
        distance, start = member(timer, "distance"), member(timer, "startTime")
        if distance in columns and start in columns and columns[start][-1]:
            length = record.parameters[member(timer, "length")]
            return {"distance": distance, "length": length, "start": float(columns[start][-1])}
    return None


def _track(record: Record, columns: Columns) -> Layout | None:
    """Return the two edges and the start line, as far as the car came."""
    names = ("distance", "x", "y", "leftWidth", "rightWidth")
    lines = [line for line in record.roles.of(_LINE) if all(member(line, name) in columns for name in names)]
    if not lines:
        return None
    distance, *measures = (columns[member(lines[0], name)] for name in names)
    reached, rows = np.unique(np.maximum.accumulate(distance), return_index=True)
    count = min(int(np.ptp(reached) / _CLOSEST_STATIONS), _MOST_STATIONS)
    if count < 3:
        return None
    stations = np.linspace(reached[0], reached[-1], count)
    x, y, left, right = (np.interp(stations, reached, each[rows]) for each in measures)
    middle = x + 1j * y
    leftwards = np.exp(1j * (np.angle(np.gradient(middle)) + np.pi / 2))
    edges = [middle + left * leftwards, middle - right * leftwards]
    start = [np.interp([0.0], stations, edge)[0] for edge in edges] if reached[0] <= 0 <= reached[-1] else []
    return {
        name: np.round([np.real(points), np.imag(points)], 2).T.tolist()
        for name, points in zip(("left", "right", "start"), (*edges, start), strict=True)
    }
