"""The solvers that are linked into each FMU."""

from pathlib import Path

import numpy as np
import pytest

import pysim
from pysim.simulation.preparing import prepare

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


def test_a_nonlinear_loop_in_the_motion_follows_its_closed_form(solver, tmp_path):
    """With speed = -(a + a³) and a = der(speed), ln(a) + 3a²/2 falls by one each second."""
    model = tmp_path / "Drag.mo"
    model.write_text("""model Drag Real speed(start = -2, fixed = true), a(start = 1);
        equation der(speed) = a; a + a ^ 3 = -speed; end Drag;""")
    assert '"non-linear"' in (prepare(model).model.folder / "resources/model_info.json").read_text()
    a = pysim.simulate(model, stop_time=3, tolerance=1e-9, solver=solver).frame["a"]
    assert np.log(a.to_numpy()) + 1.5 * a.to_numpy() ** 2 == pytest.approx(1.5 - a.index, abs=1e-6)
