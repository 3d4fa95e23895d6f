"""A family of random cars is one compiled structure, and the ranges from which its numbers are drawn."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from pysim.scenario.settings import Setting
from pysim.simulation.preparing import Scenario

Values = dict[str, Any]


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    geometric: bool = False
    # Otherwise half of the draws keep the usual value, so that ordinary cars with few extremes come too.
    always: bool = False
    # The value at which an option is off. Such a number is always drawn, but only where it is on.
    off: float | None = None


class Dice:
    """The random numbers of one draw. Each name has its own, so a new parameter changes no other value."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def __call__(self, name: str) -> random.Random:
        return random.Random(f"{self._seed} {name}")

    def pick(self, name: str, low: float, high: float, geometric: bool = False) -> float:
        # Faults gather at the ends of a range, so a fifth of all values lie there.
        share = min(1.0, max(0.0, self(name).uniform(-0.125, 1.125)))
        return min(high, low * (high / low) ** share if geometric else low + (high - low) * share)

    def chance(self, name: str, share: float) -> bool:
        return self(f"whether {name}").random() < share


@dataclass(frozen=True, eq=False)
class Family:
    preset: str
    # Classes and switches. A number here only switches its option on, and is then drawn.
    structure: Mapping[str, Any]
    # By a pattern of the name, of which the first to match counts. Every enumeration is drawn too.
    ranges: Mapping[str, Range]
    # Adds tables and values that depend on others. It gets the drawn values, the dice and the settings.
    finish: Callable[[Values, Dice, Mapping[str, Setting]], None] = lambda values, dice, settings: None
    # The parameters that change sign in a mirror, as patterns. With None, the family is not mirrored.
    handed: tuple[str, ...] | None = ("*.curvature", "*.steering")
    # Words of the errors with which the model rightly ends a run of a car that cannot be.
    refusals: tuple[str, ...] = ()
    # Choices of an enumeration that these cars cannot take.
    shunned: tuple[str, ...] = ("Both",)
    options: Mapping[str, Any] = field(default_factory=lambda: {"stop_time": 4.0, "interval": 0.05})
    # How many of its draws the tests run. Each family that they run costs them a compile.
    tested: int = 25

    @cached_property
    def scenario(self) -> Scenario:
        return Scenario(self.preset, self.structure, outputs="*.speed", **self.options)

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return {name: each for name, each in self.scenario.settings().items() if not each.disabled}

    def range_of(self, name: str) -> Range | None:
        return next((each for pattern, each in self.ranges.items() if fnmatchcase(name, pattern)), None)

    def draw(self, dice: Dice) -> Values:
        values: Values = {}
        for name, setting in self.settings.items():
            span = self.range_of(name)
            if setting.kind == "enumeration" and not setting.structural:
                values[name] = dice(name).choice(
                    [each for each in setting.choices if each not in self.shunned]
                )
            elif span and setting.kind in ("number", "integer") and setting.value != span.off:
                value = dice.pick(name, span.low, span.high, span.geometric)
                if span.always or span.off is not None or dice.chance(name, 0.5):
                    values[name] = round(value) if setting.kind == "integer" else value
        self.finish(values, dice, self.settings)
        return values

    def mirrored(self, values: Values) -> Values:
        usual = {name: each.value for name, each in self.settings.items() if each.kind == "number"}
        differing = {
            name: value for name, value in usual.items() if usual.get(mirrored_name(name), value) != value
        }
        mirror = {mirrored_name(name): value for name, value in (differing | values).items()}
        for name, value in (usual | values).items():
            if value and any(fnmatchcase(name, pattern) for pattern in self.handed or ()):
                mirror[mirrored_name(name)] = -value
            elif name.endswith(".nominalSplit") and not name.startswith("centre"):
                mirror[name] = 1 - value
        return mirror


def mirrored_name(name: str) -> str:
    for one, other in (("left", "right"), ("Left", "Right"), ("right", "left"), ("Right", "Left")):
        if one in name:
            return name.replace(one, other)
    return name


def even(ranges: Mapping[str, tuple[float, float]], **options: Any) -> dict[str, Range]:
    """Return ranges by the ends of names, which may hold wildcards."""
    return {f"*{name}": Range(*ends, **options) for name, ends in ranges.items()}


def geometric(ranges: Mapping[str, tuple[float, float]], **options: Any) -> dict[str, Range]:
    return even(ranges, geometric=True, **options)
