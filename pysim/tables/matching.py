"""Decide which column is which: by name, else by unit, and never by luck."""

import warnings
from collections.abc import Mapping
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from pysim import limits
from pysim.errors import InputError
from pysim.notices import announce_once
from pysim.tables.conversion import is_convertible, is_dimensionless, usual_spelling
from pysim.tables.headers import key, words
from pysim.tables.mapping import chosen_column
from pysim.tables.table import Column, Table

Numbers = NDArray[np.float64]

# In rows. Fewer that fall and rise are a table out of order.
_SHORTEST_PULL = 10
# In rev/min, at the end of its curve.
_SLOWEST_ENGINE = 25


def record_fields(table: Table, units: Mapping[str, str], record: str) -> dict[str, Numbers]:
    """Fill a table parameter, whose first field is the abscissa, in order of that field."""
    # In driver.throttleTable(time, value), the value is the throttle.
    subject = [word for word in words(record.rpartition(".")[2]) if word not in ("table", "curve")]
    for name in table.chosen.keys() - units.keys():
        raise InputError(f"{record} has no {name}. Name its file, and its {' and '.join(units)}.")
    chosen = {name: chosen_column(table, given, f"{record}.{name}") for name, given in table.chosen.items()}
    first = next(iter(units))
    for name, unit in units.items():
        if name in chosen:
            continue
        names = [name] if name == first else [name, record, " ".join(subject)]
        taken = {column.heading for column in chosen.values()}
        free = [column for column in table.columns if column.heading not in taken]
        column = _by_name(table, free, names, unit) or _by_unit(table, free, name, unit)
        if column is None and len(free) == 1 and is_dimensionless(unit) and _is_neutral(free[0], subject):
            column = free[0]
        if column is None:
            raise _missing(table, names[-1] if name == "value" else name, unit, record)
        chosen[name] = column

    fields = {name: chosen[name].numbers(unit, gaps=bool(table.chosen)) for name, unit in units.items()}
    rows = _usable_rows(fields, first, table, record) if table.chosen else np.arange(len(table))
    fields = {name: values[rows] for name, values in fields.items()}
    limits.check_model_table(len(rows), record)
    _check_thousands(chosen[first], fields[first])
    # A dynamometer may sweep downwards.
    if first != "time" and len(rows) > 2 and (np.diff(fields[first]) < 0).all():
        return {name: values[::-1].copy() for name, values in fields.items()}
    _check_order(chosen[first], fields[first], rows)
    return fields


def _usable_rows(fields: dict[str, Numbers], first: str, table: Table, record: str) -> NDArray[np.intp]:
    """Return the whole rows. Of a dynamometer's sheet, return the pull, without the coast-down after it."""
    rows = np.flatnonzero(~np.isnan(list(fields.values())).any(axis=0))
    if not rows.size:
        raise InputError(f"{table.where()}: no row has a number in each of the columns named for {record}.")
    speeds = fields[first][rows]
    end = int(speeds.argmax()) + 1
    start = end - 1 - int(speeds[:end][::-1].argmin())
    steps = np.diff(speeds[start:end])
    is_pull = len(steps) >= _SHORTEST_PULL and np.mean(steps >= 0) > 0.7
    if first == "time" or (np.diff(speeds) > 0).all() or not is_pull:
        return rows
    highest = np.maximum.accumulate(speeds[start:end])
    pull = rows[start:end][np.diff(highest, prepend=-np.inf) > 0]
    announce_once(
        f"{record} takes the {len(pull):,} rows in which the {first} rises to its highest, from "
        f"{table.where(int(pull[0]))} to {table.lines[int(pull[-1])]}."
    )
    return pull


def _check_thousands(column: Column, values: Numbers) -> None:
    if column.unit.lower() == "rpm" and 0 < (highest := values.max() * 30 / np.pi) < _SLOWEST_ENGINE:
        raise InputError(
            f'{column.table.where()}: "{column.heading}" ends at {highest:.3g} rpm. If it is in thousands, '
            f'name it as "{column.short_heading} * 1000".'
        )


def signals(table: Table, units: Mapping[str, str]) -> dict[str, tuple[Numbers, Numbers]]:
    """Return the times and values of each input that has a column."""
    clock, times = _time_column(table)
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


def _time_column(table: Table) -> tuple[Column, Numbers]:
    """Return the column of times, and the times in seconds, which never fall."""
    column = _by_name(table, table.columns, ["time"], "s") or _by_unit(table, table.columns, "time", "s")
    if column is None:
        raise _missing(table, "time", "s", "the table")
    times = column.numbers("s")
    _check_order(column, times, np.arange(len(times)))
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


def _check_order(column: Column, values: Numbers, rows: NDArray[np.intp]) -> None:
    if (falls := np.flatnonzero(np.diff(values) < 0)).size:
        earlier, row = map(int, rows[falls[0] : falls[0] + 2])
        before, after = column.cells()[earlier], column.cells()[row]
        raise InputError(
            f'{column.table.where(row)}: "{column.heading}" falls from {before} to {after}. '
            "Sort the rows by it."
        )
