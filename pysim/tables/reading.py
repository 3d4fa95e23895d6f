"""Read a table from a CSV, .lut or Parquet file, a DataFrame or a mapping of lists."""

import os
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

from pysim import limits
from pysim.errors import InputError
from pysim.tables.headers import split_heading, tidy
from pysim.tables.layout import Layout, Row, find_layout, find_separator, holds_data, is_comment, split_rows
from pysim.tables.opening import open_text, read_bytes
from pysim.tables.stored import units_in_note
from pysim.tables.table import Table

# The header has to be within this many rows of the top, not counting comments.
_SAMPLE_ROWS = 300
_CELLS_AT_ONCE = 200_000
_LUT_COMMENT = re.compile(r";|#|//")


def as_table(given: Any, label: str = "the table") -> Table:
    """Take a path, a DataFrame or a mapping of lists. `label` names the last two in messages."""
    if isinstance(given, Table):
        return given
    if isinstance(given, str | os.PathLike):
        return read_table(given)
    if hasattr(given, "columns") and hasattr(given, "reset_index"):
        frame = given.reset_index() if any(given.index.names) else given
        return _from_columns(list(frame.items()), label)
    if isinstance(given, Mapping):
        return _from_columns(list(given.items()), label)
    raise InputError(f"{label} must be a file, a DataFrame or a mapping of lists, not {given!r}.")


def read_table(path: str | os.PathLike[str]) -> Table:
    path = Path(path).expanduser()
    source = str(path)
    if path.suffix.lower() == ".parquet":
        return _read_parquet(path)
    text = open_text(read_bytes(path), source)
    if path.suffix.lower() == ".lut":
        return _read_lut(text, source)

    top = list(_top(text, lambda line: line.lstrip('"').startswith("#") or not line.strip()))
    separator = find_separator(top)
    rows = split_rows(chain(top, text), separator, source)
    sample = list(_top(rows, lambda row: is_comment(row[1])))
    layout = _stored_layout(sample) or find_layout(sample, source)
    table = _collect(chain(sample, rows), layout, source)
    table.point_is_decimal = separator == ","
    return table


def _stored_layout(sample: list[Row]) -> Layout | None:
    """A saved result has its units in the comment just above its header."""
    for (_, above), (line, cells) in pairwise(sample):
        if is_comment(above) and not is_comment(cells) and (units := units_in_note(above)):
            return Layout(line, [tidy(cell) for cell in cells], units, line + 1)
    return None


def _top(items: Iterator[Any], is_free: Any) -> Iterator[Any]:
    counted = 0
    for item in items:
        yield item
        counted += not is_free(item)
        if counted == _SAMPLE_ROWS:
            return


def _collect(rows: Iterable[Row], layout: Layout, source: str) -> Table:
    width = len(layout.headings)
    lines = array("q")

    def data() -> Iterator[list[str]]:
        for line, cells in rows:
            if line >= layout.first_data_line and (
                not is_comment(cells) or holds_data(cells, layout, f"{source}, line {line}")
            ):
                if len(cells) != width and (len(cells) < width or "".join(cells[width:]).strip()):
                    raise InputError(_wrong_width(source, line, len(cells), layout))
                lines.append(line)
                yield cells

    # One string for a stretch of a column takes a tenth of the memory of a string for each cell.
    packed: list[list[str]] = [[] for _ in range(width)]
    remaining = data()
    while stretch := list(islice(remaining, max(1, _CELLS_AT_ONCE // width))):
        for parts, cells in zip(packed, zip(*stretch, strict=False), strict=False):
            text = "\0".join(cells)
            parts.append(text if text.count("\0") < len(cells) else "\0".join(map(tidy, cells)))
    if not lines:
        raise InputError(f"{source}, line {layout.header_line}: there are no rows below the header.")

    table = Table(source, lines, layout.header_line)
    units = layout.units + [""] * width
    for heading, unit, parts in zip(layout.headings, units, packed, strict=False):
        table.add(heading, "\0".join(parts), unit)
        parts.clear()
    return table


def _wrong_width(source: str, line: int, cells: int, layout: Layout) -> str:
    width = len(layout.headings)
    remedy = (
        "A decimal comma needs semicolons between the cells, and text with a separator needs quotes."
        if cells > width
        else "Complete the row or delete it."
    )
    return (
        f"{source}, line {line}: {cells} cell{'s' * (cells != 1)}, "
        f"but the header on line {layout.header_line} has {width}. {remedy}"
    )


def _read_lut(text: Iterable[str], source: str) -> Table:
    """Read "rpm|torque" lines. The format fixes the units, unless a header gives others."""
    headings = ["speed [rpm]", "torque [N.m]"]
    rows: list[Row] = []
    for number, line in enumerate(text, 1):
        content = tidy(_LUT_COMMENT.split(line)[0])
        cells = [cell.strip() for cell in content.rstrip("|").split("|")]
        has_digits = any(cell[:1].isdigit() for cell in cells)
        if not content or content.startswith("```") or (not rows and len(cells) == 1 and not has_digits):
            continue
        if len(cells) != 2:
            raise InputError(f'{source}, line {number}: "{content[:60]}" is not of the form rpm|torque.')
        if rows or has_digits:
            rows.append((number, cells))
        else:
            headings = [
                cell if split_heading(cell)[1] else usual for cell, usual in zip(cells, headings, strict=True)
            ]
    if not rows:
        raise InputError(f"{source} has no lines of the form rpm|torque.")
    table = _collect(rows, Layout(1, headings, [], 1), source)
    table.point_is_decimal = True
    return table


def _read_parquet(path: Path) -> Table:
    from pysim.tables.parquet import read_parquet

    frame, units, _ = read_parquet(path)
    limits.check_table_rows(len(frame), str(path))
    if frame.empty:
        raise InputError(f"{path} has no rows.")
    table = Table(str(path), range(1, len(frame) + 1))
    for name, column in frame.items():
        table.add(str(name), column.to_numpy(), units.get(str(name), ""))
    return table


def _from_columns(columns: list[tuple[Any, Any]], label: str) -> Table:
    import numpy as np

    for name, values in columns:
        if isinstance(values, str | Mapping) or not hasattr(values, "__len__"):
            raise InputError(f"{label}: {name} must be a list of values, not {values!r}.")
    lengths = {len(values) for _, values in columns}
    if len(lengths) > 1:
        sizes = ", ".join(f"{name} has {len(values)}" for name, values in columns)
        raise InputError(f"{label}: the columns differ in length ({sizes}).")
    rows = max(lengths, default=0)
    if not rows:
        raise InputError(f"{label} has no rows.")
    limits.check_table_rows(rows, label)
    table = Table(label, range(1, rows + 1), bare_is_si=True)
    for name, values in columns:
        is_array = hasattr(values, "dtype") and not hasattr(values, "units") and values.ndim == 1
        table.add(str(name), np.asarray(values) if is_array else np.fromiter(values, object, rows))
    return table
