import math
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pysim

PROBE = Path(__file__).with_name("running") / "Probe.mo"
# A launch, a corner, a lift and a stop. Each row holds until the next.
DRIVE = pd.DataFrame(
    [
        (0.0, 0.8, 1.0, 0.0, 0.0),
        (0.2, 0.8, 0.5, 0.0, 0.0),
        (1.0, 1.0, 0.0, 0.0, 0.0),
        (2.0, 0.6, 0.0, 0.0, 0.05),
        (3.0, 0.0, 1.0, 0.3, 0.0),
    ],
    columns=["time", "throttle", "clutchPedal", "brake", "curvature"],
)
SPEEDS = ["body.speed", "leftWheel.speed", "rightWheel.speed", "engine.speed"]


@pytest.mark.parametrize(("solver", "duration"), [("native", 0.02), ("native", 0.001), ("fmpy", 0.02)])
def test_steps_agree_with_simulate(solver, duration):
    before = DRIVE.shift().assign(time=DRIVE["time"]).dropna()
    table = pd.concat([before, DRIVE]).sort_values("time", kind="stable")
    expected = pysim.simulate("drive", inputs=table, stop_time=3.6, interval=0.02).frame[SPEEDS]
    rows = DRIVE.drop(columns="time").to_dict("records")
    with pysim.Stepper("drive", solver=solver) as car:
        states = []
        while car.time < 3.6 - duration / 2:
            states.append(car.step(duration, rows[DRIVE["time"].searchsorted(car.time + duration / 2) - 1]))
    every = round(0.02 / duration)
    stepped = pd.DataFrame(states[every - 1 :: every]).set_index("time")[SPEEDS]
    assert expected["body.speed"].max() > 4
    assert stepped.index.to_numpy() == pytest.approx(expected.index[1:], abs=1e-12)
    assert stepped.to_numpy() == pytest.approx(expected.to_numpy()[1:], rel=1e-4, abs=1e-6)


def test_ten_minutes_of_changing_inputs_keep_the_energy_balance():
    """benchmarks/stepping.py drives the whole hour, and watches memory as well."""

    def total(state, term):
        return sum(value for name, value in state.items() if name.endswith(term))

    with pysim.Stepper("drive") as car:
        first = car.state
        for step in range(30_000):
            wave = math.sin(step / 200)
            pedals = {"throttle": max(wave, 0.0), "brake": max(-wave, 0.0), "clutchPedal": float(wave < 0.1)}
            last = car.step(0.02, {**pedals, "curvature": 0.03 * math.sin(step / 77)})
    supplied = total(last, "sourceEnergy")
    kept = total(last, "storedEnergy") - total(first, "storedEnergy")
    assert last["time"] == 600
    assert supplied > 1e6
    assert total(last, "lossEnergy") + kept == pytest.approx(supplied, rel=1e-5)


@pytest.mark.parametrize("solver", ["native", "fmpy"])
def test_events_are_located_inside_a_step(solver):
    with pysim.Stepper(PROBE, solver=solver) as probe:
        # The ball lands after 1 s, and leaves at 1.8 m/s.
        assert probe.step(1.5)["ball.height"] == pytest.approx(1.8 * 0.5 - 0.5**2, abs=1e-6)


def test_inputs_are_held_until_they_are_given_again():
    with pysim.Stepper(PROBE, {"gear": 2}) as probe:
        first = probe.step(0.5, {"force": "3 N"})
        probe.step("500 ms", {"gear": np.int64(3), "force": 3})
        last = probe.step(0.25, {"coupled": False})
    assert (first["momentum"], last["momentum"]) == pytest.approx((3, 7.5), abs=1e-7)
    assert (last["time"], last["gear"]) == (1.25, 3)
    assert last["coupled"] is False


@pytest.mark.parametrize(
    ("duration", "inputs", "message"),
    [
        (0.1, {"gear": 2, "forse": 1.0}, "forse is not an input of Probe. Did you mean force"),
        (0.1, {"growth": 1.0}, "growth is a parameter"),
        (0.1, {"gear": 2, "force": 101.0}, "force = 101 N is outside -100 to 100"),
        (0.1, {"force": math.nan}, "not a finite number"),
        (0.1, {"force": "3 m"}, "force"),
        (0.1, {"gear": 1.5}, "whole number"),
        (0.1, {"coupled": "no"}, "True or False"),
        (0.1, [1.0], "must be a mapping"),
        (0, {"gear": 2}, "positive time"),
        (-0.1, None, "positive time"),
        (math.inf, None, "not a finite number"),
        (1e-30, None, "moves the clock on"),
    ],
)
def test_a_bad_step_is_refused_and_changes_nothing(duration, inputs, message):
    with pysim.Stepper(PROBE, {"force": 1}) as probe:
        probe.step(0.1)
        with pytest.raises(pysim.InputError, match=message):
            probe.step(duration, inputs)
        assert probe.step(0.1)["momentum"] == pytest.approx(0.2, abs=1e-9)


def test_a_state_holds_the_chosen_outputs_and_suggests_a_near_name():
    state = pysim.Stepper(PROBE, outputs=["ball.*"]).state
    assert dict(state) == {"time": 0, "ball.height": 1, "ball.speed": 0}
    assert state.get("momentum") is None
    with pytest.raises(KeyError, match=r"Did you mean ball\.height"):
        state["ball.hieght"]


def test_closing_one_stepper_leaves_another_working():
    steppers = [pysim.Stepper(PROBE, {"force": force}) for force in range(40)]
    for stepper in steppers:
        stepper.step(0.5)
    for stepper in steppers[:-1]:
        stepper.close()
    assert steppers[-1].step(0.5)["momentum"] == pytest.approx(39)
    with pytest.raises(pysim.RunError, match="closed"):
        steppers[0].step(0.5)
    with pytest.raises(pysim.RunError, match="closed"):
        steppers[0].reset()


def test_a_failed_step_raises_and_reset_starts_again():
    with pysim.Stepper(PROBE, {"assertTime": 0.25}) as probe:
        first = probe.step(0.2, {"force": 1.0})
        with pytest.raises(pysim.RunError, match=r"t = 0\.25 s: The time is up"):
            probe.step(0.2)
        with pytest.raises(pysim.RunError, match="reset"):
            probe.step(0.2)
        assert probe.reset()["force"] == 0
        assert probe.step(0.2, {"force": 1.0}) == first


def test_a_model_that_ends_its_run_ends_the_step_there():
    with pysim.Stepper(PROBE, {"timer.endTime": 0.3}) as probe:
        probe.step(0.2)
        assert not probe.ended
        assert probe.step(0.2)["time"] == pytest.approx(0.3, abs=1e-9)
        assert probe.ended
        with pytest.raises(pysim.RunError, match="ended the run"):
            probe.step(0.2)


def test_a_step_that_takes_too_long_times_out():
    with pytest.raises(pysim.RunError, match="timed out"):
        pysim.Stepper(PROBE, {"ball.restitution": 0.999}, timeout=0.01).step(1e6)


@pytest.mark.parametrize("solver", ["native", "fmpy"])
@pytest.mark.parametrize("steps_before", [0, 40])
def test_a_gear_that_the_car_lacks_is_refused_and_changes_nothing(solver, steps_before):
    with (
        pysim.Stepper("drive-manual", solver=solver) as car,
        pysim.Stepper("drive-manual", solver=solver) as twin,
    ):
        for step in range(100):
            pedals = {"gear": 1, "throttle": 0.5, "clutchPedal": max(1 - step / 30, 0.0)}
            if step == steps_before:
                before = car.state
                with pytest.raises(pysim.InputError, match="has gears -1 to 5, and was asked for gear 6"):
                    car.step(0.5, {"gear": 6, "brake": 1.0})
                assert car.state is before
            # After the refusal, a step that names no input must find the old ones.
            given = None if step == steps_before else pedals
            car.step(0.02, given), twin.step(0.02, given)
        assert twin.state["body.speed"] > 1
        assert dict(car.state) == pytest.approx(dict(twin.state), **CLOSE[solver])


CLOSE = {"native": {"rel": 1e-10, "abs": 1e-10}, "fmpy": {"rel": 1e-5, "abs": 1e-4}}


def launch_and_stop(car, steps):
    """The clutch slips and sticks, the gear changes, and the brakes stop and hold the car."""
    rows = []
    for step in steps:
        shifting, braking = 100 <= step < 125, step >= 175
        pedals = {
            "gear": 1 if step < 105 else 2,
            "throttle": 0.0 if shifting or braking else 0.5,
            "clutchPedal": 1.0 if shifting or braking else max(1 - step / 40, 0.0),
            "brake": 0.4 * braking,
        }
        rows.append(car.step(0.02, pedals if step % 5 == 0 else None))
    return rows


@pytest.mark.parametrize("solver", ["native", "fmpy"])
def test_a_restored_run_agrees_with_an_uninterrupted_one(solver):
    error = 2e-6
    with pysim.Stepper("drive-manual", solver=solver) as car:
        whole, snapshots = [], {}
        for step in range(450):
            if step in (0, 22, 83, 107, 131, 202, 441):
                snapshots[step] = car.snapshot()
            whole += launch_and_stop(car, [step])
        modes = {(each.state["clutch.stuck"], each.state["leftBrake.stuck"]) for each in snapshots.values()}
        assert modes == {(False, False), (True, False), (False, True)}
        for step, snapshot in snapshots.items():
            if step == 107:
                car.reset()
            assert car.restore(snapshot) is snapshot.state
            for again, first in zip(launch_and_stop(car, range(step, 450)), whole[step:], strict=True):
                for name in ("time", "clutch.stuck", "gearbox.stuck", "leftBrake.stuck", "gear"):
                    assert again[name] == first[name]
                for name in ("body.speed", "engine.speed", "clutch.lossEnergy"):
                    assert again[name] == pytest.approx(first[name], rel=error, abs=error)


@pytest.mark.parametrize("solver", ["native", "fmpy"])
def test_restoring_undoes_a_failure_and_an_end_and_keeps_the_sample_times(solver):
    for values in ({"assertTime": 2}, {"terminateTime": 2}):
        with pysim.Stepper(PROBE, values, solver=solver) as probe:
            probe.step(0.5, {"force": 2.0})
            snapshot = probe.snapshot()
            with suppress(pysim.RunError):
                probe.step(3, {"force": -7.0})
            probe.restore(snapshot)
            state = probe.step(1)
            assert (probe.ended, state["time"], state["ticks"]) == (False, 1.5, 3)
            assert (state["momentum"], state["ball.height"]) == pytest.approx((3, 0.65), abs=1e-6)


def test_a_snapshot_belongs_to_its_stepper():
    with pysim.Stepper(PROBE) as probe, pysim.Stepper(PROBE, {"force": 1}) as other:
        snapshot = probe.snapshot()
        for wrong in (snapshot, probe.state):
            with pytest.raises(pysim.InputError, match="on the same stepper"):
                other.restore(wrong)
    with pytest.raises(pysim.RunError, match="the stepper is closed"):
        probe.restore(snapshot)
