"""Assetto Corsa's torque curves: lines of rpm|torque."""

import re
from collections.abc import Iterable

from pysim.errors import InputError
from pysim.tables.collecting import collect
from pysim.tables.headers import split_heading, tidy
from pysim.tables.layout import Layout, Row
from pysim.tables.table import Table

_LUT_COMMENT = re.compile(r";|#|//")


def read_lut(text: Iterable[str], source: str) -> Table:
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
    table = collect(rows, Layout(1, headings, [], 1), source)
    table.point_is_decimal = True
    return table
