"""Sizes past which work is refused at once, before the memory is taken. Each is far above real use."""

from pysim.errors import InputError

TABLE_BYTES = 500_000_000
TABLE_ROWS = 5_000_000
# A result names every element of a table parameter.
MODEL_TABLE_ROWS = 200_000
# Each element of a vector that is compiled in is a variable of the FMU, and 2,000 rows take minutes.
COMPILED_TABLE_ROWS = 2_000
# At eight bytes each, 1.6 GB.
RESULT_VALUES = 200_000_000
# So that the largest result that can be saved as text can be loaded again.
STORED_BYTES = 25 * RESULT_VALUES
SWEEP_RUNS = 1_000_000
# Each distinct set of classes and structural values is compiled, which takes seconds.
SWEEP_STRUCTURES = 200
# A comparison keeps every run whole.
COMPARED_RUNS = 32


def check_table_bytes(size: int, largest: int, source: str) -> None:
    if size > largest:
        raise InputError(
            f"{source} has {size / 1e6:,.0f} MB, and the limit for a table is {largest / 1e6:,.0f} MB. "
            "Export fewer columns or a shorter stretch."
        )


def check_table_rows(rows: int, source: str) -> None:
    if rows > TABLE_ROWS:
        raise InputError(
            f"{source} has {rows:,} rows, and the limit for a table is {TABLE_ROWS:,}. "
            "Export a shorter stretch or a lower rate."
        )


def check_model_table(rows: int, name: str) -> None:
    if rows > MODEL_TABLE_ROWS:
        raise InputError(
            f"{name} is given {rows:,} rows, and the limit for a table parameter is {MODEL_TABLE_ROWS:,}. "
            "Thin the table out."
        )


def check_compiled_table(rows: int, name: str) -> None:
    if rows > COMPILED_TABLE_ROWS:
        raise InputError(
            f"{name} is given {rows:,} rows, and the limit for a table that is compiled in is "
            f"{COMPILED_TABLE_ROWS:,}. A table may be longer if the model reads it only through a Lookup, a "
            "Curve or a Map, and it is run or exported, not built. Otherwise thin it out."
        )


def check_result_size(rows: float, columns: int) -> None:
    if rows * max(columns, 1) > RESULT_VALUES:
        raise InputError(
            f"The result would have {_count(rows)} rows of {columns:,} columns, and the limit is "
            f"{RESULT_VALUES:,} values. Use a longer interval, a shorter stop time or fewer outputs."
        )


def check_sweep_size(runs: int, columns: int = 1) -> None:
    if runs > SWEEP_RUNS:
        raise InputError(
            f"The sweep has {runs:,} runs, and the limit is {SWEEP_RUNS:,}. "
            "Use fewer values on each axis, or a random sample."
        )
    if runs * columns > RESULT_VALUES:
        raise InputError(
            f"The sweep would have {runs:,} rows of {columns:,} columns, and the limit is "
            f"{RESULT_VALUES:,} values. Name the outputs that you need."
        )


def check_sweep_structures(structures: int, axes: list[str]) -> None:
    if structures > SWEEP_STRUCTURES:
        raise InputError(
            f"The sweep needs {structures:,} models compiled, one for each combination of {', '.join(axes)}, "
            f"and the limit is {SWEEP_STRUCTURES}. Give those a short list of values."
        )


def check_compared_runs(runs: int) -> None:
    if runs > COMPARED_RUNS:
        raise InputError(f"The comparison has {runs:,} runs, and the limit is {COMPARED_RUNS}. Use a sweep.")


def _count(number: float) -> str:
    return f"{number:,.0f}" if number < 1e15 else f"{number:.3g}"
