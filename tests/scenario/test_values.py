"""Values of every kind reach the model, and a bad one is refused with its reason."""

import math

import numpy as np
import pandas as pd
import pytest

import pysim
from pysim.simulation.preparing import Scenario, prepare


def test_numbers_need_no_compile(rig, final):
    values = {
        "mass": 7,
        "ramp": "30 deg",
        "faces": 4,
        "mirrored": "true",
        "surface": "wet asphalt",
        "ratios": "5, 4, 3",
    }
    assert prepare(rig, values).model is prepare(rig).model
    expected = {
        "mass": 7,
        "ramp": math.pi / 6,
        "load": 70,
        "faces": 4,
        "sign": -1,
        "surface": 2,
        "ratios": 12,
    }
    assert final(values)[list(expected)].to_dict() == pytest.approx(expected)


@pytest.mark.parametrize("given", ["0.25 t", " 250 ", np.float32(250), np.int64(250), np.array(250.0)])
def test_a_number_may_come_in_any_form(final, given):
    assert final({"mass": given})["mass"] == 250


def test_a_bound_parameter_compiles_once_for_all_its_values(rig, final):
    assert [final({"load": load, "mass": 3})["load"] for load in (7, 8)] == [7, 8]
    assert prepare(rig, {"load": 7}).model is prepare(rig, {"load": 8}).model


def test_structural_parameters_are_compiled_in(final):
    result = final({"threshold": 6, "copies": 3, "withSpare": True, "spare.gain": 9})
    assert (result["threshold"], result["count"], result["spare.y"]) == (6, 3, 9)


def test_an_option_that_is_off_at_zero_compiles_twice_at_most(rig, final):
    assert final({"lag": 0})["response"] == 1
    for lag in (0.5, 2):
        assert final({"lag": lag, "target": 3})["response"] == pytest.approx(
            3 * (1 - math.exp(-1 / lag)), rel=1e-6
        )
    assert prepare(rig, {"lag": 0}).model is prepare(rig).model
    assert prepare(rig, {"lag": 0.5}).model is prepare(rig, {"lag": 2}).model


def test_vectors_and_tables_may_change_length(rig, final, tmp_path):
    (tmp_path / "curve.csv").write_text("Torque [N.m];Speed [rad/s]\n4;1\n5;2\n6;3\n")
    columns = {"speed": [1, 2, 3], "torque": [4, 5, 6]}
    forms = [[[1, 4], [2, 5], [3, 6]], columns, pd.DataFrame(columns), tmp_path / "curve.csv"]
    for curve in forms:
        result = final({"curve": curve, "ratios": [1, 2]})
        assert (result["curve"], result["ratios"]) == (32, 3)
    other = {"curve.speed": [0, 1, 9], "curve.torque": [0, 0, 1], "ratios": (4, 5)}
    assert prepare(rig, other).model is prepare(rig, {"curve": columns, "ratios": [1, 2]}).model


def test_one_element_leaves_the_others(final):
    assert final({"ratios[2]": 20})["ratios"] == 24


def test_a_full_name_wins_over_a_wildcard_and_a_later_layer_over_both(final):
    result = final([{"right.gain": 7, "*.gain": 5}])
    assert (result["left.y"], result["right.y"]) == (5 + 20 + 4, 7)
    assert final([{"right.gain": 7}, {"*t.gain": 5}])["right.y"] == 5


def test_the_end_of_a_range_is_inside_it(final):
    assert final({"ramp": "89 deg"})["ramp"] == pytest.approx(math.radians(89), rel=1e-15)
    assert final({"ramp": math.nextafter(math.radians(1), 0)})["ramp"] == pytest.approx(math.radians(1))


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"masss": 1}, "masss is not a parameter of Rig. Did you mean mass?"),
        ({"gain": 1}, "Did you mean left.gain or right.gain"),
        ({"*.grip": 1}, "matches no parameter"),
        ({"travel": 1}, "travel is a result of Rig, not a parameter"),
        ({"half": 1}, "half is worked out from other values, so it cannot be set. Set mass."),
        ({"lagged": True}, "Set lag."),
        ({"target": 2}, "target has no effect in Rig, because it acts only if lag > 0"),
        ({"spare.gain": 2}, "has no spare"),
        ({"ramp": 45}, 'ramp = 45 rad is outside 1 to 89 deg. For degrees, write "45 deg".'),
        ({"ramp": "90 deg"}, "ramp = 90 deg is outside 1 to 89 deg."),
        ({"share": 40}, 'write "40 %"'),
        ({"mass": 0}, "it must be at least 1 kg"),
        ({"mass": 600}, "load = 6000 is out of range: it must be at most 5000. It follows from mass"),
        ({"mass": math.nan}, "not a finite number"),
        ({"mass": "inf"}, "not a finite number"),
        ({"mass": None}, "must be a number"),
        ({"mass": True}, "not a number"),
        ({"mass": [1, 2]}, "must be a number"),
        ({"mass": "3 m"}, "m cannot be converted to kg"),
        ({"mass": "1,5"}, "has a comma"),
        ({"faces": 1.5}, "whole number"),
        ({"mirrored": "maybe"}, "true or false"),
        ({"surface": "Icy"}, "not one of Dry, WetAsphalt, Ice. Did you mean Ice?"),
        ({"ratios": []}, "no values"),
        ({"ratios": [1, math.nan]}, "not a finite number"),
        ({"ratios": "3,5; 2,1"}, "decimal commas"),
        ({"ratios[4]": 1}, "from 1 to ratios[3]"),
        ({"ratios[0]": 1}, "does not exist"),
        ({"curve.speed": [1, 2, 3]}, "differ in length"),
        ({"curve": [1, 2]}, "list of rows, each [speed, torque]"),
        ({3: 1}, "named by text"),
        (3, "must be a mapping"),
    ],
)
def test_bad_values_are_refused(rig, values, message):
    with pytest.raises(pysim.InputError) as refusal:
        prepare(rig, values)
    assert message in str(refusal.value)


@pytest.mark.parametrize("name", ["mass", "threshold", "left", "surface", "ratios", "mass = 2, share"])
def test_text_never_becomes_modelica(rig, name):
    with pytest.raises(pysim.InputError) as refusal:
        prepare(rig, {name: "2 * share"})
    assert "does not compile" not in str(refusal.value)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"stop_time": 0}, "stop_time = 0 is outside"),
        ({"stop_time": "2 kg"}, "cannot be converted"),
        ({"interval": -1}, "interval = -1 is outside"),
        ({"tolerance": math.nan}, "not a finite number"),
        ({"stop_time": 1e6, "interval": 1e-6}, "Use a longer interval"),
        ({"outputs": ["travle"]}, "Did you mean travel?"),
        ({"outputs": ["*.speeed"]}, "matches no variable"),
        ({"outputs": [3]}, "named by text"),
    ],
)
def test_bad_run_settings_are_refused(rig, setting, message):
    with pytest.raises(pysim.InputError) as refusal:
        prepare(rig, **setting)
    assert message in str(refusal.value)


def test_times_come_from_the_model_unless_given(rig):
    plan = prepare(rig, stop_time="2 min")
    assert (plan.stop_time, plan.interval) == (120, 0.25)


def test_outputs_take_wildcards_and_reach_protected_variables_only_by_name(rig):
    assert set(prepare(rig, outputs=["*.y", "left.y"]).outputs) == {"left.y", "right.y"}
    assert "repeated[1]" not in prepare(rig, outputs="*").outputs
    assert prepare(rig, outputs="repeated").outputs == ("repeated[1]",)


def test_settings_describe_what_can_be_set(rig):
    settings = Scenario(rig, {"mass": 3}).settings()
    assert (settings["load"].value, settings["load"].follows) == (30, "10 * mass")
    assert (settings["ramp"].display_unit, settings["ramp"].maximum) == (
        "deg",
        pytest.approx(math.radians(89)),
    )
    assert set(settings["left"].choices) == {"Plain", "Offset", "Scaled"}
    assert settings["curve"].value == {"speed": [0, 100], "torque": [10, 20]}
    assert settings["threshold"].structural and settings["target"].disabled
    assert not {"half", "lagged", "spare.gain"} & settings.keys()
    assert pysim.info(rig).loc["mass", ["value", "unit", "minimum"]].tolist() == [100, "kg", 1]


def test_build_returns_an_fmu_that_starts_with_the_values(rig, final):
    assert pysim.build(rig) == prepare(rig).model.fmu
    assert final(scenario=pysim.build(rig, {"mass": 7}))["load"] == 70
