"""The differentials' options and telemetry."""

import math

import numpy as np
import pytest

import pysim
from pysim.validation.differentials import KINDS

TELEMETRY = [
    "torqueA",
    "torqueB",
    "carrierTorque",
    "correctiveTorque",
    "speedA",
    "speedB",
    "speedDifference",
    "torqueSplit",
    "lockingCapacity",
    "stuck",
    "inputPower",
    "outputPower",
]


def bench(kind, **values):
    settings = {f"differential.{name}": value for name, value in values.items()}
    frame = pysim.simulate("differential-bench", {"differential": kind, **settings}).frame
    return frame.filter(like="differential.").rename(columns=lambda name: name.partition(".")[2])


@pytest.mark.parametrize("kind", KINDS)
def test_every_type_has_all_the_telemetry(kind):
    rows = bench(kind).loc[2:]
    assert np.isfinite(rows[TELEMETRY]).all().all()
    a, b = rows["torqueA"], rows["torqueB"]
    assert np.allclose(rows["speedDifference"], rows["speedA"] - rows["speedB"])
    assert np.allclose(rows["torqueSplit"], (b - a) / (a.abs() + b.abs()))
    assert np.allclose(rows["outputPower"], a * rows["speedA"] + b * rows["speedB"])
    spinning_up = 0.02 * rows["carrierSpeed"] * 100 / 402.02 * 402.02 / 400
    assert np.allclose(rows["inputPower"] - rows["outputPower"], rows["lossPower"] + spinning_up, atol=1e-2)
    slipping = rows[rows["stuck"] == 0]
    capacity = np.minimum(1, 2 * slipping["correctiveTorque"].abs() / slipping["carrierTorque"].abs())
    assert np.allclose(slipping["lockingCapacity"], capacity)


@pytest.mark.parametrize(
    ("preset", "capacity"), [("ice-open", 0), ("ice-torsen", 0), ("ice-limited-slip", 1), ("ice-locked", 1)]
)
def test_telemetry_is_finite_at_zero_torque(preset, capacity):
    first = pysim.simulate(preset, stop_time=0.1).frame.iloc[0]
    assert (first["differential.torqueSplit"], first["differential.lockingCapacity"]) == (0, capacity)


def test_damage_scales_the_locking_factor_and_the_preload_by_their_own_factors():
    rows = bench("ClutchPack", damage=0.5, damageLockingLoss=0.6, damagePreloadLoss=0.2)
    assert np.allclose(rows["correctiveTorque"], 60 * 0.9 + 0.4 * 0.7 * rows["carrierTorque"].abs() / 2)


def test_torsen_has_its_own_ratio_on_coast():
    rows = bench("Torsen", torqueBiasRatio=4, coastBiasRatio=2)
    ratios = rows["torqueB"] / rows["torqueA"]
    assert (ratios.iloc[0], ratios.iloc[-1]) == pytest.approx((1 / 2, 4))


@pytest.mark.parametrize("angle", [0, "90 deg"])
def test_either_end_of_the_coast_angle_makes_a_one_way(angle):
    assert np.allclose(bench("Ramp", coastRampAngle=angle).loc[:9, "correctiveTorque"], 60)


def test_blend_zone_passes_smoothly_between_the_two_factors():
    rows = bench("Ramp", preloadTorque=0, blendZone=800).iloc[1:]
    torque = rows["carrierTorque"]
    factor = 2 * rows["correctiveTorque"] / torque.abs()
    coast = 0.5 / math.sqrt(3)
    assert np.allclose(factor[torque < -400], coast)
    assert np.allclose(factor[torque > 400], 0.5)
    assert np.interp(0, torque, factor) == pytest.approx((coast + 0.5) / 2, rel=1e-4)
    position = np.clip(torque / 800 + 0.5, 0, 1)
    assert np.allclose(factor, coast + (0.5 - coast) * (3 * position**2 - 2 * position**3))


def test_response_time_lags_a_rising_limit_by_that_time():
    rows = bench("Ramp", responseTime=0.3).loc[16:]
    assert np.allclose(rows["kineticLimit"], 60 + 0.25 * (rows["carrierTorque"] - 100 * 0.3), rtol=1e-6)


def test_viscous_cap_holds():
    assert bench("Viscous", torqueCap=20)["correctiveTorque"].max() == pytest.approx(20)


def test_compliant_lock_twists_by_torque_over_stiffness_and_slips_above_its_multiple():
    assert bench("CompliantLock")["twist"].iloc[-1] == pytest.approx(1000 / 10_000, rel=1e-6)
    rows = bench("CompliantLock", slipMultiple=2)
    assert rows["stuck"].loc[[3, 8, 19]].tolist() == [1, 0, 1]
    assert rows["frictionTorque"].loc[13] == pytest.approx(
        2 * (rows["carrierTorque"].loc[13] - 100 * 0.02), rel=1e-4
    )


def test_static_ratio_holds_more_than_it_carries():
    result = pysim.simulate("ice-limited-slip", {"differential.staticRatio": 1.5}, interval=1e-4, stop_time=1)
    frame = result.frame
    ratio = frame["differential.frictionTorque"] / frame["differential.kineticLimit"]
    assert ratio.max() == pytest.approx(1.5, rel=1e-3)
    assert ratio.iloc[-1] == pytest.approx(1)


def test_steering_work_is_a_source_in_the_ledger():
    result = pysim.simulate("differential-steering", {"body.curvature": 0.1}, interval=0.002)
    frame = result.frame
    power = -frame["differential.correctiveTorque"] * frame["differential.speedDifference"]
    assert result.energy["differential.sourceEnergy"].iloc[-1] == pytest.approx(
        np.trapezoid(power, frame.index), rel=1e-3
    )
    assert power.mean() > 100


def test_active_differential_follows_its_signal():
    frame = pysim.simulate("active-differential").frame
    assert np.allclose(
        frame["differential.kineticLimit"], np.interp(frame.index, [3, 5], [0, 600]), atol=1e-6
    )
    assert frame["differential.free"].loc[[2, 4]].tolist() == [1, 0]
