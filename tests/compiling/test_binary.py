"""Our own way from omc's C to a binary, beside omc's."""

import fmpy.validation
import pytest

import pysim
from pysim.simulation.omc_session import omc_session
from pysim.simulation.preparing import prepare


def test_a_preset_is_compiled_directly_to_a_valid_fmu():
    model = prepare("ice-limited-slip").model
    assert model.route == "direct"
    assert fmpy.validation.validate_fmu(str(model.fmu)) == []


def test_nonlinear_systems_and_inline_c(model_file):
    model = model_file("""
        function twice input Real x; output Real y;
          external "C"
          annotation(Include = "#include <math.h>\\ndouble twice(double x) { return ldexp(x, 1); }");
        end twice;
        model M Real x(start = 1); equation x ^ 3 + x = twice(1 + 4 * time); end M;""")
    assert pysim.simulate(model).final["x"] == pytest.approx(2, rel=1e-7)
    assert pysim.simulate(model).provenance["build_route"] == "direct"


def test_the_fmu_agrees_with_openmodelicas_own_simulator():
    values = {"differential.preloadTorque": 20, "leftWheel.grip": 0.15}
    with omc_session("ice-limited-slip", values) as omc:
        assert "completed successfully" in omc.ask(f"checkModel({omc.variant})").value
        theirs = omc.simulate()
    ours = pysim.simulate("ice-limited-slip", values).final
    for name in ("body.speed", "leftWheel.speed", "differential.lossEnergy"):
        assert ours[name] == pytest.approx(theirs[name], rel=1e-4)
