import json

import pytest

import pysim
from pysim.cli import COMMANDS, main


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name, capsys):
    assert main([name, "--help"]) == 0
    assert f"pysim {name}" in capsys.readouterr().out


def test_version_and_usage(capsys):
    assert main(["--version"]) == main([]) == 0
    said = capsys.readouterr().out
    assert pysim.__version__ in said and "sweep" in said


def test_list_shows_the_presets(capsys):
    assert main(["list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == pysim.presets()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rnu", "Did you mean run?"),
        ("run", "SCENARIO"),
        ("run ice-open --stoptime 1", "--stop-time"),
        ("run ice-opne", "Did you mean ice-open?"),
        ("run ice-open --set leftWheel.grip", "takes NAME=VALUE"),
        (
            "run ice-open --set leftWheel.gripp=1",
            "leftWheel.gripp is not a parameter of ice-open. Did you mean leftWheel.grip?",
        ),
        ("run ice-open --set body.mass=1 --set body.mass=2", "twice"),
        ("run ice-open --set body.mass=nan", "not a finite number"),
        ("run ice-open --output body.sped", "Did you mean body.speed?"),
        ("run ice-open --parameters nowhere.toml", "There is no file"),
        ("run ice-open --input throttle=1", "It has no inputs"),
        ("run ice-open --model Car", "takes no model name"),
        ("run ice-open --solver euler", "native"),
        ("run ice-open --out result.xlsx", ".csv or .parquet"),
        ("info --toml", "Name the scenario"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, message, capsys):
    assert main(arguments.split()) == 2
    said = capsys.readouterr()
    assert message in said.err and said.out == ""
