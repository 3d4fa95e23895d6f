"""A differential joins the library with its Modelica class and its closed form, and nothing else."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.web.test_report import block

CLASS = """within Drivetrain.Differentials;
model OneWay "Plates that only driving torque clamps"
  extends Interfaces.PartialPlateDifferential(final powerFactor = clamping, final coastFactor = 0);
  parameter Units.Fraction clamping = 0.5 "Locking under power";
equation
  preload = 100;
  touch = 1;
end OneWay;
"""
CLOSED_FORM = 'DIFFERENTIALS["OneWay"] = Law("clamping", lambda value: (100, value("clamping"), 0))\n'
BENCH = """
from pysim.validation import differentials, runs
name = "differential-bench: OneWay follows its closed form"
print(next(each for each in differentials.bench_checks(runs.Runs()) if each.name == name).passed)
"""


@pytest.fixture(scope="module")
def python(checkout, tmp_path_factory):
    """Run Python in a copy of the project that has the new differential."""
    tree = tmp_path_factory.mktemp("tree")
    for name in ("pysim", "models"):
        shutil.copytree(checkout / name, tree / name)
    folder = tree / "models/Drivetrain/Differentials"
    (folder / "OneWay.mo").write_text(CLASS)
    additions = {folder / "package.order": "OneWay\n", tree / "pysim/analytics/locking.py": CLOSED_FORM}
    for file, line in additions.items():
        with file.open("a") as text:
            text.write(line)

    def run(*arguments):
        command = [sys.executable, *arguments]
        reply = subprocess.run(command, cwd=tree, capture_output=True, text=True, check=False)
        assert reply.returncode == 0, reply.stderr
        return reply.stdout

    run.tree = tree
    return run


def test_it_joins_the_bench_of_the_check_table(python):
    assert python("-c", BENCH).strip() == "True"


def test_the_commands_treat_it_as_any_other(python):
    assert "clamping" in python("-m", "pysim", "info", "Differentials.OneWay")
    run = ("-m", "pysim", "run", "ice-open", "--json", "--set")
    theirs = json.loads(python(*run, "differential=ClutchPack"))
    ours = json.loads(python(*run, "differential=OneWay"))
    assert ours["summary"].keys() == theirs["summary"].keys()
    assert len(ours["checks"]) == len(theirs["checks"])
    python("-m", "pysim", "compare", "ice-open", "--vary", "differential=Open,OneWay", "--plot", "runs.png")
    assert (python.tree / "runs.png").exists()
    python("-m", "pysim", "report", "ice-open", "--set", "differential=OneWay", "--out", "run.html")
    (drawn,) = block(python.tree / "run.html", "run-0")["differentials"]
    assert (drawn["kind"], drawn["hasLock"]) == ("OneWay", True)
