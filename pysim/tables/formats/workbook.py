"""Excel and OpenDocument workbooks."""

import io
import warnings
from datetime import timedelta
from typing import Any

from pysim import limits
from pysim.errors import InputError, suggestion
from pysim.tables.collecting import from_rows
from pysim.tables.table import Table


def read_workbook(data: bytes, source: str, sheet: str, as_logged: bool) -> Table:
    """Read the named sheet, or else the one with the most cells."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = book.sheet_names
        if sheet and sheet not in names:
            raise InputError(
                f'{source} has no sheet "{sheet}", only {", ".join(names)}.{suggestion(sheet, names)}'
            )
        sheets = [book.get_sheet_by_name(name) for name in ([sheet] if sheet else names)]
    except (CalamineError, OSError) as error:
        raise InputError(f"Cannot read {source} as a workbook: {error}.") from None
    if not (filled := [each for each in sheets if each.height]):
        raise InputError(f"{source} is empty.")
    chosen = max(filled, key=lambda each: each.height * each.width)
    if others := [each.name for each in filled if each is not chosen]:
        warnings.warn(
            f'{source}: reading its largest sheet, "{chosen.name}". '
            f'For another, write "{source}#{others[0]}".',
            stacklevel=2,
        )
    limits.check_table_rows(chosen.height, source)
    first = chosen.start[0] + 1 if chosen.start else 1
    rows = ((line, [_as_text(cell) for cell in row]) for line, row in enumerate(chosen.to_python(), first))
    table = from_rows((row for row in rows if any(row[1])), source, as_logged)
    table.point_is_decimal = True
    return table


def _as_text(cell: Any) -> str:
    if isinstance(cell, timedelta):
        return f"{cell.total_seconds()!r} s"
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
