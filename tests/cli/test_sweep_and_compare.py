import json

import pandas as pd
import pytest

import pysim
from pysim.cli import main
from pysim.cli.varying import axes

PNG = b"\x89PNG"


@pytest.fixture(autouse=True)
def in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Open, Torsen", ["Open", "Torsen"]),
        ("0.1:0.5:5", [0.1, 0.2, 0.3, 0.4, 0.5]),
        ("30:60:2 deg", ["30.0 deg", "60.0 deg"]),
        ("30 deg:60 deg:2", ["30.0 deg", "60.0 deg"]),
        ("1000,2000 rpm", ["1000 rpm", "2000 rpm"]),
        ("1e-3,1e2", ["1e-3", "1e2"]),
        ("0,1 kN,500 N", ["0", "1 kN", "500 N"]),
        ("[3,2],[4,2]", ["[3,2]", "[4,2]"]),
    ],
)
def test_values_to_vary(text, values):
    assert axes([f"x={text}"], None) == {"x": values}


@pytest.mark.parametrize(
    "text", ["0:1", "0:1:0.1", "0:1:1", "0:x:3", "1 deg:2 rad:3", "1 rpm,2", "1,,2", "0:1:9999999"]
)
def test_doubtful_values_are_refused(text):
    with pytest.raises(pysim.InputError):
        axes([f"x={text}"], None)


def test_sweep_prints_saves_and_draws(tmp_path, capsys):
    grid = ["--vary", "leftWheel.grip=0.1:0.3:3", "--vary", "body.mass=1,2 t", "--show", "body.thrust"]
    assert main(["sweep", "drawbar", *grid, "--out", "grid.csv", "--plot", "map.png", "--heat-map"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["0.1", "1000", "539.55", "ok"]
    assert len(pysim.load("grid.csv")) == 6
    assert (tmp_path / "map.png").read_bytes().startswith(PNG)


def test_sweep_gives_json_and_status_1_when_a_run_is_not_ok(pysim_command):
    reply = pysim_command(
        "sweep", "drawbar", "--vary", "clutch.kineticFriction=0.3:0.5", "--samples", 8, "--json"
    )
    runs = json.loads(reply.stdout)["runs"]
    assert [run["status"] == "ok" for run in runs] == [run["clutch.kineticFriction"] <= 0.4 for run in runs]
    assert reply.returncode == 1 and 'status "refused"' in reply.stderr


def test_compare_prints_saves_and_draws(tmp_path, capsys):
    vary = ["--vary", "differential=Open,Torsen", "--set", "leftWheel.grip=0.2"]
    assert main(["compare", "drawbar", *vary, "--out", "table.csv", "--plot", "runs.png"]) == 0
    printed = capsys.readouterr().out
    assert "1510.74" in printed and "peakThrust" in printed
    row = pd.read_csv("table.csv", index_col="name").loc["body.thrust"]
    assert (row["unit"], row["Open"]) == ("N", pytest.approx(0.2 * 0.55 * 1400 * 9.81, rel=1e-5))
    assert (tmp_path / "runs.png").read_bytes().startswith(PNG)


def test_compare_finds_the_grip_of_the_sample_log(checkout, capsys):
    log = ["--data", str(checkout / "examples/launch-log.csv"), "--column", "body.speed=GPS speed"]
    assert (
        main(["compare", "ice-limited-slip", "--vary", "leftWheel.grip=0.12,0.13,0.14", *log, "--json"]) == 0
    )
    best = min(json.loads(capsys.readouterr().out)["errors"], key=lambda error: error["rms"])
    # The log's noise is 0.15 km/h.
    assert (best["run"], best["rms"]) == ("leftWheel.grip=0.13", pytest.approx(0.15 / 3.6, rel=0.2))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sweep drawbar", "either --vary"),
        ("sweep drawbar --vary body.mass=1,2 --set body.mass=3", "both --set and --vary"),
        ("sweep drawbar --vary body.mass=900 --show body.trust", "Did you mean body.thrust"),
        ("sweep drawbar --vary body.mass=900 --show body.peakThrust", "no such result"),
        ("sweep drawbar --vary body.mass=900,950 --plot a.png --heat-map", "two axes"),
        ("sweep drawbar --vary body.mass=900 --plot a.gif", ".png"),
        ("compare ice-open --data absent.csv", "absent.csv"),
        ("compare ice-open --out table.xlsx", ".csv"),
    ],
)
def test_bad_input_has_status_2_and_writes_nothing(tmp_path, capsys, line, message):
    assert main(line.split()) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
