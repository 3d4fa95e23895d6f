import json

import pytest

import pysim
from pysim.cli import main


def test_json_is_one_object_and_nothing_else(pysim_command, tmp_path):
    pysim.build("ice-open")
    reply = pysim_command("run", "ice-open", "--set", "leftWheel.grip=100 %", "--json", "--out", "dry.csv")
    assert (reply.returncode, reply.stderr) == (0, "")
    printed = json.loads(reply.stdout, parse_constant=pytest.fail)
    assert printed["final"]["body.speed"] == pytest.approx(8.81366, rel=1e-5)
    assert {"time": pytest.approx(0.97323, rel=1e-4), "component": "clutch", "mode": "stuck"} in printed[
        "events"
    ]
    assert printed["checks"] and all(check["passed"] for check in printed["checks"])
    assert pysim.load(tmp_path / "dry.csv").final["body.speed"] == printed["final"]["body.speed"]


def test_the_plain_report_has_values_with_units_events_and_checks(capsys):
    assert main(["run", "ice-open"]) == 0
    said = capsys.readouterr().out
    assert "5.38527 m/s" in said and "stuck" in said and "energy balance" in said
    assert "timer.distance = 75 m" in said and "timer.speed = 30 km/h" in said
    assert f"{5.38527 * 3.6:.5g}" in said and "rev/min" in said and "Cautions" not in said


def test_cautions_are_shown_everywhere_and_change_no_status(capsys):
    weak = ["dry-open", "--set", "clutch.springForce=2000", "--stop-time", "3"]
    for command in (["run"], ["compare", "ice-open"], ["sweep", "--vary", "body.mass=1400,1500"]):
        assert main([*command, *weak]) == 0
        assert "clutch slips for" in capsys.readouterr().out.partition("Cautions")[2]
        assert main([*command, *weak, "--json"]) == 0
        assert '"cautions": ' in (said := capsys.readouterr().out) and "clutch slips for" in said


def test_a_failed_check_or_run_gives_status_1(tmp_path, capsys):
    model = tmp_path / "Leak.mo"
    model.write_text("""
        model Leak Real sourceEnergy = 100 * time, storedEnergy = 50 * time;
        equation assert(time < 2, "too long"); end Leak;""")
    assert main(["run", str(model)]) == 1
    assert "failed a check: energy balance" in capsys.readouterr().err
    assert main(["run", str(model), "--stop-time", "3"]) == 1
    assert "too long" in capsys.readouterr().err


def test_a_result_never_overwrites_an_input(tmp_path, capsys):
    log = tmp_path / "log.csv"
    log.write_text("time [s],throttle\n0,1\n")
    (tmp_path / "run.toml").write_text('preset = "drive"\ninputs = "log.csv"')
    assert main(["run", str(tmp_path / "run.toml"), "--out", str(log)]) == 2
    assert "also an input" in capsys.readouterr().err
    assert log.read_text() == "time [s],throttle\n0,1\n"
