"""What may be varied: ranges of numbers, and lists of choices."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from pysim.errors import InputError
from pysim.sweeping.cases import Axis, Cases, listed

# Finer than any setting can be made, and coarse enough for a repeated point to be known again.
_DIGITS = 6


class Point(NamedTuple):
    # Which of its choices each list takes, and how far each range is from its low end to its high end.
    picks: tuple[int, ...]
    fractions: tuple[float, ...]

    def moved(self, places: Sequence[int], fractions: Sequence[float]) -> "Point":
        """Return the point with these ranges changed. A fraction beyond an end is taken as that end."""
        new = list(self.fractions)
        for place, fraction in zip(places, fractions, strict=True):
            new[place] = round(min(max(float(fraction), 0.0), 1.0), _DIGITS)
        return self._replace(fractions=tuple(new))


class Space:
    def __init__(self, given: Any) -> None:
        if not isinstance(given, Mapping) or not given or not all(isinstance(name, str) for name in given):
            raise InputError(
                'Give what may be varied, such as {"differential.preloadTorque": (0, 150)} for a range, '
                f'or {{"differential": ["Open", "Torsen"]}} for choices, not {given!r:.60}.'
            )
        self.names = [name.strip() for name in given]
        self.ranges: dict[str, list[Any]] = {}
        self.lists: dict[str, list[Any]] = {}
        for name, values in zip(self.names, given.values(), strict=True):
            if isinstance(values, tuple) and len(values) != 2:
                raise InputError(
                    f"{name}: a range is (low, high). To choose from {values!r}, make it a list."
                )
            (self.ranges if isinstance(values, tuple) else self.lists)[name] = listed(name, values)

    @property
    def combinations(self) -> int:
        return math.prod(map(len, self.lists.values()))

    def centres(self) -> list[Point]:
        """Return a point for each combination of choices."""
        picks = itertools.product(*(range(len(choices)) for choices in self.lists.values()))
        return [Point(each, (0.5,) * len(self.ranges)) for each in picks]

    def cases(self, points: Sequence[Point]) -> Cases:
        axes = {
            name: Axis(name, choices, np.array([point.picks[place] for point in points]))
            for place, (name, choices) in enumerate(self.lists.items())
        }
        for place, (name, ends) in enumerate(self.ranges.items()):
            fractions = np.array([point.fractions[place] for point in points])
            axes[name] = Axis(name, ends, np.zeros(len(points), np.int64), fractions)
        return Cases([axes[name] for name in self.names], len(points), lenient=True)
