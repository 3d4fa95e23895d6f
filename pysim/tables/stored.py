"""Tables that pysim writes, as CSV or Parquet: columns, their units, and notes on what made them."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim import limits
from pysim.errors import InputError
from pysim.files import plain_cell, table_format, write_csv
from pysim.tables.decoding import find_encoding, read_bytes
from pysim.tables.parquet import read_parquet, write_parquet

if TYPE_CHECKING:
    import pandas as pd

# Each note is a key and its cells. Those of a CSV file come back as text.
Notes = list[list[Any]]
NOT_OURS = (
    "was not saved by pysim, or has lost its notes. Read other tables with pandas, "
    "or give a measured log to compare as its data."
)
_UNITS = re.compile(r"\s*#\s*units:(.*)", re.IGNORECASE)
_FIRST_NOTE = re.compile(r'^"?#\s*format"? *([,;\t|])', re.IGNORECASE | re.MULTILINE)


def write_stored(
    frame: "pd.DataFrame", path: str | os.PathLike[str], units: Mapping[str, str], notes: Notes
) -> None:
    if table_format(path) == "parquet":
        write_parquet(frame, path, units, notes)
        return
    names = [str(name) for name in (*filter(None, frame.index.names), *frame.columns)]
    texts = [name for name, kind in frame.dtypes.items() if kind.kind != "f"]
    first, *others = (units.get(name, "") for name in names)
    # The units stand over their columns, and the count of rows shows a file that was cut short.
    write_csv(
        frame, path, [*notes, ["text columns", *texts], ["rows", len(frame)], [f"units: {first}", *others]]
    )


def read_stored(
    path: Path, check_format: Callable[[Notes], object]
) -> tuple["pd.DataFrame", dict[str, str], Notes]:
    """Return the columns, their units and the notes. `check_format` may refuse a file by its first note."""
    if path.suffix.lower() == ".parquet":
        frame, known, notes = read_parquet(path)
        check_format(notes)
        return frame, known, notes
    data = read_bytes(path, limits.STORED_BYTES)
    if (encoding := find_encoding(data, str(path))) != "utf-8":
        data = data.decode(encoding).encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    # A spreadsheet may have saved it again, with its own separator.
    first = _FIRST_NOTE.search(data[:4000].decode(errors="replace"))
    if not first:
        raise InputError(f"{path} {NOT_OURS}")
    stream = io.BytesIO(data)
    notes = []
    units: list[str] = []
    for cells in _rows(stream, first[1], path):
        if found := units_in_note(cells):
            units = [plain_cell(unit) for unit in found]
        elif cells[0].startswith("#"):
            notes.append([cells[0].lstrip("# ").lower(), *map(plain_cell, cells[1:])])
            if notes[-1][0] == "format":
                check_format(notes)
        elif units:
            names = [plain_cell(cell) for cell in cells]
            return (
                _columns(stream, first[1], names, notes, path),
                dict(zip(names, units, strict=False)),
                notes,
            )
    raise damaged(path, "it has no line of units above a header")


def units_in_note(cells: list[str]) -> list[str]:
    found = _UNITS.fullmatch(cells[0])
    return [cell.strip() for cell in (found[1], *cells[1:])] if found else []


def damaged(path: Path, cause: object) -> InputError:
    return InputError(f"{path} was changed or damaged since it was saved: {str(cause).rstrip('.'):.300}.")


def _rows(stream: io.BytesIO, separator: str, path: Path) -> Iterator[list[str]]:
    try:
        for cells in csv.reader(map(bytes.decode, stream), delimiter=separator, skipinitialspace=True):
            if any(cells := [cell.strip() for cell in cells]):
                yield cells
    except csv.Error as error:
        raise damaged(path, error) from None


def _columns(
    stream: io.BytesIO, separator: str, names: list[str], notes: Notes, path: Path
) -> "pd.DataFrame":
    import pyarrow as pa
    import pyarrow.csv

    noted = {key: cells for key, *cells in notes}
    texts = set(noted.get("text columns", [])) | {""}
    if len(set(filter(None, names))) < sum(map(bool, names)):
        raise damaged(path, "two columns have the same name")
    body = stream.getbuffer()[stream.tell() :]
    has_decimal_commas = separator != "," and re.search(
        rb"\d,\d+(?:[;\t|eE]|$)", body[:1_000_000], re.MULTILINE
    )
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(body),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=1 << 24),
            pyarrow.csv.ParseOptions(delimiter=separator, newlines_in_values=True),
            pyarrow.csv.ConvertOptions(
                column_types={name: pa.string() if name in texts else pa.float64() for name in names},
                null_values=[""],
                decimal_point="," if has_decimal_commas else ".",
            ),
        )
    except pa.ArrowException as error:
        raise damaged(path, error) from None
    frame: pd.DataFrame = table.select([place for place, name in enumerate(names) if name]).to_pandas()
    if str(len(frame)) != (saved := noted.get("rows", ["?"])[0]):
        raise damaged(path, f"it has {len(frame)} rows, but was saved with {saved}")
    for name in texts.intersection(frame.columns):
        frame[name] = frame[name].map(plain_cell)
    return frame
