"""What the page stores gives back the result's own digits, from rows that keep the run's shape."""

from decimal import Decimal

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from pysim.web.column_packing import pack_columns
from pysim.web.row_thinning import kept_rows


def unpacked(packed, length):
    steps = packed["steps"] + [0] * (length - len(packed["steps"]))
    return [Decimal(int(whole)).scaleb(-packed["decimals"]) for whole in np.cumsum(np.cumsum(steps))]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.floats(-1e20, 1e20), min_size=1, max_size=20))
def test_a_shown_number_is_the_value_rounded_once(values):
    packed = pack_columns({"x": np.array(values)})["x"]
    for value, stored in zip(values, unpacked(packed, len(values)), strict=True):
        for decimals in range(packed["shown"] - 2, packed["shown"] + 1):
            unit = Decimal(1).scaleb(-decimals)
            assert abs(stored.quantize(unit) - Decimal(value)) <= unit * Decimal("0.5000001")


def test_a_value_just_below_a_half_is_not_rounded_up():
    packed = pack_columns({"x": np.array([900.0, 12.44999])})["x"]
    assert f"{unpacked(packed, 2)[1]:.1f}" == "12.4"
    assert unpacked(packed, 2)[1] < Decimal("12.45")


def test_values_that_are_not_finite_become_gaps():
    assert pack_columns({"x": np.array([1.5, np.nan, np.inf, 2.0])})["x"]["gaps"] == [1, 2]


def test_thinning_keeps_the_ends_a_spike_and_both_sides_of_an_event():
    times = np.linspace(0, 100, 100_001)
    signal = np.sin(times)
    signal[31_337] = 5
    rows = kept_rows(times, signal[:, None], [77.7775], 500)
    assert len(rows) <= 500
    assert {0, 31_337, 77_777, 77_778, 100_000} <= set(rows.tolist())
    assert np.abs(np.interp(times, times[rows], signal[rows]) - signal).max() < 0.03
