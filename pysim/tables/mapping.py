"""A user's choice of a column, with the unit, the factor and the offset that make it the model's quantity."""

import math
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pysim.errors import InputError, suggestion
from pysim.tables.headers import split_heading, tidy
from pysim.tables.table import Column, Table
from pysim.units import to_si

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_FORMULA = re.compile(
    rf"(?P<minus>-)?\s*(?P<column>.+?)(?:\s*(?P<operator>[*/])\s*(?P<factor>[-+]?{_NUMBER}))?"
    rf"(?:\s+(?P<sign>[-+])\s*(?P<offset>{_NUMBER}[^\[\]]*))?"
)


@dataclass(frozen=True)
class _Choice:
    column: str
    unit: str = ""
    factor: Any = 1.0
    offset: Any = 0.0


def chosen_column(table: Table, given: Any, name: str) -> Column:
    """Take a heading, a formula such as "Steering [deg] / -14.5 + 0.1 deg", or a mapping of those pieces."""
    choice = _choice(table, given, name)
    factor = to_si(choice.factor, "1", f"The factor of {name}")
    if not factor:
        raise InputError(f"The factor of {name} is 0, which would leave nothing of its column.")
    heading, unit = choice.column, choice.unit
    if not unit and heading.endswith("]") and not any(each.heading == heading for each in table.columns):
        heading, unit = (heading, "") if table.find(heading) else split_heading(heading)
    column = table.column(heading)
    # With a factor, the unit is that of the product, so that a sensor's volts can become degrees.
    column = column.with_unit(unit, overrules=abs(factor) != 1) if unit else column
    return replace(column, factor=column.factor * factor, offset=choice.offset)


def as_pieces(table: Table, given: Any, name: str) -> dict[str, Any]:
    return asdict(_choice(table, given, name))


def _choice(table: Table, given: Any, name: str) -> _Choice:
    if isinstance(given, int) and not isinstance(given, bool):
        given = str(given)
    if not isinstance(given, str):
        return _from_mapping(given, name)
    # A heading may itself look like a formula.
    is_heading = any(tidy(given) in (column.heading, column.name) for column in table.columns)
    return _Choice(given) if is_heading else _from_formula(tidy(given), name)


def _from_formula(text: str, name: str) -> _Choice:
    if not (formula := _FORMULA.fullmatch(text)):
        raise InputError(f"{name} is given no column.")
    factor = float(formula["factor"] or 1)
    if formula["operator"] == "/":
        factor = 1 / factor if factor else math.inf
    offset = formula["sign"] + formula["offset"] if formula["sign"] else 0.0
    return _Choice(formula["column"], "", -factor if formula["minus"] else factor, offset)


def _from_mapping(given: Any, name: str) -> _Choice:
    if not isinstance(given, Mapping) or not isinstance(given.get("column"), str | int):
        raise InputError(
            f'{name} takes a heading such as "GPS speed", or a mapping with a "column", not {given!r:.60}.'
        )
    known = ("column", "unit", "factor", "offset")
    for field in given:
        if field not in known:
            raise InputError(
                f"{name}: {field} is not one of {', '.join(known)}.{suggestion(str(field), known)}"
            )
    return _Choice(**{**given, "column": str(given["column"]), "unit": str(given.get("unit", ""))})
