"""Decide which column is which: by name, else by unit, and never by luck."""

import warnings
from collections.abc import Mapping
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from pysim import limits
from pysim.errors import InputError
from pysim.tables.conversion import is_convertible, is_dimensionless, usual_spelling
from pysim.tables.headers import key, words
from pysim.tables.table import Column, Table

Numbers = NDArray[np.float64]


def record_fields(table: Table, units: Mapping[str, str], record: str) -> dict[str, Numbers]:
    """Fill a table parameter, whose first field is the abscissa, in order of that field."""
    limits.check_model_table(len(table), record)
    # In driver.throttleTable(time, value), the value is the throttle.
    subject = [word for word in words(record.rpartition(".")[2]) if word not in ("table", "curve")]
    chosen: dict[str, Column] = {}
    for name, unit in units.items():
        names = [name, record, " ".join(subject)] if chosen else [name]
        free = [column for column in table.columns if column not in chosen.values()]
        column = _by_name(table, free, names, unit) or _by_unit(table, free, name, unit)
        if column is None and len(free) == 1 and is_dimensionless(unit) and _is_neutral(free[0], subject):
            column = free[0]
        if column is None:
            raise _missing(table, names[-1] if name == "value" else name, unit, record)
        chosen[name] = column

    fields = {name: column.numbers(units[name]) for name, column in chosen.items()}
    first = next(iter(units))
    # A dynamometer may sweep downwards.
    if first != "time" and len(table) > 2 and (np.diff(fields[first]) < 0).all():
        return {name: values[::-1].copy() for name, values in fields.items()}
    _check_order(chosen[first], fields[first])
    return fields


def signals(table: Table, units: Mapping[str, str]) -> dict[str, tuple[Numbers, Numbers]]:
    """Return the times and values of each input that has a column."""
    clock, times = time_column(table)
    columns = {name: column for name in units if (column := table.find(name))}
    if not columns:
        known = f"The inputs are {', '.join(units)}." if units else "The model has no inputs."
        raise InputError(f"{table.where()}: none of {table.headings()} is an input. {known}")

    unset = {key(name): name for name in units if name not in columns}
    unused = [column for column in table.columns if column not in (clock, *columns.values())]
    for column in unused:
        if near := get_close_matches(key(column.name), unset, n=1, cutoff=0.65):
            raise InputError(
                f'{table.where()}: "{column.heading}" is not an input. Did you mean {unset[near[0]]}?'
            )
    if ignored := [f'"{column.heading}"' for column in unused if column.has_numbers()]:
        warnings.warn(
            f"{table.where()}: not used: {', '.join(ignored)}. The inputs are {', '.join(units)}.",
            stacklevel=2,
        )
    return {name: (times, column.numbers(units[name])) for name, column in columns.items()}


def time_column(table: Table, name: str | None = None) -> tuple[Column, Numbers]:
    """Return the column of times, and the times in seconds, which never fall."""
    if name is not None:
        column: Column | None = table.column(name)
    else:
        column = _by_name(table, table.columns, ["time"], "s") or _by_unit(table, table.columns, "time", "s")
    if column is None:
        raise _missing(table, "time", "s", "the table")
    times = column.numbers("s")
    _check_order(column, times)
    return column, times


def _by_name(table: Table, free: list[Column], names: list[str], unit: str) -> Column | None:
    """Find "Torque", or failing that "Engine torque", passing over those whose unit rules them out."""
    possible = [column for column in free if not column.unit or is_convertible(column.unit, unit)]
    for name in names:
        if exact := [column for column in possible if key(column.name) == key(name)]:
            return _only(table, exact, name)
    for name in filter(None, names):
        if partial := [column for column in possible if set(words(name)) <= set(words(column.name))]:
            # With a rival of the same unit, "Wheel speed" beside "RPM", a word in common proves nothing.
            rivals = [c for c in possible if c not in partial and c.unit and not is_dimensionless(unit)]
            return _only(table, partial + rivals, name)
    # The right name with the wrong unit: reading it gives the best message.
    wrong = [column for column in free if key(column.name) in map(key, names)]
    return wrong[0] if wrong and not any(column.unit for column in possible) else None


def _by_unit(table: Table, free: list[Column], name: str, unit: str) -> Column | None:
    if is_dimensionless(unit):
        return None
    fitting = [column for column in free if column.unit and is_convertible(column.unit, unit)]
    return _only(table, fitting, name) if fitting else None


def _is_neutral(column: Column, subject: list[str]) -> bool:
    """Whether a lone column may stand for the subject: "Grip" may be leftGrip, but "Brake" is no throttle."""
    return set(words(column.name)) <= {*subject, "value", "factor", "position", "mu", "μ", "y"}


def _only(table: Table, columns: list[Column], name: str) -> Column:
    if len(columns) > 1:
        rivals = " or ".join(f'"{column.heading}"' for column in columns)
        raise InputError(f'{table.where()}: the {name} could be {rivals}. Name just one of them "{name}".')
    return columns[0]


def _missing(table: Table, name: str, unit: str, user: str) -> InputError:
    example = name if is_dimensionless(unit) else f"{name} [{usual_spelling(unit)}]"
    return InputError(
        f'{table.where()}: {user} needs a column such as "{example}", but has {table.headings()}.'
    )


def _check_order(column: Column, values: Numbers) -> None:
    if (falls := np.flatnonzero(np.diff(values) < 0)).size:
        row = int(falls[0]) + 1
        before, after = column.cells()[row - 1 : row + 1]
        raise InputError(
            f'{column.table.where(row)}: "{column.heading}" falls from {before} to {after}. '
            "Sort the rows by it."
        )
