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
    folder, compiler = tmp_path_factory.mktemp("bouncer"), c_compiler()
    source = Path(__file__).with_name("bouncer.c")
    command = [
        *compiler.command,
        "-shared",
        "-fPIC",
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


def test_exporting_it_adds_co_simulation(bouncer, tmp_path):
    exported = pysim.export(bouncer, tmp_path / "wrapped.fmu")
    rows = fmpy.simulate_fmu(str(exported), fmi_type="CoSimulation", output_interval=0.5)
    assert rows["height"][-1] == pytest.approx(1.62 * 1.2 - 1.2**2, abs=1e-5)


def test_exporting_it_over_itself_is_refused(bouncer):
    with pytest.raises(pysim.InputError, match="it is also an input"):
        pysim.export(bouncer, bouncer)
