"""A model whose clock does not start at zero."""

from pathlib import Path

import fmpy
import numpy as np
import pandas as pd
import pytest

import pysim

SERIES = Path(__file__).with_name("Series.mo")


def test_a_run_keeps_the_models_clock(rows_of):
    rows = rows_of(scenario=SERIES)
    assert rows.times.tolist() == [round(5 + row / 10, 1) for row in range(11)]
    assert np.array_equal(rows["clock"], rows.times)
    # 10 N.m on two inertias of 1 for one second.
    assert rows["load.speed"][-1] == pytest.approx(5, rel=1e-7)


def test_so_does_an_export(tmp_path):
    rows = fmpy.simulate_fmu(str(pysim.export(SERIES, tmp_path / "late.fmu")))
    assert (rows["time"][0], rows["time"][-1], rows["load.speed"][-1]) == pytest.approx((5, 6, 5), rel=1e-7)


def test_so_does_a_stepper_whose_snapshots_hold_the_history_of_a_delay():
    with pysim.Stepper(SERIES) as stepper:
        assert stepper.step(0.5)["clock"] == 5.5
        snapshot = stepper.snapshot()
        stepper.step(2)
        stepper.restore(snapshot)
        assert stepper.step(0.1)["late"] == pytest.approx(5.3)


def test_it_cannot_stop_before_it_starts():
    with pytest.raises(pysim.InputError, match="starts at 5 s, so it cannot stop at 2 s"):
        pysim.simulate(SERIES, stop_time=2)


def test_a_log_is_not_laid_on_it_out_of_step():
    log = pd.DataFrame({"time": [0, 5, 10], "load.speed": [0, 25, 50]})
    with pytest.raises(pysim.InputError, match="starts at 5 s, and a log can be laid only"):
        pysim.compare(SERIES, data=log)
