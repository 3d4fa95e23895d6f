"""What a solver needs from an FMU's model description."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath
from typing import Any

import fmpy
import numpy as np
from numpy.typing import NDArray

from pysim.compiling.omc_internals import runtime_hooks
from pysim.model.compiled import CompiledModel
from pysim.running.selection import Selection, select

_FAILURES = ("logStatusDiscard", "logStatusError", "logStatusFatal")


@dataclass(frozen=True, eq=False)
class Interface:
    guid: str
    identifier: str
    binary: PurePath  # inside the FMU
    tool: str  # what made the FMU, with its version
    from_openmodelica: bool
    states: tuple[str, ...]
    indicators: int
    # pattern[row, column]: may this derivative depend on this state?
    pattern: NDArray[np.uint8]
    # The size of each state, or None if the instance is to be asked. OpenModelica's always says 1.
    nominals: NDArray[np.float64] | None
    needs_completed_step: bool
    # Whether FMI's own functions can save its state, and turn that into bytes. OpenModelica's lose some.
    can_save: bool
    can_serialise: bool
    # The log categories in which it says why a call fails.
    failure_categories: tuple[str, ...]
    end_flags: Selection
    parameters: Selection
    # Every variable that changes only at events, inputs included.
    discrete: frozenset[str]
    # Inputs and tunable parameters.
    changeable: tuple[str, ...]
    # The references of those that are Strings.
    text_inputs: tuple[int, ...]


@lru_cache(maxsize=128)
def interface_of(model: CompiledModel) -> Interface:
    description = fmpy.read_model_description(str(model.folder), validate=False)
    # FMPy links each derivative to its state only when it validates.
    states = [_state_of(unknown.variable, description) for unknown in description.derivatives]
    tool = description.generationTool or ""
    if from_openmodelica := runtime_hooks.is_openmodelica(tool):
        needs_completed_step = runtime_hooks.needs_completed_step(tool, (state.name for state in states))
    else:
        needs_completed_step = not description.modelExchange.completedIntegratorStepNotNeeded
    variables, identifier = model.variables.values(), description.modelExchange.modelIdentifier
    changeable = [
        v
        for v in description.modelVariables
        if v.causality == "input" or (v.causality, v.variability) == ("parameter", "tunable")
    ]
    return Interface(
        guid=description.guid,
        identifier=identifier,
        binary=PurePath("binaries", fmpy.platform, identifier + fmpy.sharedLibraryExtension),
        tool=tool,
        from_openmodelica=from_openmodelica,
        states=tuple(state.name for state in states),
        indicators=description.numberOfEventIndicators or 0,
        pattern=_pattern(description.derivatives, states),
        nominals=np.array([_nominal(state) for state in states]) if from_openmodelica else None,
        needs_completed_step=needs_completed_step,
        can_save=description.modelExchange.canGetAndSetFMUstate and not from_openmodelica,
        can_serialise=description.modelExchange.canSerializeFMUstate and not from_openmodelica,
        failure_categories=tuple(each.name for each in description.logCategories if each.name in _FAILURES),
        end_flags=select(
            model,
            tuple(v.name for v in variables if v.type == "Boolean" and f".{v.name}".endswith(".endsRun")),
        ),
        parameters=select(
            model,
            tuple(v.name for v in variables if v.role in ("parameter", "calculated") and v.type != "String"),
        ),
        discrete=frozenset(
            v.name for v in description.modelVariables if v.variability == "discrete" and v.type != "String"
        ),
        changeable=tuple(v.name for v in changeable if v.type != "String"),
        text_inputs=tuple(v.valueReference for v in changeable if v.type == "String"),
    )


def _state_of(derivative: Any, description: Any) -> Any:
    state = derivative.derivative
    return description.modelVariables[int(state) - 1] if isinstance(state, str | int) else state


def _nominal(state: Any) -> float:
    nominal = abs(float(state.nominal or 1))
    return nominal if 0 < nominal < math.inf else 1.0


def _pattern(derivatives: list[Any], states: list[Any]) -> NDArray[np.uint8]:
    columns = {state.name: column for column, state in enumerate(states)}
    pattern = np.zeros((len(states), len(states)), np.uint8)
    for row, unknown in enumerate(derivatives):
        if unknown.dependencies is None:
            pattern[row] = 1
        else:
            pattern[row, [columns[known.name] for known in unknown.dependencies if known.name in columns]] = 1
    return pattern
