"""The runs that the user asks for: a grid, a table of cases or a random sample."""

import math
import os
import random
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim import limits
from pysim.errors import InputError
from pysim.tables import Table, as_table
from pysim.tables.headers import is_label


@dataclass(frozen=True, eq=False)
class Axis:
    """The distinct values of one name, and which of them each run takes. None leaves the name as it is."""

    name: str
    values: list[Any]
    picks: NDArray[np.int64]
    # For a range, `values` are its ends, and each run lies this far from the first to the second.
    fractions: NDArray[np.float64] | None = None


@dataclass(frozen=True)
class Cases:
    axes: list[Axis]
    runs: int
    table: Table | None = None
    # Only for a random sample.
    seed: int | None = None
    # The paths in a file of cases are relative to it.
    folder: Path | None = None
    # Columns of the user's own words, which only pass through to the results.
    labels: dict[str, list[str]] = field(default_factory=dict)
    # An axis may apply to no run, as in one round of a search, or on one of its manoeuvres.
    lenient: bool = False

    def blame(self, row: int | None, error: InputError) -> InputError:
        return InputError(f"{self.table.where(row)}: {error}") if self.table else error


def read_cases(given: Any, samples: int | None, seed: int) -> Cases:
    if not isinstance(given, Mapping):
        if samples is not None:
            raise InputError("A random sample is drawn from a mapping of names to ranges, not from a table.")
        if not isinstance(given, str | os.PathLike) and not hasattr(given, "columns"):
            raise InputError(
                'Give the sweep a grid such as {"leftWheel.grip": [0.1, 0.2]}, a DataFrame or a CSV file, '
                f"not a {type(given).__name__}."
            )
        return _table(given)
    if not given:
        raise InputError(
            'The sweep has nothing to vary. Give it an axis, such as {"leftWheel.grip": [0.1, 0.2]}.'
        )
    for name in given:
        if not isinstance(name, str):
            raise InputError(f"An axis is named by a parameter, such as leftWheel.grip, not by {name!r}.")
    return _grid(given) if samples is None else _sample(given, samples, seed)


def _grid(given: Mapping[str, Any]) -> Cases:
    """The last axis changes fastest, as in nested loops."""
    lists = {name: listed(name, values) for name, values in given.items()}
    runs = stride = math.prod(map(len, lists.values()))
    limits.check_sweep_size(runs)
    axes = []
    for name, values in lists.items():
        stride //= len(values)
        axes.append(Axis(name, values, np.arange(runs) // stride % len(values)))
    return Cases(axes, runs)


def _sample(given: Mapping[str, Any], runs: int, seed: int) -> Cases:
    for name, number in (("samples", runs), ("seed", seed)):
        if isinstance(number, bool) or not isinstance(number, int | np.integer):
            raise InputError(f"{name} must be a whole number, not {number!r}.")
    if runs < 1:
        raise InputError(f"samples must be at least 1, not {runs}.")
    limits.check_sweep_size(runs)
    axes = []
    for name, values in given.items():
        # Python promises this stream for every version. With one for each axis, adding an axis or more
        # samples leaves the other draws as they were.
        draw = random.Random(f"{seed} {name}").random
        fractions = np.fromiter((draw() for _ in range(runs)), float, runs)
        choices = listed(name, values)
        if not isinstance(values, tuple):
            axes.append(Axis(name, choices, (fractions * len(choices)).astype(np.int64)))
        elif len(values) == 2:
            axes.append(Axis(name, choices, np.zeros(runs, np.int64), fractions))
        else:
            raise InputError(f"{name}: a range is (low, high). To draw from {values!r}, make it a list.")
    return Cases(axes, int(runs), seed=int(seed))


def _table(given: Any) -> Cases:
    if hasattr(given, "columns"):
        limits.check_sweep_size(len(given))
    table = as_table(given, "the table of cases")
    limits.check_sweep_size(len(table))
    axes, labels = [], {}
    for column in table.columns:
        table.find(column.name)  # refuses twins
        if is_label(column.name):
            labels[column.name] = [
                "" if str(cell) in ("nan", "None") else str(cell) for cell in column.cells()
            ]
            continue
        positions: dict[Any, int] = {}
        values: list[Any] = []
        picks = np.empty(len(table), np.int64)
        for row, value in enumerate(column.values()):
            identity = (type(value), value) if isinstance(value, str | float | int | None) else id(value)
            picks[row] = positions.setdefault(identity, len(values))
            if len(values) < len(positions):
                values.append(value)
        axes.append(Axis(column.name, values, picks))
    if not axes:
        raise InputError(f"{table.where()}: there is no column to vary.")
    folder = Path(given).expanduser().absolute().parent if isinstance(given, str | os.PathLike) else None
    return Cases(axes, len(table), table, folder=folder, labels=labels)


def listed(name: str, values: Any) -> list[Any]:
    is_one = (
        isinstance(values, str | Mapping) or hasattr(values, "columns") or getattr(values, "ndim", 1) == 0
    )
    if is_one or not isinstance(values, Iterable):
        values = [values]
    elif isinstance(values, Set) and not hasattr(values, "mapping"):
        # A set's order differs from one process to the next.
        values = sorted(values, key=lambda value: (isinstance(value, str), value))
    if hasattr(values, "__len__"):
        limits.check_sweep_size(len(values))
    found = []
    for value in values:
        found.append(value.item() if isinstance(value, np.generic) else value)
        if len(found) > limits.SWEEP_RUNS:
            limits.check_sweep_size(len(found))
    if not found:
        raise InputError(f"The axis {name} has no values.")
    return found
