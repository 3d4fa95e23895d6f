"""Which plots over time a run gets."""

from typing import Any

import numpy as np

from pysim.results.record import Record
from pysim.results.roles import member, owner
from pysim.web.column_packing import Array
from pysim.web.drawn_parts import Columns
from pysim.web.labels import spoken

_MOST_LINES = 6
_MOST_LOSSES = 5
_KILOMETRES_AN_HOUR = 3.6


class Panels:
    """The plots, and the columns that they need besides the result's own, each with its unit."""

    def __init__(
        self,
        record: Record,
        columns: Columns,
        differentials: list[dict[str, Any]],
        car: dict[str, Any] | None,
    ) -> None:
        self._record, self._columns = record, columns
        self.plots: list[dict[str, Any]] = []
        self.derived: dict[str, tuple[Array, str]] = {}
        if car:
            self._of_car(car)
        else:
            self._of_any_model(differentials)
        self._energy()

    def _add(self, title: str, lines: list[dict[str, Any]]) -> None:
        if lines := [
            line for line in lines if line["column"] in self._columns or line["column"] in self.derived
        ]:
            self.plots.append({"title": title, "lines": lines})

    def _derive(self, name: str, values: Array, unit: str) -> str:
        self.derived[name] = values, unit
        return name

    def _of_car(self, car: dict[str, Any]) -> None:
        speeds, torques = [], []
        for axle in car["axles"]:
            style = "dash" if car["centre"] and axle["place"] == "front" else "solid"
            for wheel, side, letter in zip(axle["wheels"], ("left", "right"), "AB", strict=True):
                tread = self._columns[f"{wheel['part']}.speed"] * wheel["radius"] * _KILOMETRES_AN_HOUR
                label = wheel["label"].removesuffix(" wheel")
                speeds.append(
                    _line(label, self._derive(f"{wheel['part']} tread", tread, "km/h"), side, style)
                )
                torques.append(_line(label, f"{axle['differential']}.torque{letter}", side, style))
        self._add("Wheel and car speeds", [*speeds, _line("Car", "body.speed", "ink", "dot")])
        if not car["centre"]:
            torques.append(_line("Moved to the right", "differential.correctiveTorque", "green", "dash"))
        self._add("Torques", [*torques, _line("Clutch", "clutch.torque", "ink", "dot")])

    def _of_any_model(self, differentials: list[dict[str, Any]]) -> None:
        """Plot the speeds and torques, and for a model with neither, whatever changes."""
        record = self._record
        changing = [name for name, values in self._columns.items() if values.min() != values.max()]
        sides = [member(each["part"], f"torque{letter}") for each in differentials for letter in "AB"]
        groups = {
            "Speeds": [name for name in self._columns if name.rpartition(".")[2] in ("speed", "w", "v")],
            "Torques": sides
            + [name for name in self._columns if name.rpartition(".")[2] in ("torque", "tau")],
            "Forces": [name for name in changing if name.rpartition(".")[2] == "force"],
        }
        if not any(groups.values()):
            groups = {"Variables": changing or list(self._columns)}
        for title, names in groups.items():
            by_unit: dict[tuple[str, str], list[str]] = {}
            for name in names:
                unit = record.units.get(name, "")
                by_unit.setdefault((unit, record.display_units.get(name, unit)), []).append(name)
            for same in list(by_unit.values())[:3]:
                self._add(title, [_line(name, name) for name in same[:_MOST_LINES]])

    def _energy(self) -> None:
        terms = dict(zip(self._record.ledger_columns, self._record.ledger_values.T, strict=True))
        if not terms:
            return

        def total(names: list[str]) -> Array:
            return sum((terms[name] for name in names), np.zeros(len(self._record.times)))

        sources, losses, stores = (
            [name for name in terms if name.endswith(f"{kind}Energy")]
            for kind in ("source", "loss", "stored")
        )
        stored = total(stores)
        supplied = total(sources) + stored[0]
        scale = max(float(np.abs(each).max()) for each in (supplied, stored, total(losses)))
        factor, unit = (1e-3, "kJ") if scale >= 2000 else (1.0, "J")
        largest = sorted(losses, key=lambda name: -terms[name][-1])[:_MOST_LOSSES]
        named = [name for name in losses if name in largest and terms[name][-1] > 1e-4 * scale]
        rest = total([name for name in losses if name not in named])

        layers: list[tuple[str, Array, str | None]] = [("Stored", stored, "grey")]
        layers += [(_loss_label(owner(name)), terms[name], _LOSS_COLOURS.get(owner(name))) for name in named]
        layers += [("Other heat", rest, "sand")] * bool(rest[-1] > 1e-4 * scale)
        lines = [
            _line(label, self._derive(f"energy {place}", values * factor, unit), colour, "stack")
            for place, (label, values, colour) in enumerate(layers)
        ]
        given = self._derive("energy given", supplied * factor, unit)
        self._add("Where the energy went", [*lines, _line("Start + supplied", given, "ink", "dot")])


_LOSS_COLOURS = {
    "leftWheel": "left",
    "rightWheel": "right",
    "clutch": "amber",
    "differential": "green",
    "body": "purple",
}


def _loss_label(part: str) -> str:
    return "Drag" if part == "body" else f"{spoken(part).replace(' wheel', ' tyre')} heat"


def _line(label: str, column: str, colour: str | None = None, style: str = "solid") -> dict[str, Any]:
    return {"label": label, "column": column, "colour": colour, "style": style}
