"""No route from C to a binary lets a loop without a solution pass, and each fallback is announced."""

import re
import zipfile
from pathlib import Path

import pytest

import pysim
from pysim.compiling import flags
from pysim.notices import announce_once
from pysim.toolchain import versions

LOOPS = Path(__file__).parents[1] / "running/Loops.mo"
NO_SOLUTION = {"curved.lastTime": 0.5}


@pytest.fixture
def untested(own_cache, monkeypatch):
    monkeypatch.setattr(versions, "TESTED_VERSIONS", ())


def test_a_package_with_c_files_is_built_by_omc_with_the_patch(tmp_path, capsys):
    package = tmp_path / "Own"
    (package / "Resources/Include").mkdir(parents=True)
    (package / "Resources/Include/thrice.c").write_text("double thrice(double x) { return 3 * x; }")
    (package / "package.mo").write_text(f"""
        package Own
          function thrice input Real x; output Real y;
            external "C" annotation(Include = "#include \\"thrice.c\\"");
          end thrice;
          {LOOPS.read_text()}
          model M extends Loops; Real y = thrice(time); end M;
        end Own;""")
    announce_once.cache_clear()
    result = pysim.simulate(package, model="M")
    assert result.final["y"] == 3 and result.provenance["build_route"] == "omc, patched"
    assert "since it brings C files" in capsys.readouterr().err
    with pytest.raises(pysim.RunError, match=r"t = 0\.5 s: the equations of curved"):
        pysim.simulate(package, NO_SOLUTION, model="M")


def test_a_patch_that_does_not_compile_refuses_nonlinear_loops(own_cache, tmp_path, monkeypatch):
    (tmp_path / "a_broken.c").write_text("#error broken on purpose\n")
    monkeypatch.setattr(flags, "EXTRA_SOURCES", (str(tmp_path / "a_broken.c"), *flags.EXTRA_SOURCES))
    with pytest.raises(pysim.Error, match=r"for curved\.x .* false solution .* broken on purpose"):
        pysim.simulate(LOOPS, NO_SOLUTION)


def test_an_untested_openmodelica_refuses_nonlinear_loops(untested):
    with pytest.raises(pysim.Error, match=r"for curved\.x .* false solution .* not been tested"):
        pysim.simulate(LOOPS, NO_SOLUTION)


def test_an_untested_openmodelica_runs_the_rest_unpatched_and_says_so(untested, model_file, capsys):
    model = model_file(re.sub(r".*Curved curved;\n", "", LOOPS.read_text()))
    result = pysim.simulate(model)
    assert result.final["straight.a"] == pytest.approx(1)
    assert result.provenance["build_route"] == "omc, unpatched"
    assert "not been tested with OpenModelica" in capsys.readouterr().err
    with pytest.raises(pysim.RunError, match=r"t = 0\.5 s"):
        pysim.simulate(model, {"straight.lastTime": 0.5})


def test_a_ready_fmu_without_the_patch_gets_a_caution(tmp_path):
    ours, theirs = pysim.build(LOOPS), tmp_path / "theirs.fmu"
    with zipfile.ZipFile(ours) as source, zipfile.ZipFile(theirs, "w") as copy:
        for name in source.namelist():
            if "pysim-notes" not in name:
                # The same binary, in which the patch cannot be recognised.
                copy.writestr(name, source.read(name).replace(b"__wrap_solve_non", b"__warp_solve_non"))
    assert not any("false solution" in text for text in pysim.simulate(ours).cautions)
    result = pysim.simulate(theirs)
    assert "false solution" in result.cautions[0] and result.provenance["build_route"] == "ready FMU"
