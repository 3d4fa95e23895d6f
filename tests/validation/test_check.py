"""The whole table, and the files beside it."""

from itertools import product

import pandas as pd
import pytest

import pysim
from pysim.scenario.library import presets
from pysim.validation import launches


def test_make_simulate_passes_every_check_and_writes_its_files(pysim_command, tmp_path):
    reply = pysim_command("check", "--solver", "fmpy", "--out", "latest")
    assert reply.returncode == 0, reply.stdout[-2000:] + reply.stderr
    folder = tmp_path / "latest"
    table = pd.read_csv(folder / "checks.csv")
    assert list(table) == ["check", "value", "expected", "tolerance", "passed"]
    assert table["passed"].all()
    assert f"{len(table)} of {len(table)} checks passed" in reply.stdout
    for name in presets():
        assert f"{name}: energy balance" in set(table["check"])
        assert (folder / f"{name}.csv").exists()
    assert pysim.load(folder / "ice-open.csv").final["body.speed"] == pytest.approx(5.38527, rel=1e-5)
    assert len(list(folder.glob("*.png"))) == 11
    assert (folder / "report.html").stat().st_size < 8e6


def test_failed_row_gives_exit_status_one(monkeypatch, capsys):
    from pysim import checking
    from pysim.cli import main

    monkeypatch.setitem(launches.LAUNCHES, "ice-open", (5.4, 35.2371, 18.0907, 0.44852))
    monkeypatch.setattr(checking, "SECTIONS", [launches.launch_checks])
    assert main(["check"]) == 1
    assert "FAILED: ice-open: body.speed at 10 s" in capsys.readouterr().out


@pytest.mark.parametrize("kind", ["Open", "ClutchPack", "Torsen", "Locked", "Ramp"])
def test_steady_thrust_over_the_whole_grid(kind):
    for grip, torque in product((0, 0.05, 0.2, 0.4, 0.7, 1), (5, 30, 75, 140, 190, 400)):
        values = {"differential": kind, "leftWheel.grip": grip, "engine.maxTorque": torque}
        result = pysim.simulate("drawbar", values, stop_time=600, interval=300)
        expected = pysim.analytics.steady_thrust(result.parameters)
        assert result.final["body.thrust"] == pytest.approx(expected, rel=1e-4, abs=1e-4), values
