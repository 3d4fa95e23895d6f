"""The scenarios that a page is about."""

import os
from collections.abc import Iterable
from typing import Any

from pysim.errors import InputError
from pysim.scenario.library import presets
from pysim.simulation.preparing import Scenario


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
