"""A run that cannot finish raises, says when and why, prints nothing, and spoils no later run."""

from pathlib import Path

import pytest

import pysim

SERIES = Path(__file__).with_name("Series.mo")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"assertTime": 1.3}, r"t = 1\.3 s: The time is up"),
        ({"functionTime": 1.3}, r"t = 1\.3 s: guardedRoot was given a negative number"),
        # x' = x² from 1 reaches infinity at t = 1.
        ({"growth": 1}, r"t = (1|0\.99999\d) s: .* runaway changes too abruptly"),
        ({"relay.from": 1}, r"t = 1\.1 s: relay \(relay\.up\) keeps switching .*chattering"),
        ({"paradox.from": 1}, r"t = 1 s: paradox \(paradox\.on\) keeps switching .* no consistent solution"),
    ],
)
def test_a_failure_names_its_time_and_cause(rows_of, capfd, values, message):
    before = rows_of().trace.values
    capfd.readouterr()
    with pytest.raises(pysim.RunError, match=f"^Probe stopped at {message}"):
        rows_of(values)
    assert capfd.readouterr() == ("", "")
    assert (rows_of().trace.values == before).all()


@pytest.mark.parametrize(
    ("values", "message"),
    [({"ball.restitution": 2}, "ball: restitution must be below 1"), ({"functionTime": -1}, "guardedRoot")],
)
def test_an_assert_at_the_start_is_bad_input(rows_of, values, message):
    before = rows_of().trace.values
    with pytest.raises(pysim.InputError, match=f"cannot start with these values: {message}"):
        rows_of(values)
    assert (rows_of().trace.values == before).all()


@pytest.mark.parametrize("name", ["assertTime", "functionTime"])
def test_an_assert_that_the_run_never_reaches_is_no_failure(rows_of, name):
    assert rows_of({name: 1.311, "timer.endTime": 1.31}).times[-1] == pytest.approx(1.31)
    assert rows_of({name: 4.0001}).times[-1] == 4


def test_a_timeout_raises_and_returns_nothing_shortened(rows_of):
    with pytest.raises(pysim.RunError, match=r"stopped at t = \S+ s: it timed out after 0\.01 s"):
        rows_of({"ball.restitution": 0.999}, timeout=0.01, stop_time=1e6, interval=100)


@pytest.mark.parametrize("timeout", [0, -1, "soon", float("nan")])
def test_a_bad_timeout_is_refused(rows_of, timeout):
    with pytest.raises(pysim.InputError, match="timeout must be a positive number"):
        rows_of(timeout=timeout)


def test_two_clutches_in_series_are_named_with_the_remedy(rows_of):
    with pytest.raises(pysim.RunError, match=r"first and second are joined with no inertia.* Add an in"):
        rows_of({"secondEngagement": 0.01}, scenario=SERIES)
