"""The scenarios that a page is about, and what it says of each."""

import os
from collections.abc import Iterable
from typing import Any

from pysim.errors import InputError
from pysim.results.result import Result
from pysim.scenario.library import presets
from pysim.scenario.sources import ReadyFmu
from pysim.simulation.preparing import Scenario
from pysim.web.labels import Caption, caption_of, unit_text

_MOST_NAMED = 6


def listed(scenarios: Any) -> list[Any]:
    """Take one scenario, several, or None for every preset."""
    if scenarios is None:
        return list(presets())
    is_one = isinstance(scenarios, str | os.PathLike) or not isinstance(scenarios, Iterable)
    if not (found := [scenarios] if is_one else list(scenarios)):
        raise InputError("The list of scenarios is empty. Name at least one, or give None for every preset.")
    return found


def opened(scenario: Any, parameters: Any, **options: Any) -> Scenario:
    """The drawing needs variables that a scenario file's `outputs` may leave out."""
    subject = Scenario(scenario, parameters, **options)
    subject.outputs = None
    return subject


def describe(subject: Scenario) -> Caption:
    """A model's own sentence may be untrue once values are changed, so those are named in its place."""
    resolution, source = subject.read(), subject.source
    outline = resolution.outline
    swapped = dict(resolution.variant.classes)
    changes = [f"{part} = {choice}" for part, choice in outline.choices.items() if part in swapped]
    for name in resolution.values:
        given = resolution.origins[name].value
        changes.append(f"{name} = {given}" if isinstance(given, str | int | float) else f"{name} given")
    if changes:
        return Caption(subject.name, _with(source.name, changes))
    if not isinstance(source, ReadyFmu) and source.is_preset:
        caption = caption_of(subject.name, presets()[source.name].description)
        return caption._replace(title=subject.name) if subject.file else caption
    return Caption(subject.name, outline.description)


def describe_result(result: Result, others: Iterable[Result]) -> Caption:
    """Name the values in which a result differs from the others of its name."""
    namesakes = [other.parameters for other in others if other.name == result.name]
    changes = [
        f"{name} = {value:.6g} {unit_text(result.units[name])}".strip()
        if isinstance(value, float)
        else f"{name} = {value}"
        for name, value in result.parameters.items()
        if any(other.get(name, value) != value for other in namesakes)
    ]
    return Caption(result.name, _with(result.name, changes) if changes else "")


def _with(name: str, changes: list[str]) -> str:
    more = f" and {len(changes) - _MOST_NAMED} more" if len(changes) > _MOST_NAMED else ""
    return f"{name} with {', '.join(changes[:_MOST_NAMED])}{more}."
