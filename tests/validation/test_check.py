"""The whole table, and the files beside it."""

import tempfile
from itertools import product
from pathlib import Path

import pandas as pd
import pytest

import pysim
from pysim.scenario.library import presets
from pysim.simulation.preparing import Scenario
from pysim.toolchain import openmodelica
from pysim.validation import launches
from pysim.validation.runs import Runs
from pysim.validation.workers import worker_pool


def test_make_simulate_passes_every_check_and_writes_its_files(pysim_command, tmp_path):
    reply = pysim_command("check", "--solver", "fmpy", "--out", "latest")
    assert reply.returncode == 0, reply.stdout[-2000:] + reply.stderr
    assert "Warning" not in reply.stderr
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


def test_a_run_that_only_a_figure_needs_does_not_count_in_the_checks():
    runs = Runs()
    shown = runs.aside()
    first = shown("ice-open")
    assert not runs.made
    assert runs("ice-open") is first and list(runs.made) == ["ice-open"]


def test_the_workers_leave_no_omc_folder_behind(monkeypatch, tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        monkeypatch.setenv("TMPDIR", folder)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        monkeypatch.setenv("PYSIM_OPENMODELICA", str(openmodelica().home))
        monkeypatch.setenv("PYSIM_CACHE", str(tmp_path))
        with worker_pool() as workers:
            workers.submit(Scenario("clutch-bench").outline).result()
            assert list(Path(folder).glob("pysim-omc-*"))
        assert not list(Path(folder).glob("pysim-omc-*"))


@pytest.mark.parametrize("kind", ["Open", "ClutchPack", "Torsen", "Locked", "Ramp"])
def test_steady_thrust_over_the_whole_grid(kind):
    for grip, torque in product((0, 0.05, 0.2, 0.4, 0.7, 1), (5, 30, 75, 140, 190, 400)):
        values = {"differential": kind, "leftWheel.grip": grip, "engine.maxTorque": torque}
        result = pysim.simulate("drawbar", values, stop_time=600, interval=300)
        expected = pysim.analytics.steady_thrust(result.parameters)
        assert result.final["body.thrust"] == pytest.approx(expected, rel=1e-4, abs=1e-4), values
