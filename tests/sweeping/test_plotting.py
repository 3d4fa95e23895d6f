import math

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import pysim
from pysim.plots.style import DIFFERENTIAL_COLOURS


@pytest.fixture(autouse=True)
def closed_figures():
    yield
    plt.close("all")


@pytest.fixture
def table():
    axes = {"differential": ["Open", "Ramp"], "angle": [math.pi / 3, math.pi / 6], "grip": [0.3, 0.1, 0.2]}
    table = pd.MultiIndex.from_product(axes.values(), names=axes).to_frame(index=False)
    table = table.assign(status="ok", thrust=np.arange(12.0))
    table.attrs["units"] = {"angle": "rad", "thrust": "N"}
    return table


def test_a_figure_that_no_run_reached_is_not_drawn_blank(table):
    with pytest.raises(pysim.InputError, match="No run has a timeToDistance"):
        pysim.plot_sweep(table.assign(timeToDistance=math.nan), "timeToDistance", kind="heat-map")


def test_a_line_for_each_combination_of_the_other_axes(table):
    ax = pysim.plot_sweep(table, "thrust")
    assert (ax.get_xlabel(), ax.get_ylabel(), len(ax.lines)) == ("grip", "thrust [N]", 4)
    line = ax.lines[3]
    assert (line.get_label(), line.get_color()) == ("Ramp, angle = 30 deg", DIFFERENTIAL_COLOURS["Ramp"])
    assert line.get_xydata().tolist() == [[0.1, 10], [0.2, 11], [0.3, 9]]


def test_a_heat_map_for_each_class_on_one_scale(table):
    maps = [ax.collections[0] for ax in pysim.plot_sweep(table, "thrust", kind="heat-map")]
    assert maps[0].get_array().tolist() == [[4, 5, 3], [1, 2, 0]]
    assert [each.get_clim() for each in maps] == [(0, 11)] * 2


def test_runs_that_are_not_ok_are_plain_to_see(table):
    table.loc[4, "status"] = "check failed"
    ax = pysim.plot_sweep(table, "thrust", ax=plt.subplot())
    assert "1 of 12 runs not ok" in ax.get_title(loc="left") + ax.get_title()
    assert ax.lines[-1].get_xydata().tolist() == [[0.1, 4]]


@pytest.mark.parametrize(("kind", "up"), [("line", "thrust"), ("heat-map", "b")])
def test_a_sample_is_drawn_as_dots(kind, up):
    a, b = np.random.default_rng(1).random((2, 50))
    table = pd.DataFrame({"a": a, "b": b, "status": "ok", "thrust": a + b})
    dots = pysim.plot_sweep(table, "thrust", kind=kind).collections[0]
    np.testing.assert_array_equal(dots.get_offsets(), table[["a", up]])


def test_a_few_cases_get_a_bar_each(table):
    ax = pysim.plot_sweep(table.iloc[[1, 5, 6]], "thrust")
    assert [bar.get_width() for bar in ax.patches] == [1, 5, 6]


def test_a_wrong_name_or_kind_is_bad_input(table):
    with pytest.raises(pysim.InputError, match="Did you mean thrust"):
        pysim.plot_sweep(table, "trust")
    with pytest.raises(pysim.InputError, match="needs two axes"):
        pysim.plot_sweep(table[:3], "thrust", kind="heat-map")
