"""Find files, write them whole or not at all, and keep text from becoming a spreadsheet formula."""

import csv
import errno
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysim.drafts import draft
from pysim.errors import Error, InputError, suggestion

if TYPE_CHECKING:
    import pandas as pd

# A spreadsheet set to another separator starts a cell after a semicolon or a tab, quoted or not.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = re.compile(_CELL_START + r"""(?=[ "]*[=+\-@]|')""")
_DEFUSED = re.compile(_CELL_START + "'")
_ROOM_NEEDED = 2_000_000  # bytes; more than any one file of a build
_CELLS_AT_ONCE = 200_000


def resolved(given: str | os.PathLike[str], folder: Path | None = None) -> Path:
    """Return a user's path in full."""
    text = os.path.expanduser(given)  # noqa: PTH111 (never raises)
    if not text or "\0" in text:
        raise InputError(f"{text!r} is not a name or a path.")
    if folder and "\\" in text and not os.access(folder / text, os.F_OK):
        text = text.replace("\\", "/")  # from a scenario file that was written on Windows
    return Path(os.path.realpath((folder or Path()) / text))


def missing_file(path: Path) -> InputError:
    try:
        neighbours = [entry.name for entry in path.parent.iterdir()]
    except OSError:
        neighbours = []
    return InputError(f"There is no file {path}.{suggestion(path.name, neighbours)}")


def check_writable(path: str | os.PathLike[str]) -> Path:
    """Refuse a path that cannot be written, before the work that would fill it. Return it, absolute."""
    # Following a link replaces the file that it names, and keeps the link.
    target = Path(os.path.realpath(Path(path).expanduser()))
    try:
        if target.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder. Give a file name.")
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is not an ordinary file.")
        folder = next(parent for parent in target.parents if parent.exists())
        if not folder.is_dir():
            raise InputError(f"Cannot write {path}: {folder} is not a folder.")
        if not os.access(folder, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
            raise InputError(f"Cannot write {path}: permission denied.")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return target


@contextmanager
def write_whole(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a temporary path with the same suffix. It becomes `path` only if the block ends well."""
    target = check_writable(path)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft(target.parent, ".pysim-draft-", Path(path).suffix) as unfinished:
            yield unfinished
            with unfinished.open("rb+") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, unfinished)
            unfinished.replace(target)
    except OSError as error:
        raise write_failure(path, error) from error


def write_failure(path: str | os.PathLike[str], error: OSError) -> Error:
    """A full disk is no fault in the user's input, so it has another exit status."""
    if is_full(error):
        return Error(f"Cannot write {path}: {os.strerror(error.errno or 0)}. Make room, or write elsewhere.")
    return InputError(f"Cannot write {path}: {error.strerror or error}.")


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def no_room(folder: Path) -> Error:
    return Error(
        f"There is no room left on the disk that holds {folder}. Make room there, or choose another disk: "
        "TMPDIR sets the folder for temporary files, and PYSIM_CACHE the cache."
    )


def check_room(*folders: Path) -> None:
    """Blame a full disk, where another program would fail for a reason that it does not give."""
    for folder in folders:
        if shutil.disk_usage(folder).free < _ROOM_NEEDED:
            raise no_room(folder.parent)


def check_spares(path: str | os.PathLike[str], *given: Any) -> None:
    """Refuse an output that is one of the files among `given`, which may be nested in lists and mappings."""
    for each in given:
        if isinstance(each, list | tuple | Mapping):
            check_spares(path, *(each.values() if isinstance(each, Mapping) else each))
        elif isinstance(each, str | os.PathLike):
            with suppress(OSError, ValueError, RuntimeError):
                if Path(each).expanduser().samefile(Path(path).expanduser()):
                    raise InputError(
                        f"Cannot write {path}: it is also an input. Give the output another name."
                    )


def table_format(path: str | os.PathLike[str]) -> str:
    """Return "csv" or "parquet", from the file's name."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".parquet"):
        raise InputError(f"Cannot tell the format of {path}. End its name in .csv or .parquet.")
    return suffix[1:]


def safe_cell(text: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would evaluate."""
    return _FORMULA.sub(r"\1'", text)


def plain_cell(text: str) -> str:
    """Undo `safe_cell`."""
    return _DEFUSED.sub(r"\1", text)


def write_csv(
    frame: "pd.DataFrame", path: str | os.PathLike[str], notes: list[list[Any]] | None = None
) -> None:
    """Write the columns, and a named index, below `notes`, which are rows that start with "#"."""
    if any(frame.index.names):
        frame = frame.reset_index()
    with write_whole(path) as unfinished, unfinished.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        for key, *cells in notes or []:
            # A line break would end the comment for other readers.
            writer.writerow([f"# {safe_cell(_one_line(key))}", *(_cell(_one_line(cell)) for cell in cells)])
        if _has_hash_mark(frame):
            # A reader that skips our notes would take the rest of the line for one, unless it is in quotes.
            writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(safe_cell(str(name)) for name in frame.columns)
        step = max(1, _CELLS_AT_ONCE // max(1, frame.shape[1]))
        for start in range(0, len(frame), step):
            columns = [_cells(column) for _, column in frame.iloc[start : start + step].items()]
            writer.writerows(zip(*columns, strict=True))


def _has_hash_mark(frame: "pd.DataFrame") -> bool:
    texts = [frame.columns, *(column for _, column in frame.items() if column.dtype.kind not in "fiub")]
    return any("#" in str(cell) for cells in texts for cell in cells)


def _one_line(cell: Any) -> Any:
    return " ".join(cell.splitlines()) if isinstance(cell, str) else cell


def _cells(column: "pd.Series[Any]") -> list[Any]:
    if column.dtype.kind in "fiub" and not column.hasnans:
        return column.tolist()
    if column.dtype == float:
        return ["" if cell != cell else cell for cell in column.tolist()]
    return ["" if missing else _cell(cell) for cell, missing in zip(column, column.isna(), strict=True)]


def _cell(value: Any) -> Any:
    if value is None or isinstance(value, int | float):
        return value
    return safe_cell(str(value))
