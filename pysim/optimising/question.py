"""Check what the user asks for, and compile the models, before the first trial."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pysim.errors import InputError
from pysim.optimising.aims import Aim, Units, read_comparisons, read_terms, texts_of
from pysim.optimising.manoeuvres import Figures, Manoeuvre
from pysim.optimising.space import Space
from pysim.scenario.names import matching
from pysim.simulation.preparing import Scenario
from pysim.sweeping.cases import Cases
from pysim.sweeping.sweep import Sweep


class Question:
    def __init__(
        self,
        scenarios: Sequence[Scenario],
        space: Space,
        wishes: tuple[Any, Any, Any],
        sweep: Callable[[Scenario, Cases], Sweep],
    ) -> None:
        """`wishes` are the arguments minimise, maximise and subject_to."""
        least, most, limits = map(texts_of, wishes, ("minimise", "maximise", "subject_to"))
        _check_texts(least + most, limits)
        names = [each.name for each in scenarios]
        if not names or len(set(names)) < len(names):
            raise InputError(f"Give one or more manoeuvres, each with a name of its own, not {names}.")
        self.space = space
        self.manoeuvres = [Manoeuvre(each) for each in scenarios]
        self.units: dict[str, Units] = {}
        # The ends of ranges that are also the model's own.
        self.own_ends: set[tuple[str, float]] = set()
        self._compile(sweep)

        figures = Figures(self.manoeuvres, dict(self.units))
        self.aims = tuple(
            Aim(figures.quantity(text), sign) for sign, texts in ((1, least), (-1, most)) for text in texts
        )
        if len({aim.quantity.text for aim in self.aims}) < len(self.aims):
            raise InputError(f"{self.aims[0].quantity.text} is given as an aim twice. Keep one.")
        self.limits = tuple(limit for text in limits for limit in figures.limits(text))
        self.units |= figures.units
        self.cautions = list(dict.fromkeys(figures.cautions))
        for manoeuvre in self.manoeuvres:
            manoeuvre.record_only_what_is_wanted()

    def _compile(self, sweep: Callable[[Scenario, Cases], Sweep]) -> None:
        """Plan both ends of all ranges in each combination, which checks every name, unit and value."""
        space, acting = self.space, set()
        places = range(len(space.ranges))
        cases = space.cases(
            [each.moved(places, [end] * len(places)) for each in space.centres() for end in (0, 1)]
        )
        for manoeuvre in self.manoeuvres:
            planned = sweep(manoeuvre.scenario, cases)
            manoeuvre.models = [plan.model for plan in planned.plans]
            skipped = [text.split(", ") for text in planned.design.skipped]
            for name, values in planned.design.axes.items():
                if not all(name in each for each in skipped):
                    acting.add(name)
                    if values.dtype.kind == "f":
                        self._describe(name, planned.design.units[name], values[:2].tolist(), manoeuvre)
        if idle := [axis for axis in cases.axes if axis.name not in acting]:
            # A sweep that is not lenient says why.
            kept = [axis for axis in cases.axes if axis.name in acting and axis.name in space.lists]
            for axes in ([idle[0], *kept], idle[:1]):
                sweep(self.manoeuvres[0].scenario, replace(cases, axes=axes, lenient=False))
            raise InputError(
                f"{idle[0].name} has no effect with the other values and classes that are given."
            )

    def _describe(self, name: str, unit: str, ends: list[float], manoeuvre: Manoeuvre) -> None:
        variables = [
            model.variables[each] for model in manoeuvre.models for each in matching(name, model.variables)
        ]
        self.units[name] = Units(unit, variables[0].display_unit if variables else "")
        for each in variables:
            own = (each.minimum, each.maximum)
            self.own_ends |= {(name, end) for end in (0, 1) if ends[end] == own[end]}


def _check_texts(aims: list[str], limits: list[str]) -> None:
    if not 1 <= len(aims) <= 2:
        raise InputError(
            'Give one aim, such as minimise="lapTime" or maximise="body.speed", or two for their trade-off. '
            'More can be joined into one, as in "lapTime + 2 * timeToDistance", or become limits.'
        )
    for text in [*aims, *(figure for each in limits for figure, _, _ in read_comparisons(each))]:
        read_terms(text)
