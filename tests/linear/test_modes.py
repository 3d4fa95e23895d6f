"""Modes and matrices, against closed forms."""

import json
import math
from pathlib import Path

import control
import numpy as np
import pytest

import pysim

CHAINS = Path(__file__).with_name("Chains.mo")
COASTING = {"clutchPedal": 1, "body.dragArea": 0, "body.startSpeed": 30}


def two_inertias(first, second):
    reduced = first * second / (first + second)
    return [math.sqrt(1000 / reduced) / math.tau, 2 / (2 * math.sqrt(1000 * reduced))]


@pytest.mark.parametrize(
    ("at", "second"),
    [pytest.param(0.5, 2, id="free"), pytest.param(1.01, 2, id="slipping"), pytest.param(8, 5, id="stuck")],
)
@pytest.mark.parametrize("solver", ["native", "fmpy"])
def test_two_inertias_take_on_a_third_only_while_its_clutch_sticks(at, second, solver):
    modes = pysim.modes(CHAINS, model="Clutched", at=at, solver=solver)
    assert modes[["frequency", "damping"]].to_numpy().tolist() == [
        pytest.approx(two_inertias(1, second), rel=1e-6)
    ]
    assert ("third" in modes["parts"][0]) == (second == 5)


def test_three_inertias_have_two_modes_with_their_own_parts():
    first, middle, last, soft, stiff = 1, 2, 0.1, 1000, 50000
    total = soft * (1 / first + 1 / middle) + stiff * (1 / middle + 1 / last)
    product = soft * stiff * (first + middle + last) / (first * middle * last)
    squares = sorted(np.roots([1, -total, product]))
    modes = pysim.modes(CHAINS, model="Three")
    assert modes["frequency"].tolist() == pytest.approx(np.sqrt(squares) / math.tau, rel=1e-6)
    assert modes["damping"].abs().max() < 1e-9
    assert modes["parts"].tolist() == ["soft, first, middle", "stiff, last"]


def bicycle(speed):
    """Return the single-track model's A and B, for side speed and yaw rate."""
    front, rear, mass, inertia, ahead, behind = 54_711, 84_307, 1400, 2200, 0.55 * 2.6, 0.45 * 2.6
    coupling = behind * rear - ahead * front
    a = [
        [-(front + rear) / mass, coupling / mass - speed**2],
        [coupling / inertia, -(ahead**2 * front + behind**2 * rear) / inertia],
    ]
    return np.array(a) / speed, np.array([[front / mass], [ahead * front / inertia]])


def test_yaw_mode_of_the_steered_car_is_the_bicycles():
    # Yawing speeds up the outer wheels and slows the inner, which the bicycle leaves out.
    modes = pysim.modes("steer", COASTING | {"*Wheel.inertia": 0.01}, at=1)
    root = np.linalg.eigvals(bicycle(30)[0])[0]
    assert modes.iloc[0].tolist() == [
        pytest.approx(abs(root) / math.tau, rel=1e-3),
        pytest.approx(-root.real / abs(root), rel=1e-3),
        "body",
    ]


def test_matrices_go_into_python_control():
    linear = pysim.linearise("steer", COASTING | {"*Wheel.inertia": 0.01}, at=1, outputs="body.yawRate")
    assert linear.outputs == ["body.yawRate"] and "body.lossEnergy" not in linear.states
    ours = control.ss(*linear)[0, linear.inputs.index("steeringAngle")]
    theirs = control.ss(*bicycle(30), [[0, 1]], 0)
    for frequency in (0.1, 3, 20):
        assert ours(1j * frequency) == pytest.approx(theirs(1j * frequency), rel=1e-3)


def test_closed_throttle_has_the_whole_gain_of_opening_it():
    linear = pysim.linearise("steer", {"clutchPedal": 1}, at=1, outputs="engine.torque")
    assert linear.D[0, linear.inputs.index("throttle")] == pytest.approx(200 * (1 - 300 / 600), rel=1e-6)


def test_output_that_no_state_depends_on_has_its_slope():
    linear = pysim.linearise("steer", COASTING, at=1, outputs="body.sideslip")
    assert linear.C[0, linear.states.index("body.sideSpeed")] == pytest.approx(1 / 30, rel=1e-6)


def test_model_with_no_library_parts_and_a_mode_that_grows():
    linear = pysim.linearise(CHAINS, model="Plain", at=0.3, outputs="pull")
    assert (linear.states, linear.inputs) == (["position", "speed"], ["force"])
    for found, expected in zip(linear, ([[0, 1], [-100, 2]], [[0], [1]], [[-100, 0]], [[1]]), strict=True):
        assert found == pytest.approx(np.array(expected), rel=1e-6)
    assert pysim.modes(CHAINS, model="Plain").iloc[0].tolist() == [
        pytest.approx(10 / math.tau),
        pytest.approx(-0.1),
        "position, speed",
    ]


def test_shuffle_mode_is_the_one_that_the_run_shows(pysim_command):
    reply = pysim_command("modes", "tip-in", "--at", "2 s", "--json")
    shuffle = json.loads(reply.stdout)["modes"][0]
    damped = shuffle["frequency"] * math.sqrt(1 - shuffle["damping"] ** 2)
    assert damped == pytest.approx(pysim.simulate("tip-in").summary["shuffleFrequency"], rel=0.02)
    assert {"engine", "leftShaft", "rightShaft"} <= set(shuffle["parts"].split(", "))


@pytest.mark.parametrize(("at", "words"), [(-1, "before"), (20, "ends its run at"), ("soon", "not a finite")])
def test_instant_outside_the_run_is_refused(at, words):
    with pytest.raises(pysim.InputError, match=words):
        pysim.modes("acceleration", at=at)
