"""MATLAB files: MoTeC i2's export, with a structure for each channel, or plain vectors of one length."""

import io
from collections import Counter
from typing import Any

import numpy as np

from pysim.errors import InputError
from pysim.tables.collecting import Channel, from_channels
from pysim.tables.table import Table


def read_matlab(data: bytes, source: str) -> Table:
    from scipy.io import loadmat

    try:
        variables = loadmat(io.BytesIO(data), simplify_cells=True)
    except NotImplementedError:
        raise InputError(f"{source} is in MATLAB's format 7.3. Save it again with -v7.") from None
    except Exception:  # SciPy raises many kinds.
        raise InputError(f"Cannot read {source}: it is damaged, or is not a MATLAB file.") from None
    channels = [_channel(name, each) for name, each in variables.items() if isinstance(each, dict)]
    if any(channels):
        return from_channels(list(filter(None, channels)), source)

    vectors = {name: each for name, each in variables.items() if _is_numbers(each)}
    if not vectors:
        raise InputError(f"{source} has neither structures with a Time and a Value, nor vectors of numbers.")
    ((rows, _),) = Counter(map(len, vectors.values())).most_common(1)
    table = Table(source, range(1, rows + 1))
    for name, vector in vectors.items():
        if len(vector) == rows:
            table.add(name, vector)
    return table


def _channel(name: str, structure: dict[str, Any]) -> Channel | None:
    fields = {field.lower(): value for field, value in structure.items()}
    times, values = (np.atleast_1d(fields.get(field, "")) for field in ("time", "value"))
    if not (_is_numbers(times) and _is_numbers(values) and len(times) == len(values)):
        return None
    unit = fields.get("units")
    return Channel(name, unit.strip() if isinstance(unit, str) else "", times, values)


def _is_numbers(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 1 and value.size > 0 and value.dtype.kind in "fiub"
