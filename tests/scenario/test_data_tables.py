"""Tables of any length, as data. NumPy's and SciPy's interpolation give the expected values."""

import json
import re
from pathlib import Path

import fmpy
import numpy as np
import pytest
from fmpy.validation import validate_fmu
from scipy.interpolate import RegularGridInterpolator

import pysim
from pysim.scenario.table_columns import table_data
from pysim.simulation.preparing import Scenario, prepare

BLOCKS = Path(__file__).with_name("Tabled.mo")
TURN = np.linspace(0, 6.2, 3000)
CURVE = {"speed": [50.0, 300.0, 700.0], "torque": [80.0, 170.0, 100.0]}


def wavy(rows):
    x = np.linspace(0.1, 0.9, rows)
    return {"x": x, "y": np.sin(7 * x)}


def long_curve(rows):
    speeds = np.linspace(50, 700, rows)
    return {"speed": speeds, "torque": 150 - ((speeds - 400) / 40) ** 2}


@pytest.mark.parametrize(
    ("preset", "name", "table"),
    [
        ("acceleration", "engine.torqueCurve", long_curve(100_000)),
        ("ice-open", "*Wheel.roadGrip", {"distance": [0, 1, 2], "factor": [1, 0.5, 1]}),
        ("tip-in", "driver.table", [[row, 0.2, 0, 0, 1] for row in range(9)]),
        (
            "lap",
            "circuit",
            {
                "x": 50 * np.cos(TURN),
                "y": 50 * np.sin(TURN),
                "rightWidth": 3 + 0 * TURN,
                "leftWidth": 3 + 0 * TURN,
            },
        ),
        ("active-differential", "command", {"times": [1, 2, 3], "values": [0, 50, 0]}),
    ],
)
def test_a_new_length_takes_no_compile(preset, name, table):
    assert prepare(preset, {name: table}).model is prepare(preset).model


@pytest.mark.parametrize("rows", [1, 3, 1000])
def test_blocks_interpolate_whatever_the_length(rows):
    table = wavy(rows)
    frame = pysim.simulate(BLOCKS, {"rows": table}).frame
    expected = np.interp(frame.index, table["x"], table["y"])
    assert frame["lookup.y"].to_numpy() == pytest.approx(expected, abs=1e-12)
    assert frame["curve.y"].to_numpy() == pytest.approx(expected, abs=1e-12)
    # The next run has the model's own rows again.
    assert pysim.simulate(BLOCKS).frame["curve.y"][0.5] == pytest.approx(0.5)


def test_a_curve_can_be_differentiated():
    frame = pysim.simulate(BLOCKS, {"rows": [[0.12, 0], [0.52, 2], [0.92, 1]]}).frame
    assert list(frame["slope"][[0.05, 0.3, 0.7, 1.0]]) == pytest.approx([0, 5, -2.5, 0])


def test_the_solver_cannot_step_over_a_short_pulse():
    pulse = {"signal.times": [0.5, 0.5, 0.5001, 0.5001], "signal.values": [0, 1e4, 1e4, 0]}
    assert pysim.simulate(BLOCKS, pulse).final["area"] == pytest.approx(1, rel=1e-5)


def test_a_map_is_bilinear_on_a_grid_and_follows_each_line_off_it():
    speeds, torques = [0.1, 0.4, 0.9], [0, 10, 30, 40]
    shares = np.random.default_rng(1).random((3, 4))
    rows = [
        [speed, torque, shares[i, k]] for i, speed in enumerate(speeds) for k, torque in enumerate(torques)
    ]
    frame = pysim.simulate(BLOCKS, {"efficiency": rows, "torque": 17}).frame
    expected = RegularGridInterpolator((speeds, torques), shares)((frame.index.to_numpy().clip(0.1, 0.9), 17))
    assert frame["map.y"].to_numpy() == pytest.approx(expected)
    ragged = [[0, 0, 0.2], [0, 40, 0.6], [1, 0, 0.5], [1, 5, 0.7], [1, 10, 0.9]]
    frame = pysim.simulate(BLOCKS, {"efficiency": ragged, "torque": 20}).frame
    assert frame["map.y"][0.5] == pytest.approx((0.4 + 0.9) / 2)


def test_a_column_that_an_equation_reads_is_compiled_in():
    values = {"peeked": [[0, 0], [0.5, 4], [1, 2]]}
    assert pysim.simulate(BLOCKS, values).final["overPeak"] == pytest.approx(0.5)
    with pytest.raises(pysim.InputError, match="limit for a table that is compiled in"):
        pysim.simulate(BLOCKS, {"peeked": wavy(2001)})


@pytest.mark.parametrize(
    ("equation", "is_data"),
    [
        ("engine.fullTorque", True),
        ("engine.torqueCurve.torque[2]", False),
        ("size(engine.torqueCurve.speed, 1)", False),
        ("peak(engine.torqueCurve)", False),
        ("peak(curve = engine.torqueCurve)", False),
    ],
)
def test_a_users_model_that_reads_a_librarys_table_sees_the_given_rows(tmp_path, equation, is_data):
    (tmp_path / "own.mo").write_text(
        f"""model Own
          extends Drivetrain.Examples.Acceleration(engine(torqueCurve(speed={{1, 700}}, torque={{90, 99}})));
          function peak
            input Drivetrain.Engines.TorqueCurve curve; output Real most; algorithm most := max(curve.torque);
          end peak;
          Real read;
        equation
          read = {equation};
        end Own;""",
        encoding="utf-8",
    )
    scenario = Scenario(tmp_path / "own.mo", {"engine.torqueCurve": CURVE})
    resolution = scenario.read()
    assert bool(table_data(scenario.source, resolution.outline, resolution.values).columns) == is_data


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"rows.x": [0, 2, 1], "rows.y": [0, 1, 1]}, "out of order|points that rise"),
        ({"efficiency": [[0, 5, 1], [0, 1, 1]]}, "sorted by the first column"),
        ({"efficiency": [[0, 0, 1], [1, 0, 80]]}, "efficiency.share[2] = 80 is out of range"),
        ({"signal.times": [0, 1, 2]}, "signal.times has 3, signal.values has 2"),
    ],
)
def test_bad_rows_are_refused(values, message):
    with pytest.raises(pysim.InputError, match="|".join(map(re.escape, message.split("|")))):
        pysim.simulate(BLOCKS, values)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_result_names_and_saves_every_row(tmp_path, suffix):
    result = pysim.simulate(
        "acceleration", {"engine.torqueCurve": CURVE, "engine.torqueCurve.torque[2]": 160}
    )
    result.save(tmp_path / f"run.{suffix}")
    for each in (result, pysim.load(tmp_path / f"run.{suffix}")):
        torques = [value for name, value in each.parameters.items() if "torqueCurve.torque" in name]
        assert torques == [80, 160, 100]
        assert each.units["engine.torqueCurve.speed[3]"] == "rad/s"
    expected = np.interp(result.frame["engine.speed"], CURVE["speed"], [80, 160, 100])
    assert result.frame["engine.fullTorque"].to_numpy() == pytest.approx(expected)


def test_tables_and_their_elements_can_be_swept(tmp_path):
    peaks = np.linspace(0, 3, 300)
    table = pysim.sweep(BLOCKS, {"rows.y[3]": peaks}, {"rows": [[0, 0], [0.5, 0], [2, 0]]})
    assert table["curve.y"].to_numpy() == pytest.approx(peaks / 3)
    table = pysim.sweep(BLOCKS, {"rows": [{"x": range(rows), "y": [rows] * rows} for rows in range(1, 6)]})
    assert list(table["lookup.y"]) == [1, 2, 3, 4, 5]


def test_a_sweep_saves_a_long_table_that_its_runs_share(tmp_path):
    rows = wavy(9000)
    pysim.sweep(BLOCKS, {"torque": [1, 2]}, {"rows": rows}, out=tmp_path / "sweep.csv")
    noted = pysim.load(tmp_path / "sweep.csv").attrs["provenance"]["parameters"]
    assert json.loads(noted["rows.y[8001:9000]"]) == rows["y"][8000:].tolist()


@pytest.mark.parametrize("side", ["CoSimulation", "ModelExchange"])
def test_an_export_carries_its_tables_and_offers_their_elements(tmp_path, side):
    values = {
        "rows": [[0, 0], [0.5, 1], [2, 4]],
        "signal": {"times": np.linspace(0, 2, 2001), "values": [3] * 2001},
    }
    fmu = str(pysim.export(BLOCKS, tmp_path / "blocks.fmu", values))
    assert validate_fmu(fmu) == []
    last = fmpy.simulate_fmu(fmu, fmi_type=side)[-1]
    assert (last["curve.y"], last["area"]) == pytest.approx((2, 3), rel=1e-4)
    last = fmpy.simulate_fmu(fmu, fmi_type=side, start_values={"rows.y[3]": 7})[-1]
    assert (last["curve.y"], last["lookup.y"]) == pytest.approx((3, 3))
    again = pysim.simulate(fmu, {"rows.y[3]": 7, "torque": 1})
    assert (again.final["curve.y"], again.parameters["copy.y[3]"]) == pytest.approx((3, 7))
    assert "signal.times[1]" not in again.parameters


def test_build_compiles_a_table_in():
    fmu = pysim.build(BLOCKS, {"rows": [[0, 0], [0.5, 1], [2, 4]]})
    assert fmpy.simulate_fmu(str(fmu), output=["curve.y"])[-1]["curve.y"] == pytest.approx(2)
