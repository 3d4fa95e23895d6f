"""Presets, and the user's own files, packages, libraries and FMUs."""

import json
import shutil
import zipfile

import pytest

import pysim


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_presets_are_named_in_kebab_case_and_described():
    presets = pysim.presets()
    assert {"ice-open", "ice-limited-slip", "clutch-bench", "drive"} <= presets.keys()
    assert all(presets.values())


@pytest.mark.parametrize("given", ["ice_open", "IceOpen", "ice-opne", "Drivetrain.Examples.IceOpen"])
def test_a_wrong_preset_gets_the_nearest(given):
    with pytest.raises(pysim.InputError, match=r"Did you mean ice-open\?"):
        pysim.simulate(given)


def test_a_model_may_extend_a_preset(tmp_path):
    car = tmp_path / "mein Wagen Ü.mo"
    car.write_text(
        'model Car "Größe" extends Drivetrain.Examples.IceOpen(leftWheel(grip = 1)); end Car;', "cp1252"
    )
    result = pysim.simulate(car)
    assert result.final["body.speed"] == pytest.approx(8.81366, rel=1e-5)
    assert result.checks["passed"].all() and len(result.checks) > 3


def test_a_package_runs_by_its_folder_or_by_a_file_in_it_and_edits_are_picked_up(tmp_path):
    package = tmp_path / "my cars 2"
    write(
        package,
        {
            "package.mo": "package Cars constant Real k = 1; end Cars;",
            "Runs/package.mo": "within Cars; package Runs end Runs;",
            "Runs/One.mo": "within Cars.Runs; model One Real y = k * time; end One;",
            "Runs/Two.mo": "within Cars.Runs; model Two Real y = 2 * k * time; end Two;",
        },
    )
    with pytest.raises(pysim.InputError, match=r"several models: Cars\.Runs\.One, Cars\.Runs\.Two"):
        pysim.simulate(package)
    with pytest.raises(pysim.InputError, match=r"no class Tow\. Did you mean Two\?"):
        pysim.simulate(package, model="Tow")
    assert pysim.simulate(package, model="Two").final["y"] == 2
    write(package, {"package.mo": "package Cars constant Real k = 7; end Cars;"})
    assert pysim.simulate(package / "Runs/Two.mo").final["y"] == 14


def test_another_installed_library_is_found_and_its_edits_are_picked_up(tmp_path, monkeypatch):
    write(tmp_path, {"M.mo": "model M Real y = Gears.ratio * time; end M;"})
    with pytest.raises(pysim.InputError, match=r"M\.mo, line 1: .*Gears"):
        pysim.simulate(tmp_path / "M.mo")
    monkeypatch.setenv("MODELICAPATH", str(tmp_path / "libraries"))
    for ratio in (3, 4):
        gears = f'package Gears constant Real ratio = {ratio}; annotation(version = "1.0"); end Gears;'
        write(tmp_path, {"libraries/Gears 1.0/package.mo": gears})
        assert pysim.simulate(tmp_path / "M.mo").final["y"] == ratio


def test_an_fmu_runs_with_no_openmodelica(rig, tmp_path, pysim_command):
    shutil.copy(pysim.build(rig), tmp_path / "rig.fmu")
    arguments = ("run", "rig.fmu", "--set", "mass=7", "--set", "ratios=1,1,1", "--json")
    reply = pysim_command(*arguments, PYSIM_CACHE=tmp_path / "cache", PYSIM_OPENMODELICA=tmp_path / "none")
    assert reply.returncode == 0, reply.stderr
    final = json.loads(reply.stdout)["final"]
    assert (final["seen[3]"], final["seen[8]"]) == (70, 3)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"load": 1}, "cannot be set"),
        ({"ratios": [1]}, "takes 3 values"),
        ({"lag": 1}, "compiled with lag off"),
        ({"target": 2}, "acts only if lagged"),
    ],
)
def test_an_fmu_refuses_what_would_need_a_compile(rig, values, message):
    with pytest.raises(pysim.InputError, match=message):
        pysim.simulate(pysim.build(rig), values)


def test_files_that_are_no_model_are_refused(tmp_path):
    write(
        tmp_path,
        {"a.fmu": "no archive", "b.txt": "", "c.mo": "// empty", "d.mo": "within Cars; model d end d;"},
    )
    with zipfile.ZipFile(tmp_path / "e.fmu", "w") as archive:
        archive.writestr(
            "modelDescription.xml",
            '<fmiModelDescription fmiVersion="2.0"><CoSimulation/></fmiModelDescription>',
        )
    messages = {
        "a.fmu": "not a usable FMU",
        "b.txt": "is not a model",
        "c.mo": "holds no model",
        "d.mo": "its folder is not that package",
        "e.fmu": "does not offer FMI 2.0 model exchange",
        "f.mo": "There is no file",
        ".": "has no package.mo",
    }
    for name, message in messages.items():
        with pytest.raises(pysim.InputError, match=message):
            pysim.simulate(tmp_path / name)


def test_a_model_name_is_only_ever_a_name(rig):
    with pytest.raises(pysim.InputError, match="not the name of a Modelica class"):
        pysim.simulate(rig, model="Bench); quit(")
