"""The lap: its track, its driver, and the time that they give."""

import math
import re
from pathlib import Path

import numpy as np
import pytest

import pysim
from pysim.simulation.preparing import prepare
from pysim.validation.laps import point_mass_time

EXAMPLES = Path(__file__).parents[2] / "examples"
CARS = [EXAMPLES / f"{name}.toml" for name in ("formula-student", "front-drive", "all-wheel-drive")]
AUTOCROSS = {"circuit": EXAMPLES / "autocross.csv"}
each_car = pytest.mark.parametrize("car", CARS, ids=lambda car: car.stem)


def ring(radius, points=40, width=4):
    angles = np.linspace(0, 2 * math.pi, points, endpoint=False)
    return np.column_stack([radius * np.sin(angles), -radius * np.cos(angles), *np.full((2, points), width)])


def on(rows, values=None, **options):
    return pysim.simulate("lap", {"circuit": np.asarray(rows).tolist(), **(values or {})}, **options)


@pytest.fixture(scope="module")
def lap():
    return pysim.simulate("lap")


@pytest.fixture(scope="module")
def autocross():
    return np.loadtxt(AUTOCROSS["circuit"], delimiter=",", skiprows=1)


@each_car
def test_lap_is_slower_than_a_point_mass_but_within_a_tenth(car):
    result = pysim.simulate("lap", car)
    assert 1 < result.summary["lapTime"] / point_mass_time(result) < 1.1
    assert result.frame["line.offset"].abs().max() < 0.5
    assert result.cautions == []


@each_car
def test_so_is_a_lap_of_a_real_track(car, outside_data):
    result = pysim.simulate("lap", [car, {"circuit": outside_data / "tracks" / "Norisring.csv"}])
    assert result.parameters["line.length"] == pytest.approx(2296, rel=2e-3)
    assert 1 < result.summary["lapTime"] / point_mass_time(result) < 1.1


@pytest.mark.parametrize("share", [0.5, 0.9])
def test_on_a_ring_the_driver_uses_the_share_of_grip_that_is_set(share):
    # With no drag and no loss of grip under load, only the tyres' own scrub is left to drive against.
    plain = {"body.dragArea": 0, "*Wheel.loadSensitivity": 0, "*Wheel.slipScale": 0.01}
    open_differential = {"differential.preloadTorque": 0, "differential.lockingFactor": 0}
    result = on(ring(50), {**plain, **open_differential, "driver.gripShare": share, "body.startSpeed": 15})
    assert result.summary["lapTime"] == pytest.approx(2 * math.pi * math.sqrt(50 / (share * 9.81)), rel=0.01)
    assert result.frame[["frontGrip.used", "rearGrip.used"]].iloc[-1].max() == pytest.approx(share, abs=0.01)
    assert point_mass_time(result) == pytest.approx(2 * math.pi * math.sqrt(50 / 9.81), rel=0.005)


def test_line_of_a_ring_has_its_length_and_keeps_its_edges():
    result = on(ring(20), stop_time=1)
    inwards = 2**2 / (2 * 20)
    assert result.parameters["line.length"] == pytest.approx(2 * math.pi * (20 - inwards), rel=1e-3)
    assert result.final["line.curvature"] == pytest.approx(1 / (20 - inwards), rel=2e-3)
    assert result.final["line.leftWidth"] == pytest.approx(4 - inwards, abs=0.005)
    assert result.final["line.rightWidth"] == pytest.approx(4 + inwards, abs=0.005)


def test_time_does_not_depend_on_the_start_line_the_run_up_or_a_mirror(autocross):
    expected = on(autocross).summary["lapTime"]
    moved = np.roll(autocross, 20, axis=0) + np.array([5e5, 5e6, 0, 0])
    assert on(moved).summary["lapTime"] == pytest.approx(expected, rel=2e-3)
    assert on(autocross, {"body.startSpeed": 9}).summary["lapTime"] == pytest.approx(expected, rel=2e-4)
    assert on(autocross * [1, -1, 1, 1]).summary["lapTime"] == pytest.approx(expected, rel=1e-4)
    repeated = np.vstack([autocross[:5], autocross[4:], autocross[:1]])
    assert on(repeated).summary["lapTime"] == expected


def test_preload_has_a_best_value_on_a_tight_track_and_no_steps():
    times = np.array(
        [
            pysim.simulate("lap", [CARS[0], {**AUTOCROSS, "differential.preloadTorque": preload}]).summary[
                "lapTime"
            ]
            for preload in range(0, 101, 10)
        ]
    )
    best = times.argmin()
    assert 0 < best < len(times) - 1
    assert (np.diff(times[: best + 1]) < 0).all() and (np.diff(times[best:]) > 0).all()


def test_driver_shifts_both_ways_and_never_over_revs(lap):
    assert set(lap.frame["driver.gearCommand"].diff().dropna()) == {-1, 0, 1}
    assert lap.frame["engine.speed"].max() < lap.parameters["engine.limitSpeed"]


def test_figures_leave_out_the_run_up(lap):
    frame, start = lap.frame, lap.final["lapTimer.startTime"]
    assert np.interp(start, frame.index, frame["line.distance"]) == pytest.approx(0, abs=0.01)
    assert lap.final["line.distance"] == pytest.approx(lap.parameters["line.length"])
    assert lap.summary["lapTime"] == pytest.approx(frame.index[-1] - start)
    timed = frame.loc[start:]
    heat = np.trapezoid(timed["differential.lossPower"], timed.index)
    assert lap.summary["differential.lapHeat"] == pytest.approx(heat, rel=0.02)
    assert lap.summary["differential.heat"] > 1.05 * heat
    assert lap.summary["peakSideslip"] == pytest.approx(timed["body.sideslip"].abs().max(), rel=0.01)


def test_each_differential_has_its_heat():
    summary = pysim.simulate("lap", CARS[2]).summary
    assert summary["frontDifferential.lapHeat"] == 0
    assert summary["centreDifferential.lapHeat"] > 0 and summary["rearDifferential.lapHeat"] > 0


@pytest.mark.parametrize(
    ("values", "options", "words"),
    [
        (
            {"front*Wheel.roadGrip": [[200, 1], [201, 0.2]]},
            {},
            r"left the track on the right 1[0-4]\d m into the lap .* front tyres",
        ),
        ({"rear*Wheel.roadGrip": [[240, 1], [241, 0.1]]}, {}, r"(spun|left the track).* rear tyres"),
        ({"steering.fullLock": "4 deg"}, {}, r"before the start line .*steering.fullLock"),
        ({"clutch.springForce": 0, "body.rollingResistance": 0.1}, {}, r"stopped \d+ m before the start"),
        ({}, {"stop_time": 20}, "ended after 20 s .* Raise the stop time"),
    ],
)
def test_car_that_does_not_finish_gets_no_time_and_a_reason(values, options, words):
    result = pysim.simulate("lap", values, **options)
    assert result.summary[["lapTime", "peakSideslip", "differential.lapHeat"]].isna().all()
    (reason,) = (each for each in result.cautions if each.startswith("There is no lap time"))
    assert re.search(words, reason)


def test_lap_that_says_little_about_the_car_gets_a_caution(autocross):
    short_geared = pysim.simulate(
        "lap", {"differential.ratio": 10, "gearbox.ratios": [2.5, 2.2, 2, 1.8, 1.7]}
    )
    assert "less than half of its best power" in " ".join(short_geared.cautions)
    wide = on(autocross + np.array([0, 0, 5, 5]), {"steering.fullLock": "17 deg"})
    assert "m off its line" in " ".join(wide.cautions)


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("# x_m,y_m,w_tr_right_m,w_tr_left_m", "{0},{1},2,3"),
        ("Left width (cm);Right width (cm);Y (m);X (m)", "300;200;{1};{0}"),
        ("s [m],East [m],North [m],right [m],left [m]", "0,{0},{1},2,3"),
    ],
)
def test_track_is_read_by_its_headings_with_no_compile(heading, row, tmp_path):
    points = ring(30).round(2)
    file = tmp_path / "track.csv"
    file.write_text("\n".join([heading, *(row.format(*point) for point in points)]))
    assert prepare("lap", {"circuit": file}).model is prepare("lap").model
    given = pysim.simulate("lap", {"circuit": file}, stop_time=0.1).parameters
    found = [given[f"circuit.{name}[8]"] for name in ("x", "y", "rightWidth", "leftWidth")]
    assert found == pytest.approx([*points[7, :2], 2, 3])


def test_whole_width_is_shared_and_edges_are_not_taken_for_widths(tmp_path):
    file = tmp_path / "track.csv"
    file.write_text("x [m],y [m],Track width [m]\n" + "".join(f"{x},{y},7\n" for x, y, *_ in ring(30)))
    assert pysim.simulate("lap", {"circuit": file}, stop_time=0.1).parameters["circuit.leftWidth[1]"] == 3.5
    file.write_text("x_left_m,y_left_m,x_right_m,y_right_m\n0,1,0,2\n5,1,5,2\n")
    with pytest.raises(pysim.InputError, match="needs the columns"):
        pysim.simulate("lap", {"circuit": file})


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (ring(30)[:25], "not closed"),
        (ring(0.002), "metres, not degrees"),
        (ring(0.5), "m long"),
        (ring(30, width=-1), "out of range"),
        (ring(30, width=0), "start off the track"),
        (ring(30)[np.r_[0:10, 14, 11:14, 10, 15:40]], "turns back on itself"),
    ],
)
def test_track_that_cannot_be_lapped_is_refused(rows, words):
    with pytest.raises(pysim.InputError, match=words):
        on(rows)
