"""What a result offers."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

import pysim
from pysim.results import samples
from pysim.running import recorder


@pytest.fixture(scope="module")
def result():
    return pysim.simulate("ice-limited-slip")


def test_tables_have_their_fixed_shapes(result):
    assert result.frame.index.name == "time"
    assert result.frame.shape[0] == 501
    assert result.final.equals(result.frame.iloc[-1])
    assert list(result.events) == ["time", "component", "mode"]
    assert list(result.checks) == ["check", "value", "expected", "tolerance", "passed"]
    assert set(result.frame) <= set(result.units)
    assert (result.units["body.speed"], result.units["body.mass"]) == ("m/s", "kg")
    assert (result.parameters["differential"], result.parameters["clutch.radiusLaw"]) == (
        "ClutchPack",
        "UniformWear",
    )


def test_events_start_with_each_parts_mode(result):
    assert result.events[["component", "mode"]].to_numpy().tolist() == [
        ["clutch", "slipping"],
        ["differential", "stuck"],
        ["differential", "slipping"],
        ["clutch", "stuck"],
        ["differential", "stuck"],
    ]
    assert result.events["time"].iloc[3] == pytest.approx(0.62827, rel=1e-4)


def test_ledger_terms_match_integrals_of_the_columns():
    result = pysim.simulate("ice-limited-slip", interval=0.0005)
    frame, last = result.frame, result.energy.iloc[-1]
    assert last["source"] == pytest.approx(
        np.trapezoid(frame["engine.torque"] * frame["engine.speed"], frame.index), rel=1e-6
    )
    assert last["body.lossEnergy"] == pytest.approx(
        np.trapezoid(0.42 * frame["body.speed"] ** 3, frame.index), rel=1e-6
    )
    assert last["body.storedEnergy"] == pytest.approx(700 * 8.65173**2, rel=1e-5)
    assert abs(last["residual"]) < 1e-5 * last["source"]


def test_choice_of_outputs_changes_neither_checks_nor_summary(result):
    narrow = pysim.simulate("ice-limited-slip", outputs=["body.speed"])
    assert list(narrow.frame) == ["body.speed"]
    assert narrow.checks.equals(result.checks)
    assert narrow.summary.equals(result.summary)


def test_a_run_that_is_read_in_pieces_and_thinned_has_the_same_verdicts(monkeypatch):
    whole = pysim.simulate("acceleration")
    monkeypatch.setattr(recorder, "PIECE_ROWS", 16)
    pieces = pysim.simulate("acceleration")
    for table in ("frame", "energy", "events", "checks", "summary"):
        assert getattr(pieces, table).equals(getattr(whole, table)), table
    monkeypatch.setattr(samples, "_MOST_SAMPLES", 100)
    thinned = pysim.simulate("acceleration")
    assert thinned.checks.equals(whole.checks)
    # A rate of change needs its rows close together, and is left out without them.
    assert thinned.summary.dropna().equals(whole.summary.drop("peakJerk").dropna())


@pytest.mark.parametrize(("tolerance", "allowed"), [(1e-10, 1e-7), (1e-8, 1e-5), (1e-6, 1e-3)])
def test_energy_tolerance_follows_the_solvers(tolerance, allowed):
    assert pysim.simulate("ice-open", tolerance=tolerance).checks["tolerance"].iloc[0] == allowed


def test_plot_draws_road_speeds_or_named_columns(result):
    _, axes = plt.subplots()
    assert result.plot(ax=axes) is axes
    assert axes.get_lines()[-1].get_ydata()[-1] == pytest.approx(8.65173 * 3.6, rel=1e-5)
    speed, torque = result.plot(["engine.speed", "engine.torque", "clutch.torque"])
    assert (speed.get_ylabel(), torque.get_ylabel()) == ("speed [rev/min]", "torque [N·m]")
    assert speed.get_lines()[0].get_ydata()[0] == pytest.approx(150 * 30 / np.pi)
    with pytest.raises(pysim.InputError, match=r"Did you mean engine\.speed"):
        result.plot("engine.sped")
    plt.close("all")
