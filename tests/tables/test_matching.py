import pytest

import pysim
from pysim.tables import read_table, record_fields, signals

INPUTS = {"throttle": "1", "clutchPedal": "1", "brake": "1"}
OVER_TIME = {"time": "s", "value": "1"}


@pytest.fixture
def table(tmp_path):
    def read(text):
        (tmp_path / "inputs.csv").write_text(text)
        return read_table(tmp_path / "inputs.csv")

    return read


def test_inputs_are_found_by_name_and_converted(table):
    found = signals(table("t [ms],THROTTLE [%],Clutch pedal,Note\n0,50,1,go\n500,100,0,\n"), INPUTS)
    assert {name: [part.tolist() for part in signal] for name, signal in found.items()} == {
        "throttle": [[0, 0.5], [0.5, 1]],
        "clutchPedal": [[0, 0.5], [1, 0]],
    }


def test_a_misspelt_input_is_refused(table):
    with pytest.raises(pysim.InputError, match=r'"throtle" is not an input\. Did you mean throttle'):
        signals(table("Time [s],throtle,brake\n0,1,0\n"), INPUTS)


def test_a_column_of_numbers_is_not_dropped_in_silence(table):
    with pytest.warns(UserWarning, match='not used: "Gas"'):
        signals(table("Time [s],Gas,brake\n0,1,0\n"), INPUTS)


def test_time_needs_its_unit(table):
    with pytest.raises(pysim.InputError, match=r'"time" has no unit.*time \[s\]'):
        signals(table("time,brake\n0,1\n"), INPUTS)


def test_one_file_fills_each_of_a_drivers_tables(table):
    pedals = table("Time,Throttle,Brake\ns,%,1\n0,25,0\n1,0,0.5\n")
    assert record_fields(pedals, OVER_TIME, "driver.throttleTable")["value"].tolist() == [0.25, 0]
    assert record_fields(pedals, OVER_TIME, "driver.brakeTable")["value"].tolist() == [0, 0.5]


def test_the_brake_is_never_taken_for_the_throttle(table):
    with pytest.raises(pysim.InputError, match='needs a column such as "throttle"'):
        record_fields(table("Time [s],Brake\n0,1\n"), OVER_TIME, "driver.throttleTable")


def test_a_wheel_speed_is_not_taken_for_the_engine_speed(table):
    dyno = table("Roller speed [rpm],RPM,Torque [Nm]\n100,1000,50\n")
    with pytest.raises(pysim.InputError, match="the speed could be"):
        record_fields(dyno, {"speed": "rad/s", "torque": "N.m"}, "engine.torqueCurve")


def test_road_speed_is_ruled_out_by_its_unit(table):
    dyno = table("Speed [km/h],RPM,Torque [Nm]\n10,30,50\n")
    fields = record_fields(dyno, {"speed": "rad/s", "torque": "N.m"}, "engine.torqueCurve")
    assert fields["speed"] == pytest.approx([3.14159265])
