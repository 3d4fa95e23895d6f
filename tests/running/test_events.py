"""Both solvers against the closed forms of Probe.mo."""

import math

import numpy as np
import pandas as pd
import pytest

from pysim.running.run import output_times


def test_bounces_are_located_and_have_a_row_on_each_side(rows_of):
    rows = rows_of()
    # It lands at speed 2 after 1 s, and each flight at speed v lasts v seconds.
    assert rows.changes_of("ball.speed") == pytest.approx([1, 2.8], abs=1e-6)
    speeds = rows.trace.event_values[:, rows.trace.columns.index("ball.speed")]
    assert speeds[abs(rows.trace.event_times - 1) < 1e-5][:2] == pytest.approx([-2, 1.8], abs=1e-6)
    assert rows["ball.height"][-1] == pytest.approx(1.62 * 1.2 - 1.2**2, abs=1e-5)


def test_a_condition_that_no_derivative_needs_still_causes_its_events(rows_of):
    rows = rows_of()
    crossings = np.array([1, 5, 13, 17]) * math.pi / 18
    assert rows.changes_of("high") == pytest.approx(crossings, abs=1e-9)
    assert rows["wave"] == pytest.approx(np.sin(3 * rows.times), abs=1e-14)
    assert (rows["high"] == (rows["wave"] > 0.5)).all()


def test_time_events_come_at_their_exact_times(rows_of):
    assert rows_of().changes_of("ticks").tolist() == [0.25 + 0.5 * tick for tick in range(8)]


def test_a_pulse_longer_than_a_row_is_never_stepped_over(rows_of):
    assert rows_of()["pulseArea"][-1] == pytest.approx(0.03, abs=1e-9)


def test_a_small_state_is_solved_to_its_nominal_size(rows_of):
    rows = rows_of({"ball.restitution": 0.95}, tolerance=1e-6)
    assert rows["tiny"] == pytest.approx(1e-9 * np.exp(-20 * rows.times), abs=1e-9 * 1e-4)


def test_inputs_ramp_between_rows_and_step_at_a_repeated_time(rows_of):
    table = pd.DataFrame({"time": [0, 1.01, 1.01, 2.01], "force": [0, 10.1, -4, -4]})
    rows = rows_of(inputs=table)
    expected = np.where(rows.times < 1.01, 5 * rows.times**2, 5 * 1.01**2 - 4 * (rows.times - 1.01))
    assert rows["momentum"] == pytest.approx(expected, abs=1e-6)
    assert rows.changes_of("force").tolist() == [1.01]


def test_a_brief_spike_in_an_input_is_not_missed(rows_of):
    table = pd.DataFrame({"time": [3.001, 3.002, 3.003], "force": [0, 100, 0]})
    assert rows_of(inputs=table)["momentum"][-1] == pytest.approx(0.1, abs=1e-6)


def test_integer_and_boolean_inputs_hold_each_row(rows_of):
    table = pd.DataFrame({"time": [0, 1, 2], "gear": [1, 3, 3], "coupled": [1, 1, 0]})
    rows = rows_of({"force": 2}, inputs=table)
    assert rows["momentum"][-1] == pytest.approx(2 + 6, abs=1e-6)
    assert rows.changes_of("gear").tolist() == [1]


@pytest.mark.parametrize("name", ["timer.endTime", "terminateTime"])
@pytest.mark.parametrize("end", [0.31, 0.3])
def test_a_model_can_end_its_run(rows_of, name, end):
    rows = rows_of({name: end})
    assert rows.times[-1] == pytest.approx(end, abs=1e-9)
    assert np.diff(rows.times).min() > 0.009
    assert rows["ball.height"][-1] == pytest.approx(1 - end**2, abs=1e-6)
    assert rows_of().times[-1] == 4


def test_a_run_that_ends_at_once_has_its_first_row(rows_of):
    assert rows_of({"timer.endTime": -1})["ball.height"].tolist() == [1]


def test_more_events_than_there_was_room_for_are_all_kept(rows_of):
    rows = rows_of({"ball.restitution": 0.999}, stop_time=60, interval=0.1)
    assert len(rows.changes_of("ticks")) == 120


def test_calculated_parameters_are_reported(rows_of):
    assert rows_of().trace.parameters["usesLag"] == 0
    assert rows_of({"ball.restitution": 0.8}).trace.parameters["ball.restitution"] == 0.8


@pytest.mark.parametrize(
    ("stop_time", "interval", "expected"),
    [(0.9, 0.3, [0, 0.3, 0.6, 0.9]), (1, 0.4, [0, 0.4, 0.8, 1]), (0.1, 5, [0, 0.1])],
)
def test_rows_fall_on_round_times_and_on_the_stop_time(stop_time, interval, expected):
    assert output_times(stop_time, interval).tolist() == expected
