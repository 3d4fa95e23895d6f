"""Parquet files, with each column's unit and our own notes in the schema."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim import limits
from pysim.errors import InputError
from pysim.files import write_whole

if TYPE_CHECKING:
    import pandas as pd

_NOTES = b"pysim"
_CELLS_IN_A_GROUP = 2_000_000


def write_parquet(
    frame: "pd.DataFrame", path: str | os.PathLike[str], units: Mapping[str, str], notes: list[list[Any]]
) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    keep_index = any(frame.index.names)
    plain = pa.Schema.from_pandas(frame, preserve_index=keep_index)
    fields = [field.with_metadata({"unit": units.get(field.name, "")}) for field in plain]
    schema = pa.schema(fields, {**plain.metadata, _NOTES: json.dumps(notes)})
    step = max(1, _CELLS_IN_A_GROUP // len(fields))
    with (
        write_whole(path) as draft,
        draft.open("wb") as file,
        pq.ParquetWriter(file, schema, compression="zstd", write_page_checksum=True) as writer,
    ):
        for start in range(0, len(frame), step):
            writer.write_table(pa.Table.from_pandas(frame.iloc[start : start + step], schema, keep_index))


def read_parquet(path: Path) -> tuple["pd.DataFrame", dict[str, str], list[list[Any]]]:
    """Return the columns (a named index among them), their units and the notes."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as file:
            parquet = pq.ParquetFile(file, page_checksum_verification=True)
            rows, columns = parquet.metadata.num_rows, parquet.metadata.num_columns
            if rows * columns > limits.RESULT_VALUES:
                raise InputError(
                    f"{path} has {rows:,} rows of {columns:,} columns, "
                    f"and the limit is {limits.RESULT_VALUES:,} values."
                )
            table = parquet.read()
        notes = json.loads((table.schema.metadata or {}).get(_NOTES, "[]"))
    except (OSError, pa.ArrowException, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or is not a Parquet file"
        raise InputError(f"Cannot read {path}: {cause}.") from None
    units = {field.name: (field.metadata or {}).get(b"unit", b"").decode() for field in table.schema}
    frame = table.to_pandas()
    return frame.reset_index() if any(frame.index.names) else frame, units, notes
