"""Tables that reach a compiled model as data, in place of the rows that it was compiled with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

_ELEMENT = re.compile(r"(.*)\[(\d+)\]")


@dataclass(frozen=True, eq=False)
class TableData:
    # The rows of each vector parameter that is given as data.
    columns: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)
    # For each of those, and each parameter that is a copy of one, the column that it is.
    origins: Mapping[str, str] = field(default_factory=dict)
    # The columns that each look-up block reads.
    blocks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def place_of(self, element: str) -> tuple[str, int] | None:
        """Return the column and the index that a name such as "engine.torqueCurve.torque[2]" stands for."""
        if element.endswith("]") and (found := _ELEMENT.fullmatch(element)):
            name, row = found[1], int(found[2])
            if name in self.columns and 1 <= row <= len(self.columns[name]):
                return name, row - 1
        return None

    def taking(self, values: Mapping[str, float]) -> tuple["TableData", Mapping[str, float]]:
        """Return the tables with the values that name their elements written in, and the other values."""
        places = {name: place for name in values if (place := self.place_of(name))} if self.columns else {}
        if not places:
            return self, values
        changed = {column: self.columns[column].copy() for column, _ in places.values()}
        for name, (column, index) in places.items():
            changed[column][index] = values[name]
        others = {name: value for name, value in values.items() if name not in places}
        return replace(self, columns={**self.columns, **changed}), others

    @cached_property
    def cells(self) -> dict[str, NDArray[np.float64]]:
        """For each block, its columns one after another."""
        return {block: np.array([self.columns[name] for name in read]) for block, read in self.blocks.items()}


NO_TABLES = TableData()
