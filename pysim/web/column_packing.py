"""Turn columns into small whole numbers, so that the page shows each value as the result has it."""

import base64
import gzip
import json
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# Counted from a column's largest value.
_STORED_DIGITS = 6
_SHOWN_DIGITS = 4


def pack_columns(columns: Mapping[str, Array], decimals: int | None = None) -> dict[str, dict[str, Any]]:
    """Return each column as second differences of whole numbers, which compress well.

    A column is stored with six digits, or else with `decimals`. One that repeats another only names it.
    """
    found: dict[str, dict[str, Any]] = {}
    seen: dict[bytes, str] = {}
    for name, values in columns.items():
        twin = seen.setdefault(values.tobytes(), name)
        found[name] = _as_steps(values, decimals) if twin == name else {"same": twin}
    return found


def _as_steps(values: Array, decimals: int | None) -> dict[str, Any]:
    finite = np.isfinite(values)
    gaps = [] if finite.all() else np.flatnonzero(~finite).tolist()
    if gaps:
        values = np.where(finite, values, 0.0)
    peak = float(np.abs(values).max())
    digits = max(math.floor(math.log10(peak)) + 1, -200) if peak else 1
    if decimals is not None:
        # Nothing may pass what a JavaScript number holds exactly.
        shown = decimals = min(decimals, 14 - digits)
    elif digits > 12:
        decimals, shown = _STORED_DIGITS - digits, _SHOWN_DIGITS - digits
    elif (values == np.rint(values)).all():
        decimals = shown = 0
    else:
        decimals, shown = max(_STORED_DIGITS - digits, 1), max(_SHOWN_DIGITS - digits, 0)
    steps = _sticky(values * 10.0**decimals)
    for _ in range(2):
        steps[1:] = steps[1:] - steps[:-1]
    changing = np.flatnonzero(steps)
    length = changing[-1] + 1 if len(changing) else 0
    return {"decimals": decimals, "shown": shown, "steps": steps[:length].tolist(), "gaps": gaps}


def _sticky(scaled: Array) -> NDArray[np.int64]:
    """Round so that only an exact value ends in 0 or 5. Rounding again then equals rounding once."""
    size = np.abs(scaled)
    whole = size.astype(np.int64)
    whole += (whole % 5 == 0) & (whole != size)
    return np.where(scaled < 0, -whole, whole)


def as_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def finite(number: float) -> float | None:
    """JSON has no NaN."""
    return float(number) if math.isfinite(number) else None


def compressed(text: str) -> str:
    """Return gzip in base 64, in which no text of a user's can end the element that holds it."""
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def packed(data: Any) -> str:
    return compressed(as_json(data))
