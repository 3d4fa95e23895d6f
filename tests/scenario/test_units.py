import math

import pint
import pytest

import pysim
from pysim.units import COMMON, convert_with_pint, from_si, to_si


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("45 deg", "rad", math.pi / 4),
        ("45°", "rad", math.pi / 4),
        ("3000 rpm", "rad/s", 100 * math.pi),
        ("3000 1/min", "rad/s", 100 * math.pi),
        ("36 KPH", "m/s", 10),
        ("60 mph", "m/s", 26.8224),
        ("200 Nm", "N.m", 200),
        ("100 lb-ft", "N.m", 135.58179483314),
        ("1 kg·m²", "kg.m2", 1),
        ("2 N.m/deg", "N.m/rad", 360 / math.pi),
        ("20 degC", "K", 293.15),
        ("212 °F", "K", 373.15),
        ("−40 %", "1", -0.4),
        ("1e3", "kg", 1000),
    ],
)
def test_text_is_converted(text, unit, expected):
    assert to_si(text, unit) == pytest.approx(expected, rel=1e-12)


def test_a_pint_quantity_is_converted():
    assert to_si(pint.Quantity(30, "cm"), "m") == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("text", "unit"),
    [("50 Hz", "rad/s"), ("45 deg", "1"), ("1 kg", "m"), ("1 blip", "m"), ("2 m**9**9", "m"), ("", "m")],
)
def test_a_unit_that_does_not_fit_is_refused(text, unit):
    with pytest.raises(pysim.InputError):
        to_si(text, unit)


@pytest.mark.parametrize(("pair", "scale"), COMMON.items())
def test_the_shortcuts_agree_with_pint(pair, scale):
    assert convert_with_pint(*pair) == pytest.approx((scale, 0), rel=1e-14)


def test_display_units_convert_back():
    assert from_si(293.15, "K", "degC") == pytest.approx(20)
    assert from_si(math.pi, "rad/s", "rev/min") == pytest.approx(30)
