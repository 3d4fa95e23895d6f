import json
import math

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import pysim
from pysim.cli import main

SPEED = {"body.speed": "GPS"}


@pytest.fixture(scope="module")
def launch():
    return pysim.simulate("ice-open", stop_time=2)


@pytest.fixture
def log(launch):
    """The launch as a logger with its own clock and units would have it, reading 1.8 km/h too high."""
    rows = launch.frame.iloc[::5]
    return pd.DataFrame(
        {"Clock [ms]": 1000 * rows.index, "GPS [km/h]": rows["body.speed"].to_numpy() * 3.6 + 1.8}
    )


def test_scenarios_results_and_saved_results_stand_side_by_side(launch, tmp_path):
    launch.save(tmp_path / "before.csv")
    comparison = pysim.compare(["ice-limited-slip", "ice-open", launch, tmp_path / "before.csv"], stop_time=2)
    table = comparison.table
    assert list(table) == ["ice-limited-slip", "ice-open", "ice-open (2)", "before"]
    for label in list(table)[1:]:
        assert table.loc["body.speed", label] == launch.final["body.speed"]
        assert table.loc["peakThrust", label] == launch.summary["peakThrust"]
    assert table.loc["body.speed", "ice-limited-slip"] > launch.final["body.speed"]


def test_classes_are_compared_and_a_name_applies_where_it_exists():
    vary = {"differential": ["Open", "torsen"], "differential.torqueBiasRatio": [2, 3]}
    thrust = pysim.compare("drawbar", {"leftWheel.grip": 0.1}, vary=vary).table.loc["body.thrust"]
    assert list(thrust.index) == [
        "Open",
        *(f"Torsen, differential.torqueBiasRatio={each}" for each in (2, 3)),
    ]
    assert (thrust / thrust["Open"]).tolist() == pytest.approx([1, 1.5, 2], rel=1e-4)


def test_a_known_offset_is_the_error(log):
    log.iloc[3, 1] = np.nan
    log.iloc[10, 1] += 3.6
    (error,) = pysim.compare("ice-open", data=log, columns=SPEED).errors.itertuples()
    assert (error.signal, error.unit, error.samples, error.at) == ("body.speed", "m/s", 20, 1)
    expected = [-(19 * 0.5 + 1.5) / 20, math.sqrt((19 * 0.5**2 + 1.5**2) / 20), -1.5]
    assert [error.mean, error.rms, error.largest] == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("first", [500, 1_700_000_000])
def test_a_log_that_starts_late_needs_no_start(log, first):
    log["Clock [ms]"] += 1000 * first
    for start in (None, f"{first} s"):
        errors = pysim.compare("ice-open", data=log, columns=SPEED, start=start, outputs="body.thrust").errors
        assert errors["rms"][0] == pytest.approx(0.5, rel=1e-5)


def test_a_log_whose_beginning_is_cut_off_keeps_its_times(log):
    assert pysim.compare("ice-open", data=log[5:], columns=SPEED).errors["rms"][0] == pytest.approx(
        0.5, rel=1e-5
    )


def test_start_and_end_are_times_of_the_log(log):
    waiting = pd.DataFrame({"Clock [ms]": [-3000, -2000], "GPS [km/h]": 99})
    late = pd.concat([waiting, log]).assign(**{"Clock [ms]": lambda both: both["Clock [ms]"] + 63_000})
    comparison = pysim.compare("ice-open", data=late, columns=SPEED, start=63, end="1:04")
    assert comparison.errors.loc[0, ["samples", "rms"]].tolist() == [11, pytest.approx(0.5, rel=1e-5)]
    assert comparison.table.loc["time"].item() == 1


def test_a_wheel_in_km_per_hour_is_compared_through_its_radius(launch):
    tread = launch.frame["leftWheel.speed"] * launch.parameters["leftWheel.radius"]
    log = {"time": tread.index, "RL [km/h]": 3.6 * tread + 1.8}
    comparison = pysim.compare(launch, data=log, columns={"leftWheel.speed": "RL"})
    assert comparison.errors.loc[0, ["unit", "rms"]].tolist() == ["m/s", pytest.approx(0.5)]
    measured, model = (ax := comparison.plot()).lines
    np.testing.assert_allclose(measured.get_ydata() - model.get_ydata(), 1.8)
    plt.close(ax.figure)


def test_a_signal_that_runs_opposite_gets_a_caution_and_a_kept_mapping_mends_it(log, tmp_path, capsys):
    log["GPS [km/h]"] *= -1
    (caution,) = pysim.compare("ice-open", data=log, columns=SPEED).cautions
    assert "runs opposite to body.speed" in caution and "factor of -1" in caution
    log.to_csv(data := tmp_path / "log.csv", index=False)
    (kept := tmp_path / "logger.toml").write_text('[columns]\nbody.speed = "-GPS - 1.8 km/h"\n')
    assert main(["compare", "ice-open", f"--data={data}", f"--columns={kept}", "--end=1", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["errors"][0]["rms"] < 1e-5 and printed["runs"]["ice-open"]["cautions"] == []


def test_a_pedal_a_little_past_its_stop_is_held_there_but_a_wrong_unit_is_refused():
    full = pysim.simulate("drive", inputs={"throttle": 1}, stop_time=1).frame["body.speed"]
    log = {"time": full.index, "TPS": np.full(len(full), 101.5), "GPS": full}
    assert pysim.compare("drive", data=log, columns=SPEED | {"throttle": "TPS [%]"}).errors["rms"][0] < 1e-6
    with pytest.raises(pysim.InputError, match="outside 0 to 1"):
        pysim.compare("drive", data=log, columns=SPEED | {"throttle": "TPS"})


def test_samples_after_the_run_are_not_dropped_in_silence(log):
    with pytest.warns(UserWarning, match="last 10 samples"):
        assert pysim.compare("ice-open", data=log, columns=SPEED, stop_time=1).errors["samples"][0] == 11


def test_the_logs_pedal_drives_the_model():
    run = pysim.simulate("drive", inputs={"throttle": [[0, 0], [2, 0.8]]}, stop_time=2).frame
    log = {"time": run.index, "TPS [%]": 40 * run.index, "GPS": run["body.speed"]}
    driven, idle = (
        pysim.compare("drive", data=log, columns=columns).errors["rms"][0]
        for columns in (SPEED | {"throttle": "TPS"}, SPEED)
    )
    assert driven < 1e-5 and idle > 0.1


def test_a_pedal_that_is_left_unmapped_is_pointed_out():
    log = {"time": [0, 1], "Throttle [%]": [50, 50], "GPS": [0, 1]}
    with pytest.warns(UserWarning, match='map it: throttle="Throttle"'):
        pysim.compare("drive", data=log, columns=SPEED)


def test_a_saved_result_is_a_log_whose_columns_need_no_mapping(launch, tmp_path):
    launch.save(tmp_path / "run.csv")
    errors = pysim.compare("ice-open", data=tmp_path / "run.csv").errors
    assert len(errors) == launch.frame.shape[1] and errors["rms"].max() == 0


def test_the_plot_has_the_model_over_the_log_in_the_logs_unit(launch, log):
    ax = pysim.compare(launch, data=log, columns=SPEED).plot()
    measured, model = ax.lines
    assert ax.get_ylabel() == "body.speed [km/h]"
    np.testing.assert_allclose(measured.get_ydata(), log["GPS [km/h]"])
    np.testing.assert_allclose(model.get_ydata(), launch.frame["body.speed"] * 3.6)
    plt.close(ax.figure)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": None}, "Say which column is which signal"),
        ({"columns": {"body.sped": "GPS"}}, r"Did you mean body\.speed"),
        ({"columns": {"body.speed": "GSP"}}, 'no column "GSP"'),
        ({"columns": {"GPS": "body.speed"}}, "The signal comes first"),
        ({"columns": {"engine.speed": "GPS"}}, "cannot be converted"),
        ({"start": 5}, "not after the model's start"),
        ({"start": 1, "end": 0.5}, "after the start"),
        ({"data": None}, "belong to a measurement"),
        ({"vary": {"differential.preloadTorque": [1, 2]}}, "whose differential is Open"),
        ({"vary": {"body.mass": range(1, 100)}}, "Use a sweep"),
    ],
)
def test_bad_input_is_refused(log, options, message):
    with pytest.raises(pysim.InputError, match=message):
        pysim.compare("ice-open", **{"data": log, "columns": SPEED} | options)


def test_a_logs_unit_is_never_guessed_but_may_be_given(tmp_path):
    (path := tmp_path / "log.csv").write_text("Time [s],GPS\n0,36\n1,\n")
    with pytest.raises(pysim.InputError, match='line 1: "GPS" has no unit'):
        pysim.compare("ice-open", data=path, columns=SPEED)
    assert pysim.compare("ice-open", data=path, columns={"body.speed": "GPS [km/h]"}).errors["mean"][0] == -10
