"""Convert whole columns, from units as loggers and spreadsheets spell them."""

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError
from pysim.units import conversion

# Headers come in any letter case, and no log means megaseconds by "Ms".
_ANY_CASE = {
    unit.lower(): unit
    for unit in (
        "ms",
        "min",
        "h",
        "mm",
        "cm",
        "m",
        "km",
        "ft",
        "m/s2",
        "deg/s",
        "1/m",
        "N",
        "kN",
        "W",
        "kW",
        "kJ",
    )
}
_USUAL = {"rad/s": "rpm", "m/s": "km/h", "rad": "deg"}


def is_dimensionless(unit: str) -> bool:
    return unit.lower() in ("", "1", "-", "#", "none", "ratio", "0-1", "0..1")


def usual_spelling(unit: str) -> str:
    return _USUAL.get(unit, unit)


def is_convertible(given: str, wanted: str) -> bool:
    try:
        _scale_and_offset(given, wanted, "")
    except InputError:
        return False
    return True


def convert(values: NDArray[np.float64], given: str, wanted: str, name: str) -> NDArray[np.float64]:
    scale, offset = _scale_and_offset(given, wanted, name)
    return values * scale + offset if offset else values * scale


def _scale_and_offset(given: str, wanted: str, name: str) -> tuple[float, float]:
    if given == wanted:
        return 1.0, 0.0
    return conversion("1" if is_dimensionless(given) else _ANY_CASE.get(given.lower(), given), wanted, name)
