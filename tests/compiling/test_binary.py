"""Our own way from omc's C to a binary, beside omc's."""

import uuid

import fmpy.validation
import pytest

import pysim
from pysim.simulation.omc_session import omc_session
from pysim.simulation.preparing import prepare


def is_compiled_directly(model):
    return str(uuid.UUID(model.key)) in (model.folder / "modelDescription.xml").read_text(encoding="utf-8")


def test_a_preset_is_compiled_directly_to_a_valid_fmu():
    model = prepare("ice-limited-slip").model
    assert is_compiled_directly(model)
    assert fmpy.validation.validate_fmu(str(model.fmu)) == []


def test_nonlinear_systems_and_inline_c(model_file):
    model = model_file("""
        function twice input Real x; output Real y;
          external "C"
          annotation(Include = "#include <math.h>\\ndouble twice(double x) { return ldexp(x, 1); }");
        end twice;
        model M Real x(start = 1); equation x ^ 3 + x = twice(1 + 4 * time); end M;""")
    assert pysim.simulate(model).final["x"] == pytest.approx(2, rel=1e-7)
    assert is_compiled_directly(prepare(model).model)


def test_a_package_with_c_files_is_built_by_omc(tmp_path):
    package = tmp_path / "Own"
    (package / "Resources/Include").mkdir(parents=True)
    (package / "Resources/Include/thrice.c").write_text("double thrice(double x) { return 3 * x; }")
    (package / "package.mo").write_text("""
        package Own
          function thrice input Real x; output Real y;
            external "C" annotation(Include = "#include \\"thrice.c\\"");
          end thrice;
          model M Real y = thrice(time); end M;
        end Own;""")
    assert pysim.simulate(package).final["y"] == 3
    assert not is_compiled_directly(prepare(package).model)


def test_the_fmu_agrees_with_openmodelicas_own_simulator():
    values = {"differential.preloadTorque": 20, "leftWheel.grip": 0.15}
    with omc_session("ice-limited-slip", values) as omc:
        assert "completed successfully" in omc.ask(f"checkModel({omc.variant})").value
        theirs = omc.simulate()
    ours = pysim.simulate("ice-limited-slip", values).final
    for name in ("body.speed", "leftWheel.speed", "differential.lossEnergy"):
        assert ours[name] == pytest.approx(theirs[name], rel=1e-4)
