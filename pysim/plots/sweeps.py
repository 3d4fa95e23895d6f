"""A sweep's table as lines, dots or heat maps."""

import math
from textwrap import fill
from typing import TYPE_CHECKING, Any

import numpy as np

from pysim.errors import InputError, suggestion
from pysim.plots.style import (
    DIFFERENTIAL_COLOURS,
    INK,
    PALETTE,
    VERMILION,
    axis_label,
    house_style,
    new_axes,
)
from pysim.sweeping.batch import OK
from pysim.tables.headers import is_label

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

KINDS = ("line", "heat-map")
_MOST_LINES = 24
_MOST_MAPS = 9
_MOST_CELLS_ACROSS = 1000
_DASHES = ("-", "--", ":", "-.")
_FAULT: dict[str, Any] = {"marker": "x", "color": VERMILION, "linestyle": "", "markersize": 9, "zorder": 5}


def plot_sweep(
    table: "pd.DataFrame",
    value: str,
    x: str | None = None,
    by: str | None = None,
    *,
    kind: str = "line",
    ax: "Axes | None" = None,
) -> Any:
    """Draw one column of a sweep against its axes. Return the Axes, or a list if there are several maps.

    Args:
        value: The column to show.
        x: The column along the bottom. By default, the axis of numbers that has the most values.
        by: The axis that colours the lines or dots, or that runs up the side of a heat map.
        kind: "line", which becomes bars or dots where the runs lie on no lines, or "heat-map".
    """
    if kind not in KINDS:
        raise InputError(f'kind must be "line" or "heat-map", not {kind!r:.60}.')
    if "status" not in getattr(table, "columns", ()):
        raise InputError("plot_sweep takes the table of a sweep, with its axes and its status column.")
    names = list(table.columns)
    for name in filter(None, (value, x, by)):
        if name not in names:
            raise InputError(f"{name} is not a column of this sweep.{suggestion(str(name), names)}")
    if table[value].dtype.kind != "f":
        raise InputError(f"{value} is text. Give it as x or by, and show a column of numbers.")
    if table.empty:
        raise InputError("The table has no rows to plot.")
    if table[value].isna().all() and (table["status"] == OK).all():
        raise InputError(f"No run has a {value}, so there is nothing to plot.")
    picture = _Picture(table, value, x, by)
    with house_style():
        return picture.heat_maps(ax) if kind == "heat-map" else picture.lines(ax or new_axes()[0])


class _Picture:
    def __init__(self, table: "pd.DataFrame", value: str, x: str | None, by: str | None) -> None:
        axes = list(table.columns[: list(table.columns).index("status")])
        self.table = table[list(dict.fromkeys(filter(None, [*axes, "status", value, x, by])))].copy()
        self.units = dict(table.attrs.get("units", {}))
        self.title = table.attrs.get("provenance", {}).get("scenario", "")
        self.table.attrs = {}
        for name in axes:
            if self.units.get(name) == "rad":
                self.table[name], self.units[name] = np.degrees(self.table[name]), "deg"
        self.counts = self.table.nunique(dropna=False)
        varied = [name for name in axes if self.counts[name] > 1 and name != by and not is_label(name)]
        # A number that some runs lack, as in a table of cases, could not place those runs.
        full = [name for name in varied if self.is_number(name) and not self.table[name].hasnans]
        self.value = value
        self.x: str = x or max(full or varied or axes or [value], key=lambda name: self.counts[name])
        others = sorted((name for name in varied if name != self.x), key=self.is_number)
        self.others = [by, *others] if by and by != self.x else others
        self.by, self.axes, self.is_placed = by, axes, x is not None
        if faults := int((self.table["status"] != OK).sum()):
            self.title += f" ({faults:,} of {len(table):,} runs not ok)"

    def is_number(self, name: str) -> bool:
        return bool(self.table[name].dtype.kind == "f")

    def label(self, name: str) -> str:
        return axis_label(name, self.units.get(name, ""))

    def describe(self, names: list[str], key: tuple[Any, ...]) -> str:
        parts = []
        for name, each in zip(names, key, strict=True):
            if isinstance(each, str):
                parts.append(each)
            elif not math.isnan(each):
                unit = self.units.get(name, "").replace(".", "·")
                parts.append(f"{name} = {each:.6g} {'' if unit == '1' else unit}".strip())
        return ", ".join(parts)

    def groups(self, names: list[str]) -> Any:
        return self.table.groupby(names, sort=False, dropna=False) if names else [((), self.table)]

    def lines(self, ax: "Axes") -> "Axes":
        groups = self.groups(self.others)
        is_few, has_lines = len(groups) <= _MOST_LINES, len(groups) < len(self.table)
        is_list = not (has_lines and (self.others or self.is_number(self.x)))
        if is_list and len(self.table) <= _MOST_LINES and not self.is_placed:
            return self._bars(ax)
        if is_few and has_lines:
            self._curves(ax, list(groups))
        else:
            self._dots(ax, self.x, self.value, (self.others or [self.value])[0])
        self._cross_out(ax, self.x, self.value)
        ax.set(xlabel=self.label(self.x), ylabel=self.label(self.value), title=self.title)
        if ax.get_legend_handles_labels()[0]:
            ax.legend(**({"loc": "upper left", "bbox_to_anchor": (1, 1)} if len(ax.lines) > 4 else {}))
        return ax

    def _bars(self, ax: "Axes") -> "Axes":
        """A few cases that lie on no line get a bar each."""
        names = [name for name in self.axes if self.counts[name] > 1] or self.axes
        keys = list(self.table[names].itertuples(index=False))
        colours = [DIFFERENTIAL_COLOURS.get(key[0], PALETTE[0]) for key in keys]
        bars = ax.barh(range(len(keys)), self.table[self.value].fillna(0), 0.6, color=colours)
        notes = [
            f"{value:.4g}" if status == OK else status
            for value, status in zip(self.table[self.value], self.table["status"], strict=True)
        ]
        ax.bar_label(bars, notes, padding=3, fontsize=9)
        ax.set_yticks(range(len(keys)), [fill(self.describe(names, key), 45) for key in keys], fontsize=9)
        ax.set(xlabel=self.label(self.value), title=self.title, ylim=(len(keys) - 0.5, -0.5))
        ax.margins(x=0.15)
        ax.grid(False, axis="y")
        return ax

    def _curves(self, ax: "Axes", groups: list[Any]) -> None:
        firsts = list(dict.fromkeys(str(key[:1]) for key, _ in groups))
        rests = list(dict.fromkeys(str(key[1:]) for key, _ in groups))
        is_line = self.is_number(self.x)
        for key, rows in groups:
            rows = rows.sort_values(self.x) if is_line else rows
            rest = rests.index(str(key[1:]))
            ax.plot(
                rows[self.x],
                rows[self.value],
                color=_colour(key[0] if key else "", firsts.index(str(key[:1])), len(firsts)),
                linestyle=_DASHES[rest % len(_DASHES)] if is_line else "",
                marker="os^DvP"[rest % 6],
                markersize=7 if not is_line else 4 if len(rows) < 40 else 1,
                label=self.describe(self.others, key),
            )

    def _dots(self, ax: "Axes", x: str, y: str, shade: str) -> None:
        size = float(np.clip(6000 / len(self.table), 2, 30))
        if self.is_number(shade):
            import matplotlib

            colours = matplotlib.colormaps["viridis"].with_extremes(bad="#BBBBBB")
            table = self.table
            dots = ax.scatter(table[x], table[y], size, table[shade], cmap=colours, plotnonfinite=True)
            ax.figure.colorbar(dots, ax=ax, label=self.label(shade))
            return
        groups = self.groups([shade])
        for place, ((name,), rows) in enumerate(groups):
            ax.scatter(rows[x], rows[y], size, color=_colour(name, place, len(groups)), label=name)

    def _cross_out(self, ax: "Axes", x: str, y: str) -> None:
        faulty = self.table[(self.table["status"] != OK) & self.table[y].notna()]
        if len(faulty):
            ax.plot(faulty[x], faulty[y], label="not ok", **_FAULT)

    def heat_maps(self, ax: "Axes | None") -> Any:
        if not self.others:
            raise InputError(f"A heat map needs two axes, and this sweep varies only {self.x}. Draw lines.")
        y = self.by or max(self.others, key=lambda name: (self.is_number(name), self.counts[name]))
        cells = self.counts[self.x] * self.counts[y]
        if cells > 4 * len(self.table) or max(self.counts[self.x], self.counts[y]) > _MOST_CELLS_ACROSS:
            # The runs lie on no grid, so each is a dot of its own colour.
            ax = ax or new_axes()[0]
            self._dots(ax, self.x, y, self.value)
            self._cross_out(ax, self.x, y)
            ax.set(xlabel=self.label(self.x), ylabel=self.label(y), title=self.title)
            return ax
        rest = [name for name in self.others if name != y]
        groups = list(self.groups(rest))
        if len(groups) > (_MOST_MAPS if ax is None else 1):
            raise InputError(
                f"There would be {len(groups)} heat maps, one for each {' and '.join(rest)}. "
                "Pick fewer rows of the table first."
            )
        panels = [ax] if ax else _grid_of_axes(len(groups))
        for panel, (key, rows) in zip(panels, groups, strict=True):
            mesh = self._heat_map(panel, rows, y)
            panel.set_title(self.describe(rest, key) or self.title)
        panels[0].figure.colorbar(mesh, ax=panels, label=self.label(self.value))
        if rest and ax is None:
            panels[0].figure.suptitle(self.title)
        return panels[0] if len(panels) == 1 else panels

    def _heat_map(self, ax: "Axes", rows: "pd.DataFrame", y: str) -> Any:
        import pandas as pd

        places, centres = [], []
        for name, axis in ((self.x, ax.xaxis), (y, ax.yaxis)):
            is_scale = self.is_number(name) and not rows[name].hasnans
            place, distinct = pd.factorize(rows[name], sort=is_scale, use_na_sentinel=False)
            places.append(place)
            centres.append(np.asarray(distinct) if is_scale else np.arange(len(distinct)))
            if not is_scale:
                axis.set_ticks(centres[-1], [str(each) for each in distinct])
            axis.set_label_text(self.label(name))
        grid = np.full((len(centres[1]), len(centres[0])), np.nan)
        grid[places[1], places[0]] = rows[self.value]
        shown = self.table[self.value]
        ax.grid(False)
        is_faulty = (rows["status"] != OK).to_numpy()
        ax.plot(centres[0][places[0][is_faulty]], centres[1][places[1][is_faulty]], **_FAULT)
        return ax.pcolormesh(*centres, grid, shading="nearest", vmin=shown.min(), vmax=shown.max())


def _colour(name: Any, place: int, count: int) -> Any:
    import matplotlib

    if name in DIFFERENTIAL_COLOURS:
        return DIFFERENTIAL_COLOURS[name]
    if count == 1:
        return INK if name else PALETTE[0]
    if isinstance(name, str) and count <= len(PALETTE):
        return PALETTE[place]
    return matplotlib.colormaps["viridis"](0.9 * place / (count - 1))


def _grid_of_axes(count: int) -> "list[Axes]":
    import matplotlib.pyplot as plt

    across = count if count < 4 else math.ceil(math.sqrt(count))
    down = math.ceil(count / across)
    figure = plt.figure(figsize=(max(7, 3.8 * across + 1), max(4.5, 3.3 * down)))
    return [figure.add_subplot(down, across, place + 1) for place in range(count)]
