"""The solvers that are linked into each FMU, and the rewrites of its C."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pysim

LOOPS = Path(__file__).with_name("Loops.mo")


def test_loops_and_a_delay_are_right_in_a_model_without_states(rows_of):
    rows = rows_of({"curved.lastTime": 1.5}, LOOPS)
    x, times = rows["curved.x"], rows.times
    assert x**2 * (1 + np.exp(x)) == pytest.approx(np.minimum(1, 1.5 - times), abs=1e-12)
    assert rows["straight.a"] == pytest.approx((1 + times) / 2, abs=1e-14)
    assert rows["late"] == pytest.approx(np.maximum(times - 0.25, 0) ** 2, abs=1e-4)
    assert rows.changes_of("started") == pytest.approx([0.33], abs=1e-9)


@pytest.mark.parametrize("part", ["curved", "straight"])
def test_a_loop_that_loses_its_solution_is_named(rows_of, part):
    message = rf"the equations of {part} \({part}\.\w\) have no solution"
    with pytest.raises(pysim.RunError, match=rf"t = 0\.5 s: {message}"):
        rows_of({f"{part}.lastTime": 0.5}, LOOPS)
    with pytest.raises(pysim.InputError, match=message):
        rows_of({f"{part}.lastTime": -1}, LOOPS)


def test_a_nonlinear_friction_loop_gives_the_linear_ones_launch(solver):
    """Under power, a narrow blend zone changes only the first instants, when the differential is stuck."""
    result = pysim.simulate("ice-limited-slip", {"differential.blendZone": 20}, solver=solver)
    assert result.final["body.speed"] == pytest.approx(8.65173, rel=1e-6)


def test_tuning_changes_no_bit(tmp_path):
    code = """
import sys, numpy, pysim
from pysim.compiling import flags
from pysim.compiling.omc_internals import c_speedups as tuning
flags.C_EQUATIONS = ("-O0",)
tuning.tuned_equations = tuning.tuned_interface = lambda text: text
helpers = tuning.tuned_helpers
tuning.tuned_helpers = lambda text: (helpers(text)[0], "")
numpy.save(sys.argv[1], pysim.simulate("ice-limited-slip").frame.to_numpy(float))
"""
    subprocess.run([sys.executable, "-c", code, tmp_path / "plain.npy"], check=True)
    assert (pysim.simulate("ice-limited-slip").frame.to_numpy(float) == np.load(tmp_path / "plain.npy")).all()
