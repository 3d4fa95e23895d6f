"""An FMU that OpenModelica did not make."""

import subprocess
import zipfile
from pathlib import Path

import fmpy
import pytest

import pysim
from pysim.toolchain import c_compiler


@pytest.fixture(scope="module")
def bouncer(tmp_path_factory):
    return built(tmp_path_factory.mktemp("bouncer"))


def built(folder, *definitions):
    compiler = c_compiler()
    source = Path(__file__).with_name("bouncer.c")
    command = [
        *compiler.command,
        "-shared",
        "-fPIC",
        *definitions,
        "-I",
        compiler.fmi_include,
        source,
        "-o",
        folder / "binary",
    ]
    subprocess.run(command, env=compiler.environment, check=True)
    with zipfile.ZipFile(folder / "bouncer.fmu", "w") as archive:
        archive.write(source.with_suffix(".xml"), "modelDescription.xml")
        archive.write(folder / "binary", f"binaries/{fmpy.platform}/bouncer{fmpy.sharedLibraryExtension}")
    return folder / "bouncer.fmu"


def test_its_events_are_located(rows_of, bouncer):
    rows = rows_of(scenario=bouncer)
    assert rows.changes_of("speed") == pytest.approx([1, 2.8], abs=1e-6)
    assert rows["height"][-1] == pytest.approx(1.62 * 1.2 - 1.2**2, abs=1e-5)


def test_it_is_not_called_again_after_an_error(rows_of, bouncer):
    with pytest.raises(pysim.RunError, match=r"stopped at t = 0\.[45]\d* s: Sensor 7 is lost"):
        rows_of({"failureTime": 0.5}, scenario=bouncer)


@pytest.mark.parametrize("when", ["time > 1 && time < 2", "time > 1"])
def test_an_output_that_cannot_be_read_fails_its_row_of_a_sweep(tmp_path, when):
    with pytest.warns(RuntimeWarning, match="stopped at t = 1.02 s"):
        table = pysim.sweep(built(tmp_path, f"-DIS_BLIND(time)=({when})"), {"failureTime": [100, 200]})
    assert table["status"].tolist() == ["failed"] * 2


def test_exporting_it_adds_co_simulation(bouncer, tmp_path):
    exported = pysim.export(bouncer, tmp_path / "wrapped.fmu")
    rows = fmpy.simulate_fmu(str(exported), fmi_type="CoSimulation", output_interval=0.5)
    assert rows["height"][-1] == pytest.approx(1.62 * 1.2 - 1.2**2, abs=1e-5)


def test_exporting_it_over_itself_is_refused(bouncer):
    with pytest.raises(pysim.InputError, match="it is also an input"):
        pysim.export(bouncer, bouncer)


def rewritten(fmu, target, name=lambda name: name, text=(b"", b"")):
    with zipfile.ZipFile(fmu) as source, zipfile.ZipFile(target, "w") as archive:
        for member in source.namelist():
            content = source.read(member)
            archive.writestr(name(member), content.replace(*text) if member.endswith(".xml") else content)
    return target


def test_one_zipped_with_backslashes_runs(rows_of, bouncer, tmp_path):
    fmu = rewritten(bouncer, tmp_path / "ball.fmu", lambda name: name.replace("/", "\\"))
    assert rows_of(scenario=fmu).changes_of("speed") == pytest.approx([1, 2.8], abs=1e-6)


@pytest.mark.parametrize("start", [2, -0.5])
def test_one_that_does_not_start_at_zero_runs_from_its_own_start(rows_of, bouncer, tmp_path, start):
    text = (b"stopTime", b'startTime="%g" stopTime' % start)
    rows = rows_of(scenario=rewritten(bouncer, tmp_path / "ball.fmu", text=text))
    assert (rows.times[0], rows.times[-1]) == (start, 4)
    assert rows.changes_of("speed")[0] == pytest.approx(start + 1, abs=1e-6)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"name": lambda name: name.replace("linux64", "win64").replace(".so", ".dll")},
            "has no binaries/linux64/bouncer.so. It is FMI 2.0, for model exchange, with binaries for win64",
        ),
        ({"name": lambda name: name.replace("binaries", "sources")}, "with no binaries"),
        ({"name": lambda name: f"ball/{name}"}, "zip that folder's contents"),
        ({"text": (b'fmiVersion="2.0"', b'fmiVersion="3.0"')}, "It is FMI 3.0, for model exchange, with"),
        ({"text": (b"<ModelExchange", b"<CoSimulation")}, "It is FMI 2.0, for co-simulation, with"),
        ({"text": (b"</ModelVariables>", b"")}, "is not a usable FMU"),
    ],
)
def test_one_that_cannot_run_is_named_with_what_it_has(bouncer, tmp_path, change, message):
    with pytest.raises(pysim.InputError, match=rf"my ball\.fmu .*{message}"):
        pysim.simulate(rewritten(bouncer, tmp_path / "my ball.fmu", **change))


def test_a_binary_that_does_not_load_is_blamed_on_the_users_file(bouncer, tmp_path):
    with zipfile.ZipFile(tmp_path / "my ball.fmu", "w") as archive:
        archive.writestr("modelDescription.xml", zipfile.Path(bouncer, "modelDescription.xml").read_bytes())
        archive.writestr("binaries/linux64/bouncer.so", "for another processor")
    with pytest.raises(pysim.InputError, match=r"my ball.* its binary for linux64 cannot be loaded: bouncer"):
        pysim.simulate(tmp_path / "my ball.fmu")


def test_it_hears_of_every_step_of_the_solver(rows_of, bouncer):
    """No step is longer than a fiftieth of the run, whereas there are only two rows and two events."""
    assert rows_of(scenario=bouncer, interval=4)["completedSteps"][-1] >= 50


def test_one_that_cannot_save_its_state_says_so(bouncer):
    with pysim.Stepper(bouncer) as ball, pytest.raises(pysim.InputError, match="cannot save its state"):
        ball.snapshot()


def test_its_export_takes_a_string_between_steps_and_rolls_back(bouncer, tmp_path):
    unpacked = fmpy.extract(pysim.export(bouncer, tmp_path / "wrapped.fmu"), tmp_path / "unpacked")
    ball = fmpy.instantiate_fmu(unpacked, fmpy.read_model_description(unpacked), "CoSimulation")
    ball.setupExperiment(startTime=0), ball.enterInitializationMode(), ball.exitInitializationMode()
    ball.doStep(0, 0.5)
    state = ball.getFMUstate()
    ball.setString([0], ["tennis"])
    ball.doStep(0.5, 1)
    assert ball.getReal([0, 6]) == pytest.approx([0.65, 6], abs=1e-6)
    ball.setFMUstate(state)
    ball.doStep(0.5, 0.25)
    assert ball.getReal([0, 6]) == pytest.approx([1 - 0.75**2, 0], abs=1e-6)
    ball.freeFMUstate(state), ball.freeInstance()


def test_its_export_keeps_its_notices_and_its_documents(bouncer, tmp_path):
    own = ["documentation/licenses/license.txt", "documentation/licenses/SUNDIALS.txt", "LICENSE"]
    own += ["sources/solver/COPYING", "documentation/index.html", "documentation/ball.png"]
    with zipfile.ZipFile(rewritten(bouncer, tmp_path / "ball.fmu"), "a") as archive:
        for name in own:
            archive.writestr(name, f"The maker's {name}")
    pysim.export(tmp_path / "ball.fmu", tmp_path / "once.fmu")
    for fmu in (tmp_path / "once.fmu", pysim.export(tmp_path / "once.fmu", tmp_path / "twice.fmu")):
        with zipfile.ZipFile(fmu) as archive:
            places = {archive.read(name): name for name in archive.namelist()}
        kept = [places[f"The maker's {name}".encode()] for name in own]
        assert kept[:2] == own[:2]
        assert all(name.startswith("documentation/licenses/") for name in kept[:4])
        assert any(b"Lawrence Livermore" in text for text, name in places.items() if "licenses/" in name)


def test_it_cannot_be_exported_for_a_platform_that_it_lacks(bouncer, tmp_path):
    with pytest.raises(pysim.InputError, match="bouncer is a compiled FMU with no binary for win64"):
        pysim.export(bouncer, tmp_path / "wrapped.fmu", platforms=["win64"])
