"""Inputs with a noisy row every 10 ms."""

import numpy as np
import pandas as pd
import pytest

import pysim
from pysim.model.plan import Signal

TIMES = np.arange(2001) / 100
NOISE = np.random.default_rng(1).standard_normal((2, len(TIMES)))


def test_noise_hides_no_step_and_no_spike(probe):
    force = NOISE[0] + 20 * (TIMES > 7)
    force[1234] = 90
    result = pysim.simulate(
        probe, {"ball.restitution": 0.999}, inputs={"force": (TIMES, force)}, stop_time=20
    )
    assert result.provenance["tolerance"] == 1e-6
    assert result.frame["force"].to_numpy() == pytest.approx(force[::2], abs=1e-9)
    # The spike alone is worth 0.7, and each row of noise about 0.01.
    areas = np.concatenate([[0], np.cumsum(force[1:] + force[:-1]) / 200])
    assert result.frame["momentum"].to_numpy() == pytest.approx(areas[::2], abs=1e-3, rel=1e-4)


def test_a_pedal_that_rattles_on_its_stop_gives_the_reference_solvers_events_and_motion():
    """The brake touches and lets go at every other row: rolling, stopping, and at rest."""
    brake = (0.005 * NOISE[1] + 0.6 * (abs(TIMES - 4.5) < 1)).clip(0)
    pedals = {"brake": brake, "throttle": 0.5 * (TIMES < 3), "clutchPedal": (abs(TIMES - 2) - 1).clip(0, 1)}
    options = {"inputs": pd.DataFrame({"time": TIMES, **pedals}), "stop_time": 7}
    reference = pysim.simulate("drive", solver="fmpy", tolerance=1e-9, **options)
    assert reference.frame["body.speed"].max() > 3 > 1e3 * abs(reference.final["body.speed"])
    for tolerance, error in ((1e-8, 2e-6), (None, 2e-4)):
        result = pysim.simulate("drive", tolerance=tolerance, **options)
        assert result.provenance["tolerance"] == (tolerance or 1e-6)
        for name in ("body.speed", "leftBrake.lossEnergy"):
            expected = reference.frame[name].to_numpy()
            assert result.frame[name].to_numpy() == pytest.approx(expected, abs=error * expected.max())
        ours, theirs = (
            each.events.query("component == 'leftBrake' and mode == 'free'")["time"].to_numpy()
            for each in (result, reference)
        )
        assert len(theirs) > 50
        # The list of events takes changes within 1e-7 s for one.
        assert ours == pytest.approx(theirs, abs=1e-7)


@pytest.mark.parametrize(
    ("times", "values", "is_noisy"),
    [
        (TIMES, np.sin(TIMES) + 0.001 * NOISE[0], True),
        (TIMES, np.round(np.sin(TIMES), 2), True),  # a coarse sensor
        (TIMES, np.sin(6 * TIMES), False),
        (TIMES, np.round(TIMES / 7, 7), False),
        (TIMES, np.floor(TIMES), False),
        (TIMES, 0 * TIMES, False),
        (100 * TIMES, NOISE[0], False),  # a drive cycle, with a row each second
        (TIMES[:50], NOISE[0, :50], False),
    ],
)
def test_only_a_long_dense_zigzag_counts_as_noise(times, values, is_noisy):
    assert Signal(times, values).is_noisy is is_noisy
