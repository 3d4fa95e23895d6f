"""A path over the ground, such as a race track. Its rows are in the order driven, and are never sorted."""

from collections.abc import Mapping

from pysim import limits
from pysim.errors import InputError
from pysim.tables.headers import words
from pysim.tables.mapping import chosen_column
from pysim.tables.matching import Numbers
from pysim.tables.table import Column, Table

# The words by which a column's name shows which field it is.
_WORDS = {
    "x": {"x", "east", "easting"},
    "y": {"y", "north", "northing"},
    "rightWidth": {"right"},
    "leftWidth": {"left"},
}


def is_path(units: Mapping[str, str]) -> bool:
    return list(units) == list(_WORDS)


def path_fields(table: Table, record: str) -> dict[str, Numbers]:
    """Find x, y and the widths. One column for the whole width is shared evenly between the sides."""
    limits.check_model_table(len(table), record)
    for name in table.chosen.keys() - _WORDS.keys():
        raise InputError(f"{record} has no {name}. Name its file, and its {', '.join(_WORDS)}.")
    columns = {
        name: chosen_column(table, table.chosen[name], f"{record}.{name}")
        if name in table.chosen
        else _column(table, name, telling)
        for name, telling in _WORDS.items()
    }
    whole = None if columns["rightWidth"] or columns["leftWidth"] else _column(table, "width", {"width"})
    fields = {}
    for name, column in columns.items():
        if column:
            fields[name] = column.numbers("m")
        elif whole and name.endswith("Width"):
            fields[name] = whole.numbers("m") / 2
        else:
            raise InputError(
                f'{table.where()}: {record} needs the columns "x [m]", "y [m]", "right width [m]" and '
                f'"left width [m]", or one "width [m]" for the last two, but has {table.headings()}.'
            )
    return fields


def _column(table: Table, name: str, telling: set[str]) -> Column | None:
    if exact := table.find(name):
        return exact
    found = [column for column in table.columns if telling & {*words(column.name)}]
    # A file of edges has "x_left" and "y_left", which are neither the line nor its widths.
    others = set().union(*_WORDS.values()) - telling
    found = [column for column in found if not others & {*words(column.name)}]
    if len(found) > 1:
        rivals = " or ".join(f'"{column.heading}"' for column in found)
        raise InputError(f'{table.where()}: {name} could be {rivals}. Name just one of them "{name}".')
    return found[0] if found else None
