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
