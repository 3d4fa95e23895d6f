"""Named columns, read as numbers only when asked, so that a column nobody needs cannot fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError, suggestion
from pysim.tables import numerals
from pysim.tables.conversion import convert, is_dimensionless, usual_spelling
from pysim.tables.headers import key, split_heading, tidy
from pysim.units import is_gradient

_SAMPLE_CHARACTERS = 100_000


@dataclass(eq=False)
class Table:
    source: str
    lines: Sequence[int]
    # Zero for a table that is not text, whose rows have no line.
    header_line: int = 0
    bare_is_si: bool = False
    # Where commas separate the cells, 1.234 is not in doubt.
    point_is_decimal: bool = False
    columns: list["Column"] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.lines)

    def add(self, heading: str, cells: str | NDArray[Any], unit_below: str = "") -> None:
        if heading:
            name, unit = split_heading(heading)
            second_unit = "" if unit_below == "-" else unit_below
            self.columns.append(Column(self, heading, name, unit or second_unit, second_unit, cells))

    def where(self, row: int | None = None) -> str:
        """Name a row, or the header, for a message."""
        if row is None:
            return f"{self.source}, line {self.header_line}" if self.header_line else self.source
        return f"{self.source}, {'line' if self.header_line else 'row'} {self.lines[row]}"

    def headings(self) -> str:
        shown = ", ".join(f'"{column.heading}"' for column in self.columns[:12])
        return shown + (f" and {len(self.columns) - 12} more" if len(self.columns) > 12 else "")

    def find(self, name: str) -> "Column | None":
        """Return the column of that name, with or without its unit, in any letter case."""
        for found in (
            [column for column in self.columns if column.heading == name],
            [column for column in self.columns if key(column.heading) == key(name)],
            [column for column in self.columns if key(column.name) == key(name)],
        ):
            if len(found) > 1:
                twins = " and ".join(f'"{column.heading}"' for column in found)
                raise InputError(f'{self.where()}: "{name}" could be {twins}. Give them different names.')
            if found:
                return found[0]
        return None

    def column(self, name: str) -> "Column":
        """Like `find`, but "Speed [km/h]" also gives its unit to a column "Speed" that has none."""
        if column := self.find(name):
            return column
        bare, unit = split_heading(tidy(name))
        if unit and (column := self.find(bare)):
            return replace(column, unit=unit, second_unit=column.unit)
        nearest = suggestion(name, [column.heading for column in self.columns])
        raise InputError(f'{self.where()}: there is no column "{name}", only {self.headings()}.{nearest}')

    @cached_property
    def decimal_mark(self) -> str:
        """The mark that every column which shows one agrees on, for the columns that do not."""
        marks = set().union(*(_marks_shown(column.sample()) for column in self.columns))
        return marks.pop() if len(marks) == 1 else ""


@dataclass(frozen=True, eq=False)
class Column:
    table: Table = field(repr=False)
    heading: str
    name: str
    unit: str
    second_unit: str
    # A file's cells, joined by NUL, or the values of a table that was never text.
    _cells: str | NDArray[Any] = field(repr=False)

    def cells(self) -> list[Any]:
        if isinstance(self._cells, str):
            return [tidy(cell) for cell in self._cells.split("\0")]
        return list(self._cells)

    def sample(self) -> list[str]:
        if not isinstance(self._cells, str):
            return []
        cut = len(self._cells) > _SAMPLE_CHARACTERS
        return [tidy(cell) for cell in self._cells[:_SAMPLE_CHARACTERS].split("\0")[: -1 if cut else None]]

    def has_numbers(self) -> bool:
        if isinstance(self._cells, str):
            return any(map(numerals.split_numeral, self.sample()))
        return any(not isinstance(cell, str) or numerals.split_numeral(cell) for cell in self._cells[:1000])

    def numbers(self, unit: str, *, gaps: bool = False) -> NDArray[np.float64]:
        """Return the column in `unit`. With `gaps`, an empty cell is NaN; otherwise it is refused."""
        values, own_units = self._parse()
        if (bad := np.flatnonzero(np.isinf(values) if gaps else ~np.isfinite(values))).size:
            raise self._not_a_number(int(bad[0]))
        bare = ~np.isnan(values)
        for own_unit, rows in own_units.items():
            values[rows] = self._convert(values[rows], own_unit, unit, rows[0])
            bare[rows] = False
        if self.unit:
            values[bare] = self._convert(values[bare], self.unit, unit)
            self._check_second_unit(unit)
        elif bare.any() and not self.table.bare_is_si and not is_dimensionless(unit):
            raise InputError(
                f'{self.table.where(int(bare.argmax()) if own_units else None)}: "{self.heading}" has no '
                f'unit. Write it in the header, such as "{self.name} [{usual_spelling(unit)}]".'
            )
        return values

    def values(self) -> list[Any]:
        """Return the cells as a user would set them: a number, "45 deg", a word, or None for an empty one."""
        cells = self.cells()
        if isinstance(self._cells, str):
            mark = self._mark(cells)
            for row, cell in enumerate(cells):
                if numeral := numerals.split_numeral(cell):
                    number = self._number(numeral[0], mark, row)
                    cells[row] = f"{number!r} {numeral[1]}" if numeral[1] else number
        if self.unit and self.second_unit and key(self.unit) != key(self.second_unit):
            raise self._two_units()
        return [_with_unit(cell, self.unit) for cell in cells]

    def _parse(self) -> tuple[NDArray[np.float64], dict[str, list[int]]]:
        """Return the numbers as written, and the rows of each unit that is written in a cell."""
        if not isinstance(self._cells, str) and self._cells.dtype.kind in "fiub":
            return self._cells.astype(float), {}
        if (plain := self._parse_plain()) is not None:
            return plain, {}
        cells = self.cells()
        mark = self._mark(cells) if isinstance(self._cells, str) else "."
        values = np.full(len(cells), np.nan)
        own_units: dict[str, list[int]] = {}
        for row, cell in enumerate(cells):
            text = cell if isinstance(cell, str) else _as_text(cell)
            if numeral := numerals.split_numeral(text):
                values[row] = self._number(numeral[0], mark, row)
                if numeral[1]:
                    own_units.setdefault(numeral[1], []).append(row)
            elif text.lower() in ("true", "false"):
                values[row] = text.lower() == "true"
            elif not numerals.is_gap(text):
                raise self._not_a_number(row)
        return values, own_units

    def _parse_plain(self) -> NDArray[np.float64] | None:
        """The quick way, for a long log's column of ordinary numbers and empty cells."""
        if not isinstance(self._cells, str) or len(self._cells) < _SAMPLE_CHARACTERS or "_" in self._cells:
            return None
        mark = self._mark(self.sample())
        if any(other in self._cells for other in ".," if other != mark):
            return None
        try:
            return np.array([float(cell or "nan") for cell in self._cells.replace(",", ".").split("\0")])
        except ValueError:
            return None

    def _mark(self, cells: list[str]) -> str:
        marks = _marks_shown(cells)
        return marks[0] if marks else self.table.decimal_mark

    def _number(self, digits: str, mark: str, row: int) -> float:
        if not mark and numerals.is_ambiguous(digits) and not (self.table.point_is_decimal and "." in digits):
            whole = digits.replace(",", "").replace(".", "")
            raise InputError(
                f'{self.table.where(row)}: "{digits}" under "{self.heading}" could have a decimal mark or a '
                f"thousands separator, and no other number settles it. Write {digits}0 or {whole}."
            )
        fitting = numerals.marks_that_fit(digits)
        if not fitting:
            raise self._not_a_number(row)
        if mark and mark not in fitting:
            raise InputError(
                f'{self.table.where(row)}: "{self.heading}" mixes decimal points and decimal commas, '
                f'at "{digits}". Use one of them.'
            )
        return numerals.to_float(digits, mark or fitting[0])

    def _convert(
        self, values: NDArray[np.float64], given: str, wanted: str, row: int | None = None
    ) -> NDArray[np.float64]:
        if is_gradient(given, wanted, self.name):
            return np.arctan(values / 100)
        return convert(values, given, wanted, f'{self.table.where(row)}: "{self.heading}"')

    def _check_second_unit(self, wanted: str) -> None:
        if self.second_unit not in ("", self.unit):
            first, second = (
                self._convert(np.ones(1), unit, wanted) for unit in (self.unit, self.second_unit)
            )
            if not np.allclose(first, second, rtol=1e-12, atol=0):
                raise self._two_units()

    def _two_units(self) -> InputError:
        return InputError(
            f'{self.table.where()}: "{self.name}" is given two units, {self.unit} and {self.second_unit}.'
        )

    def _not_a_number(self, row: int) -> InputError:
        cell = str(self.cells()[row])[:60]
        fault = f'holds "{cell}", which is not a finite number' if cell else "is empty"
        return InputError(f'{self.table.where(row)}: "{self.heading}" {fault}.')


def _marks_shown(cells: list[str]) -> list[str]:
    """Return the decimal marks that the cells prove, in the order met."""
    marks: dict[str, None] = {}
    for cell in cells:
        if ("." in cell or "," in cell) and (numeral := numerals.split_numeral(cell)):
            fitting = numerals.marks_that_fit(numeral[0])
            if len(fitting) == 1:
                marks[fitting] = None
    return list(marks)


def _as_text(cell: Any) -> str:
    if hasattr(cell, "units"):
        return f"{float(cell.magnitude)!r} {cell.units:~C}"
    return str(cell).replace("<NA>", "")


def _with_unit(cell: Any, unit: str) -> Any:
    if isinstance(cell, np.generic):
        cell = cell.item()
    if cell is None or str(cell) in ("", "<NA>") or (isinstance(cell, float) and cell != cell):
        return None
    is_number = isinstance(cell, int | float) and not isinstance(cell, bool)
    return f"{cell!r} {unit}" if is_number and not is_dimensionless(unit) else cell
