import json
import re
from pathlib import Path

import pysim
from pysim.cli import main


def test_it_says_where_the_library_is(capsys):
    assert main(["info", "--json"]) == 0
    assert "package Drivetrain" in Path(json.loads(capsys.readouterr().out)["library"]).read_text("utf-8")


def test_parameters_are_shown_in_everyday_units(capsys):
    assert main(["info", "ice-ramp", "--set", "differential.powerRampAngle=30 deg"]) == 0
    assert re.search(r"differential\.powerRampAngle +30 deg +1 to 89 deg", capsys.readouterr().out)


def test_the_listed_outputs_are_the_columns_of_a_result(capsys):
    assert main(["info", "ice-open", "--outputs"]) == 0
    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert set(listed) == set(pysim.simulate("ice-open").frame.columns)


def test_the_scenario_file_that_it_writes_runs(capsys, tmp_path):
    assert main(["info", "ice-open", "--set", "leftWheel.grip=1", "--toml"]) == 0
    (tmp_path / "dry.toml").write_text(capsys.readouterr().out, encoding="utf-8")
    assert main(["run", str(tmp_path / "dry.toml")]) == 0
    assert "8.81366 m/s" in capsys.readouterr().out


def test_a_part_shows_its_purpose_connectors_parameters_and_outputs(capsys):
    assert main(["info", "Differentials.Ramp"]) == 0
    shown = capsys.readouterr().out
    assert "Equal angles make a 2-way" in " ".join(shown.split())
    assert re.search(r"sideA +Flange +Left side", shown)
    assert re.search(r"powerRampAngle +45 deg +1 to 89 deg", shown)
    assert re.search(r"correctiveTorque +N\.m", shown)
    assert pysim.info("Coulomb")["value"]["springForce"] == 5000


def test_a_package_lists_its_parts_and_a_slip_gets_the_nearest(capsys):
    assert main(["info", "Clutches", "--json"]) == 0
    assert {"Clutches.Coulomb", "Clutches.OneWay"} <= json.loads(capsys.readouterr().out).keys()
    assert main(["info", "Clutches.Colomb"]) != 0
    assert "Did you mean Clutches.Coulomb?" in capsys.readouterr().err


def test_a_part_of_ones_own_is_shown_too(capsys, tmp_path):
    part = 'model Fan Drivetrain.Interfaces.Flange hub; parameter Real drag(max = 2) = 1 "Drag"; end Fan;'
    (tmp_path / "fan.mo").write_text(part, encoding="utf-8")
    assert main(["info", str(tmp_path / "fan.mo"), "--part", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["connectors"]["hub"]["class"], shown["settings"]["drag"]["maximum"]) == ("Flange", 2)
