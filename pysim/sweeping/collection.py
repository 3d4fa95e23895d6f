"""Gather finished runs, in any order, into the table that has them in the order given."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from pysim import limits
from pysim.sweeping.batch import NOT_RUN, OK, Rows

if TYPE_CHECKING:
    import pandas as pd


class Collection:
    def __init__(self, same_as: NDArray[np.int64]) -> None:
        self.runs = len(same_as)
        self._same_as = same_as
        self._copies = np.bincount(same_as, minlength=self.runs)
        self.is_done = np.zeros(self.runs, bool)
        self.done = self.faults = 0
        self._faults: dict[int, tuple[str, str]] = {}
        self._cautions: dict[int, str] = {}
        self._units: dict[str, str] = {}
        self._places: dict[str, int] = {}
        # A row for each column, so that it grows in place, and becomes the DataFrame without a copy.
        self._values = np.empty((0, self.runs))
        self._first_rows: dict[tuple[str, ...], int] = {}

    def add(self, finished: Rows) -> None:
        names, rows = tuple(finished.units), finished.rows
        if new := [name for name in names if name not in self._places]:
            known = len(self._places)
            limits.check_sweep_size(self.runs, known + len(new))
            self._values.resize((known + len(new), self.runs), refcheck=False)
            self._values[known:] = np.nan
            self._places.update((name, known + place) for place, name in enumerate(new))
            self._units.update(finished.units)
        self._first_rows[names] = min(self._first_rows.get(names, self.runs), int(rows.min()))
        places = np.array([self._places[name] for name in names], np.int64)
        self._values[np.ix_(places, rows)] = finished.values.T
        if self.is_done[rows].any():  # a run that timed out, and was repeated
            for row in rows.tolist():
                self._faults.pop(row, None)
        self._faults.update(finished.faults)
        self._cautions.update(finished.cautions)
        self.is_done[rows] = True
        self.done += int(self._copies[rows].sum())
        self.faults += int(self._copies[list(finished.faults)].sum())

    def table(self, axes: Mapping[str, Any], units: Mapping[str, str], skipped: Any) -> "pd.DataFrame":
        """Hand the numbers over. The collection cannot be added to afterwards."""
        import pandas as pd

        status, reason = np.full(self.runs, NOT_RUN, object), np.full(self.runs, "", object)
        status[self.is_done] = OK
        for row, fault in self._faults.items():
            status[row], reason[row] = fault
        first = {**axes, "status": status[self._same_as], "reason": reason[self._same_as]}
        cautions = np.full(self.runs, "", object)
        cautions[list(self._cautions)] = list(self._cautions.values())
        first["cautions"] = cautions[self._same_as]
        if any(skipped):
            first["skipped"] = skipped

        # The columns' order must not depend on which worker finished first.
        arrivals = sorted(self._first_rows, key=self._first_rows.__getitem__)
        names = list(dict.fromkeys(name for names in arrivals for name in names if name not in axes))
        self._arrange(names)
        values = self._values[: len(names)]
        if (self._copies > 1).any():
            for column in values:
                column[:] = column[self._same_as]
        # A model may have a variable of its own that is called status.
        labels = [f"{name} (model)" if name in first else name for name in names]
        table = pd.DataFrame(values.T, columns=labels, copy=False)
        table = pd.concat([pd.DataFrame(first), table], axis=1)
        table.attrs["units"] = {
            **dict.fromkeys(first, ""),
            **units,
            **{label: self._units[name] for label, name in zip(labels, names, strict=True)},
        }
        return table

    def _arrange(self, names: list[str]) -> None:
        order = list(self._places)
        for place, name in enumerate(names):
            if order[place] != name:
                other = order.index(name, place)
                self._values[[place, other]] = self._values[[other, place]]
                order[place], order[other] = name, order[place]
