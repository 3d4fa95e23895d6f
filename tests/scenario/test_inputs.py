"""Inputs as constants, tables and files. The rig's travel is the integral of its pedal."""

import pandas as pd
import pytest

import pysim

TIMES, PEDAL = [0, 0.5, 1], [0, 1, 1]


@pytest.mark.parametrize(
    "inputs",
    [
        {"pedal": 0.75},
        {"pedal": "75 %"},
        {"pedal": [[0, 0], [0.5, 1]]},
        {"pedal": ((0, 0), (0.5, 1), (1, 1))},
        {"pedal": (TIMES, PEDAL)},
        {"pedal": ([0, 0.5], [0, 1])},
        {"pedal": pd.Series(PEDAL, TIMES)},
        {"time": TIMES, "pedal": PEDAL},
        pd.DataFrame({"time": TIMES, "pedal": PEDAL}),
    ],
)
def test_every_form_gives_the_same_travel(final, inputs):
    assert final(inputs=inputs)["travel"] == pytest.approx(0.75, rel=1e-6)


def test_a_file_and_a_plain_value(final, tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("Time [ms],Pedal [%]\n0,0\n500,100\n")
    assert final(inputs=log)["travel"] == pytest.approx(0.75, rel=1e-6)
    assert final(inputs={"pedal": str(log)})["travel"] == pytest.approx(0.75, rel=1e-6)
    assert final({"pedal": 0.75})["travel"] == pytest.approx(0.75, rel=1e-6)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"pedl": 1}, "Did you mean pedal?"),
        ({"pedal": 75}, 'write "75 %"'),
        ({"pedal": [[0, 0], [1, 2]]}, "row 2: pedal = 2 is outside 0 to 1"),
        ({"pedal": [[1, 0], [0, 1]]}, "falls from 1 to 0"),
        ({"pedal": [0, 1]}, "needs times too"),
        ({"pedal": ((0, 0), (1, 1))}, "list of rows"),
        ({"pedal": float("nan")}, "not a finite number"),
    ],
)
def test_bad_inputs_are_refused(final, inputs, message):
    with pytest.raises(pysim.InputError) as refusal:
        final(inputs=inputs)
    assert message in str(refusal.value)


def test_an_input_given_twice_is_refused(final):
    with pytest.raises(pysim.InputError, match="both as a value and as an input"):
        final({"pedal": 1}, inputs={"pedal": 0})
