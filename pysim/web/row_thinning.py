"""Choose which rows of a long run go into the page. Rows are left out, never averaged."""

import heapq
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pysim.web.column_packing import Array


def kept_rows(times: Array, signals: Array, event_times: list[float], limit: int) -> NDArray[np.intp]:
    """Return at most `limit` rows: some evenly spread, those around events, and the sharpest turns."""
    count = len(times)
    if count <= limit:
        return np.arange(count)
    rows = set(np.linspace(0, count - 1, limit // 2).round().astype(int).tolist())
    after = np.unique(np.searchsorted(times, event_times).clip(1, count - 1))
    after = after[:: len(after) // max(limit // 8, 1) + 1]
    rows |= {*after.tolist(), *(after - 1).tolist()}

    signals = np.nan_to_num(signals, posinf=0.0, neginf=0.0)
    scaled = signals / np.maximum(np.ptp(signals, axis=0), 1e-6)
    stretches: list[tuple[float, int, int, int]] = []

    def offer(first: int, last: int) -> None:
        if last - first > 1 and scaled.shape[1]:
            chord = np.linspace(scaled[first], scaled[last], last - first + 1)
            misses = np.abs(scaled[first : last + 1] - chord)[1:-1].max(axis=1)
            heapq.heappush(stretches, (-float(misses.max()), first, first + 1 + int(misses.argmax()), last))

    ordered = sorted(rows)
    for first, last in pairwise(ordered):
        offer(first, last)
    while stretches and len(rows) < limit:
        _, first, worst, last = heapq.heappop(stretches)
        rows.add(worst)
        offer(first, worst)
        offer(worst, last)
    return np.array(sorted(rows))
