"""What a search found, and what its user should know before acting on it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pysim.optimising.aims import Aim, Limit, Quantity, Units, quantities_of
from pysim.optimising.flatness import Margin, Profile
from pysim.optimising.space import Space
from pysim.optimising.trials import Trial


@dataclass(frozen=True)
class Findings:
    space: Space
    aims: tuple[Aim, ...]
    limits: tuple[Limit, ...]
    margin: Margin
    # Of the varied names and of the figures.
    units: dict[str, Units]
    trials: list[Trial]
    best: Trial
    profiles: dict[str, Profile]
    curve: list[Trial]
    # The ends of ranges that are also the model's own, as names and fractions.
    own_ends: set[tuple[str, float]] = field(default_factory=set)
    is_interrupted: bool = False

    @property
    def quantities(self) -> list[Quantity]:
        return quantities_of(self.aims, self.limits)

    def change_along(self, name: str) -> float:
        """Return how much the first aim changes over a whole range."""
        values = [self.aims[0].cost(each.figures) for each in self.profiles[name].trials if each.is_sound]
        return max(values) - min(values) if values else math.nan

    def cautions(self) -> Iterator[str]:
        aim = self.aims[0]
        for name, fraction in zip(self.space.ranges, self.best.point.fractions, strict=True):
            if not (profile := self.profiles.get(name)):
                continue
            shown = self.units[name].shown
            if profile.low is profile.trials[0] and profile.high is profile.trials[-1]:
                if len(profile.trials) > 1:
                    yield (
                        f"{name} hardly matters: over its whole range, {aim.quantity.text} changes by "
                        f"{aim.quantity.shown(self.change_along(name))}."
                    )
            elif fraction in (0, 1) and (name, fraction) not in self.own_ends:
                yield (
                    f"{name} is at the {'top' if fraction else 'bottom'} of its range, "
                    f"{shown(self.best.values[name])}, so a better value may lie beyond it."
                )
        for name, choices in self.space.lists.items():
            if len(choices) == 2 and isinstance(self.best.values.get(name), float):
                yield (
                    f"Only the two values {choices[0]} and {choices[1]} of {name} were tried. For the range "
                    "between them, give a tuple (low, high), or LOW:HIGH on the command line."
                )
        if unsound := [each for each in self.trials if not each.is_sound]:
            yield (
                f"{len(unsound):,} of {len(self.trials):,} trials could not win. The first has the status "
                f'"{unsound[0].status}": {" ".join([unsound[0].reason, *unsound[0].cautions[:1]])}'
            )
        yield from (f"In the best trial: {text}" for text in self.best.cautions)
