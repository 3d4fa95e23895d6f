"""Names and units as the page spells them."""

import re
from functools import lru_cache
from typing import NamedTuple

from pysim.scenario.values import displayed

_UNITS = {"1": "", "degC": "°C", "deg": "°"}


class Caption(NamedTuple):
    title: str
    sentence: str = ""


class Scale(NamedTuple):
    """From SI to the unit that engineers use."""

    factor: float
    offset: float
    unit: str


def caption_of(name: str, description: str) -> Caption:
    """Split a description of the form "Title: what to watch"."""
    title, colon, sentence = description.partition(": ")
    if not (colon and sentence):
        title, sentence = name.replace("-", " ").capitalize() if description else name, description
    sentence = sentence[:1].upper() + sentence[1:]
    return Caption(title, f"{sentence}." if sentence[-1:].isalnum() else sentence)


def spoken(name: str) -> str:
    """Return "Front left wheel" for frontLeftWheel."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])|[._]", " ", name).capitalize() or "Model"


def unit_text(unit: str) -> str:
    return _UNITS.get(unit, unit.translate(str.maketrans(".23", "·²³")))


@lru_cache(maxsize=256)
def scale_of(unit: str, display_unit: str) -> Scale:
    (zero, shown), (one, _) = (displayed(value, unit, display_unit) for value in (0.0, 1.0))
    return Scale(one - zero, zero, shown)
