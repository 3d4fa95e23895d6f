"""The report as a file, and the command that writes it."""

import base64
import gzip
import json
import re

import pytest

import pysim
from pysim.web.report import write_report
from pysim.web.steady_curves import steady_charts


def block(path, name):
    packed = re.search(rf'id="data-{name}">([^<]*)<', path.read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def test_the_command_writes_one_file(pysim_command, tmp_path):
    reply = pysim_command("report", "ice-open", "clutch-bench", "--out", "a b/é.html", "--no-curves")
    assert reply.returncode == 0
    assert [path.name for path in (tmp_path / "a b").iterdir()] == ["é.html"]
    index = block(tmp_path / "a b" / "é.html", "index")
    assert [each["name"] for each in index["scenarios"]] == ["ice-open", "clutch-bench"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ice-opn", "--out", "kept.html"], "Did you mean ice-open?"),
        (["ice-open", "--out", "kept.html", "--set", "leftWheel.grip=-1"], "outside 0 to 5"),
        (["ice-open", "--out", "model.mo"], "must end in .html"),
    ],
)
def test_bad_input_is_refused_and_an_earlier_report_stays(pysim_command, tmp_path, arguments, words):
    (tmp_path / "kept.html").write_text("earlier")
    reply = pysim_command("report", *arguments)
    assert (reply.returncode, words in reply.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_changed_preset_does_not_keep_its_sentence(tmp_path):
    path = pysim.report("ice-open", tmp_path / "r.html", {"leftWheel.grip": 1}, curves=False)
    (scenario,) = block(path, "index")["scenarios"]
    assert (scenario["title"], scenario["sentence"]) == ("ice-open", "ice-open with leftWheel.grip = 1.")


def test_a_scenario_file_with_few_outputs_is_still_drawn(tmp_path):
    (tmp_path / "mine.toml").write_text('preset = "ice-open"\noutputs = ["body.speed"]\n')
    path = pysim.report(tmp_path / "mine.toml", tmp_path / "r.html", curves=False)
    assert block(path, "run-0")["car"]["axles"][0]["differential"] == "differential"


def test_results_of_one_name_are_told_apart(tmp_path):
    results = [pysim.simulate("ice-open", {"leftWheel.grip": grip}) for grip in (0.1, 0.2)]
    path = pysim.report(results, tmp_path / "r.html")
    assert [each["title"] for each in block(path, "index")["scenarios"]] == ["ice-open (1)", "ice-open (2)"]
    assert block(path, "run-1")["sentence"] == "ice-open with leftWheel.grip = 0.2."
    with pytest.raises(pysim.InputError, match="run already"):
        pysim.report(results, path, {"leftWheel.grip": 0.3})


def test_the_steady_curves_lie_on_their_closed_forms(report_file):
    by_grip, by_torque, by_radius = block(report_file, "charts")
    load = 0.55 * 1400 * 9.81 / 2
    assert by_grip["curves"][0]["y"][0] == pytest.approx(2 * by_grip["curves"][0]["x"][0] * load, rel=1e-4)
    assert by_torque["curves"][0]["y"][-1] == pytest.approx(2 * 0.1 * load, rel=1e-4)
    radii = by_radius["curves"][0]["x"]
    assert by_radius["curves"][0]["y"] == pytest.approx([(r + 0.75) / (r - 0.75) for r in radii], rel=1e-4)


def test_a_report_with_as_many_runs_as_there_are_presets_can_be_mailed(tmp_path):
    # The widest model, at more rows than the page keeps.
    result = pysim.simulate("awd-axle-on-ice", interval=0.002)
    write_report([result] * len(pysim.presets()), tmp_path / "r.html", charts=steady_charts())
    assert (tmp_path / "r.html").stat().st_size < 8_000_000
