"""The notes that every stored file starts with: its kind, its format version and what made it."""

import platform
import re
from functools import cache
from pathlib import Path
from typing import Any

from pysim import __version__
from pysim.errors import InputError
from pysim.tables.stored import NOT_OURS, Notes

# Raise it when a file could no longer be read by the release before, and keep reading the older ones.
FORMAT_VERSION = 1
# What the cells of an origin are, where they are not one text.
_NUMBERS = ("stop_time", "interval", "tolerance", "samples", "seed")
_LISTS = ("inputs", "model_hashes", "build_routes")
_MAPPINGS = ("versions", "parameters")
_DECIMAL = re.compile(r"[-+]?(\d+[.,]?\d*([eE][-+]?\d+)?|nan|inf)")


@cache
def versions() -> dict[str, str]:
    from importlib.metadata import version

    return {"pysim": __version__, "FMPy": version("FMPy"), "Python": platform.python_version()}


def first_notes(kind: str, provenance: dict[str, Any]) -> Notes:
    notes: Notes = [["format", f"pysim {kind}", FORMAT_VERSION]]
    for key, value in provenance.items():
        if key in _MAPPINGS:
            notes += [["origin", key, name, each] for name, each in value.items()]
        else:
            notes.append(["origin", key, *(value if key in _LISTS else [value])])
    return notes


def provenance_in(notes: Notes) -> dict[str, Any]:
    provenance: dict[str, Any] = {}
    for key, *cells in (note[1:] for note in notes if note[0] == "origin"):
        if key in _MAPPINGS:
            provenance.setdefault(key, {})[cells[0]] = typed(cells[1]) if key == "parameters" else cells[1]
        elif key in _LISTS:
            provenance[key] = list(filter(None, cells))
        else:
            provenance[key] = typed(cells[0]) if key in _NUMBERS else next(iter(cells), "")
    return provenance


def kind_of(notes: Notes, path: Path) -> str:
    """Return "result" or "sweep", if this release can read the file."""
    name, version = next(iter(rows_of(notes, "format", 2)), ("", ""))
    if not str(name).startswith("pysim "):
        raise InputError(f"{path} {NOT_OURS}")
    check_format_version(int(version), path)
    return str(name).removeprefix("pysim ")


def check_format_version(version: int, path: Path) -> None:
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and pysim {__version__} reads up to version "
            f"{FORMAT_VERSION}. Upgrade pysim to open it."
        )


def rows_of(notes: Notes, key: str, width: int) -> list[list[Any]]:
    """A spreadsheet adds or drops empty cells at the end of a line, so each is brought to `width`."""
    return [[*cells, *[""] * width][:width] for name, *cells in notes if name == key]


def typed(cell: Any) -> Any:
    """Return a Boolean, a number or a word, as it was before it became a cell of text."""
    if not isinstance(cell, str):
        return cell
    if cell.lower() in ("true", "false"):
        return cell.lower() == "true"
    if not _DECIMAL.fullmatch(cell):
        return cell
    return int(cell) if cell.lstrip("+-").isdigit() else float(cell.replace(",", "."))
