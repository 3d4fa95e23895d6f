"""Plain tables for the terminal."""

import json
import math
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

_WIDTH = 110


def print_table(rows: Iterable[Sequence[Any]], indent: str = "") -> None:
    """Print left-aligned columns. One long cell does not widen its column."""
    cells = [[number(cell) for cell in row] for row in rows]
    widths = [
        max((len(cell) for cell in column if len(cell) <= 44), default=0)
        for column in zip(*cells, strict=True)
    ]
    for row in cells:
        print(
            (indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))).rstrip()
        )


def print_cautions(cautions: Sequence[str], heading: str = "Cautions") -> None:
    if cautions:
        print(f"\n{heading}")
    for text in cautions:
        print(
            textwrap.fill(
                text, _WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
            )
        )


def number(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value + 0:.6g}" if isinstance(value, float) else str(value)


def print_json(content: Any) -> None:
    """Print strict JSON, in which a number that is not finite is null."""
    print(json.dumps(_plain(content), allow_nan=False))


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    return None if isinstance(value, float) and not math.isfinite(value) else value


def figure(value: Any) -> str:
    """Like `number`, with a dash for one that is missing."""
    return "-" if isinstance(value, float) and math.isnan(value) else number(value)
