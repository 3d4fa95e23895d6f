"""The rewrites of omc's C: each finds its pattern, and none changes a number."""

import pytest

import pysim
from pysim.compiling import flags, model_cache
from pysim.compiling.omc_compiler import Compiler
from pysim.compiling.omc_internals import c_inlining, c_speedups, c_units
from pysim.model.variant import Variant
from pysim.scenario.sources import locate

INTERFACE = "fmi-export/fmu2_model_interface.c"


@pytest.fixture(scope="module")
def texts():
    """The text of a preset's C files, before and after the rewrites."""
    with Compiler(locate("ice-limited-slip", None)) as compiler:
        sources = compiler.generate(Variant(), compiler.outline(Variant())[0])[0] / "sources"

        def read():
            paths = [*sources.glob("*.c"), sources / "model_FMU.h", sources / INTERFACE]
            return "\n".join(path.read_text("latin-1") for path in paths)

        before = read()
        c_units.units_of(sources, "guid")
        return before, read()


@pytest.mark.parametrize(
    "text",
    [
        "eqFunctions[",
        "assert_cond",
        "lastEquationSolved =",
        "infoStreamPrint(OMC_LOG_DT",
        "realVarsIndex[1]",
        ".info.info.lineStart",
        "realVarsData[7].info.name",
    ],
)
def test_a_rewrite_removes(texts, text):
    assert text in texts[0] and text not in texts[1]


@pytest.mark.parametrize(
    "text",
    [
        "pysim_realVars[",
        "pysim_LessZC(",
        "OMC_DISABLE_OPT void residualFunc",
        "realVars, x, nx * sizeof *x)",
        "memcpy(derivatives, comp",
        "memcpy(eventIndicators, comp",
        "value[i] = reals[vr[i]]",
        "const int pysim_NUMBER_OF_STATES",
    ],
)
def test_a_rewrite_brings(texts, text):
    assert text not in texts[0] and text in texts[1]


def test_the_rewrites_change_no_bit(monkeypatch):
    tuned = pysim.simulate("ice-limited-slip")
    helpers = c_speedups.tuned_helpers
    monkeypatch.setattr(c_speedups, "tuned_helpers", lambda text: (helpers(text)[0], ""))
    for module, name in [
        (c_speedups, "tuned_equations"),
        (c_speedups, "tuned_interface"),
        (c_inlining, "inlined"),
        (c_units, "tabulated"),
    ]:
        monkeypatch.setattr(module, name, lambda text: text)
    monkeypatch.setattr(c_units, "_OUR_HEADER", "")
    monkeypatch.setattr(flags, "C_EQUATIONS", ("-O0",))
    monkeypatch.setattr(model_cache, "_models", {})
    plain = pysim.simulate("ice-limited-slip")
    assert plain.provenance["model_hash"] != tuned.provenance["model_hash"]
    assert plain.frame.equals(tuned.frame)
