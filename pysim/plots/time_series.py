"""A result's columns over time."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError, suggestion
from pysim.plots.style import axis_label, house_style, new_axes
from pysim.results.record import Record
from pysim.results.roles import BODY, WHEEL, member
from pysim.units import conversion

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Curves by label, for each axis label.
Panels = dict[str, dict[str, NDArray[np.float64]]]
_MOST_CURVES_UNASKED = 6


def plot_columns(record: Record, names: list[str], ax: "Axes | None") -> Any:
    panels = _panels(record, names) if names else _road_speeds(record) or _panels(record, _likely(record))
    if ax is not None and len(panels) > 1:
        if names:
            raise InputError(f"One Axes cannot show {' and '.join(panels)}. Plot one unit at a time.")
        panels = dict([next(iter(panels.items()))])
    with house_style():
        axes = new_axes(len(panels)) if ax is None else [ax]
        for panel, (label, curves) in zip(axes, panels.items(), strict=True):
            for name, values in curves.items():
                panel.plot(record.times, values, label=name)
            panel.set_ylabel(label)
            panel.legend()
        axes[0].set_title(record.name)
        axes[-1].set_xlabel("time [s]")
    return axes[0] if len(axes) == 1 else axes


def _column(record: Record, name: str) -> NDArray[np.float64]:
    if name not in record.columns:
        raise InputError(f"{name} is not a column of this result.{suggestion(str(name), record.columns)}")
    return record.values[:, record.columns.index(name)]


def _panels(record: Record, names: list[str]) -> Panels:
    by_unit: Panels = {}
    for name in names:
        values, unit = _column(record, name), record.units[name]
        shown = record.display_units.get(name, unit)
        scale, offset = conversion(unit, shown) if shown != unit else (1.0, 0.0)
        by_unit.setdefault(shown or "1", {})[name] = values * scale + offset
    return {axis_label(_quantity(list(curves)), unit): curves for unit, curves in by_unit.items()}


def _quantity(names: list[str]) -> str:
    endings = {name.rpartition(".")[2] for name in names}
    return endings.pop() if len(endings) == 1 else "value"


def _road_speeds(record: Record) -> Panels:
    """Return each wheel's tread speed and the car's speed, so that the gap between them is the spin."""
    wheels, bodies = (
        [part for part in record.roles.of(role) if member(part, "speed") in record.columns]
        for role in (WHEEL, BODY)
    )
    if not wheels:
        return {}
    curves = {
        f"{part} tread": _column(record, member(part, "speed"))
        * record.parameters[member(part, "radius")]
        * 3.6
        for part in wheels
    }
    curves |= {part: _column(record, member(part, "speed")) * 3.6 for part in bodies}
    return {"speed [km/h]": curves}


def _likely(record: Record) -> list[str]:
    speeds = [name for name in record.columns if name.endswith(".speed")]
    return (speeds or list(record.columns))[:_MOST_CURVES_UNASKED]
