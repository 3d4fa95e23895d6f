"""Convert whole columns, from units as loggers and spreadsheets spell them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError
from pysim.units import COMMON, conversion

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
# What a logged channel may become. The order settles "g", "C" and "Nm".
_SI_UNITS = "s m/s rad/s m/s2 rad m N.m N W Pa K 1 kg V A Hz rad/s2 kg/s m3/s 1/m 1/s".split()  # noqa: SIM905


@lru_cache(maxsize=1024)
def si_unit(given: str) -> str:
    """Return the SI unit of a channel, or nothing if its unit is unknown."""
    if not given or given in _SI_UNITS:
        return given
    # The common ones go first, since they need no Pint.
    likely = [wanted for source, wanted in COMMON if source == given] + ["J"] * given.endswith(("J", "Wh"))
    return next((unit for unit in (*likely, *_SI_UNITS) if is_convertible(given, unit)), "")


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
