"""An omc that has served other builds gives what a new one would."""

import pytest

from pysim.compiling import omc_reuse
from pysim.compiling.model_cache import ModelCache
from pysim.compiling.omc_internals.c_units import units_of
from pysim.errors import InputError
from pysim.model.variant import Variant
from pysim.scenario.sources import locate


@pytest.fixture(autouse=True)
def kept(monkeypatch):
    monkeypatch.setattr(omc_reuse, "_is_kept", True)
    monkeypatch.setattr(omc_reuse, "_idle", None)
    yield
    if omc_reuse._idle:
        omc_reuse._idle.close()


def translate(scenario, variant=None):
    """Return the omc, and all that it made of the model."""
    variant = variant or Variant()
    with ModelCache(locate(scenario, None)) as cache:
        compiler = cache.compiler_for(variant)
        outline, classes = compiler.outline(variant)
        generated = compiler.generate(variant, outline)[0]
        resources = {path.name: path.read_bytes() for path in generated.glob("resources/*.bin")}
        return compiler, (outline.as_json(), classes, resources, units_of(generated / "sources", "guid").own)


def test_one_omc_serves_many_presets_and_writes_the_same_c():
    first, made = translate("ice-torsen")
    between, other = translate("steer")
    last, made_again = translate("ice-torsen")
    assert first is between is last
    assert made == made_again != other


def test_an_omc_whose_library_was_edited_is_not_kept():
    plain = translate("ice-open")[1]
    edit = "setParameterValue(Drivetrain.Interfaces.PartialMass, airDensity, 7)"
    edited, changed = translate("ice-open", Variant(edits=(edit,)))
    later, made = translate("ice-open")
    assert later is not edited and made == plain != changed


def test_an_omc_is_not_kept_after_a_fault_or_for_the_users_own_model(model_file):
    with pytest.raises(InputError, match="nonsense"):
        translate("ice-open", Variant(modifiers=(("nonsense", "1"),)))
    assert omc_reuse._idle is None
    assert translate("ice-open")[0] is not translate(model_file())[0]
    assert omc_reuse._idle is None
