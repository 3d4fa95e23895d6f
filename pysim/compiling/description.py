"""Read an FMU's variables, and keep them beside it in a form that loads quickly."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from pysim.compiling.model import CompiledModel, Variable
from pysim.compiling.outline import Outline, holders

FMU = "model.fmu"
UNPACKED = "unpacked"
_FACTS = "model.json"
_ROLES = {"parameter": "parameter", "calculatedParameter": "calculated", "input": "input"}


def write_facts(entry: Path, outline: Outline | None = None, **more: Any) -> None:
    from fmpy import read_model_description

    description = read_model_description(str(entry / UNPACKED), validate=False)
    variables = [_variable(each) for each in description.modelVariables]
    if outline:
        variables = [_as_declared(each, outline) for each in variables]
    names = [each.name for each in variables]
    hidden = {
        name for name in names if name.startswith(("der(", "previous(")) or "$" in name or "_D_" in name
    }
    experiment = description.defaultExperiment
    times = {
        "start_time": "startTime",
        "stop_time": "stopTime",
        "interval": "stepSize",
        "tolerance": "tolerance",
    }
    facts = {
        "class_name": description.modelName,
        "description": description.description or "",
        "experiment": {
            ours: float(value)
            for ours, theirs in times.items()
            if (value := getattr(experiment, theirs, None))
        },
        "variables": [list(vars(each).values()) for each in variables],
        "classes": {},
    }
    if outline:
        present = {holder for name in names for holder in holders(name)}
        flags = [name for name, each in outline.parameters.items() if each.locked == "derived"]
        closed = {_without_indices(name) for name in [*outline.hidden, *outline.switches, *flags]}
        hidden |= {name for name in names if not closed.isdisjoint(holders(_without_indices(name)))}
        facts["classes"] = {name: part.class_name for name, part in outline.parts.items() if name in present}
    (entry / _FACTS).write_text(json.dumps({**facts, "hidden": sorted(hidden), **more}))


def read_facts(entry: Path) -> tuple[CompiledModel, dict[str, float]]:
    """Return the model and its default experiment."""
    facts = json.loads((entry / _FACTS).read_bytes())
    model = CompiledModel(
        key=entry.name,
        fmu=entry / FMU,
        folder=entry / UNPACKED,
        class_name=facts["class_name"],
        description=facts["description"],
        variables={each[0]: Variable(*each[:-1], choices=tuple(each[-1])) for each in facts["variables"]},  # type: ignore[misc]
        classes=facts["classes"],
        hidden=frozenset(facts["hidden"]),
        switches=facts.get("switches", {}),
        warnings=tuple(facts.get("warnings", ())),
    )
    return model, facts["experiment"]


def _as_declared(variable: Variable, outline: Outline) -> Variable:
    """omc drops display units, and makes a parameter of a variable that cannot change in this structure."""
    name = re.sub(r"\[[^\]]*\]$", "", variable.name)
    role = "variable" if variable.role != "input" and name in outline.variables else variable.role
    return replace(variable, role=role, display_unit=outline.display_units.get(name, ""))


def _without_indices(name: str) -> str:
    return re.sub(r"\[[^\]]*\]", "", name)


def _variable(declared: Any) -> Variable:
    def attribute(name: str) -> Any:
        own = getattr(declared, name, None)
        return getattr(declared.declaredType, name, None) if own is None else own

    def number(name: str) -> float | None:
        text = attribute(name)
        if text is None or declared.type == "String":
            return None
        value = float({"true": 1, "false": 0}.get(text, text))
        return value if abs(value) < sys.float_info.max else None

    role: Any = _ROLES.get(
        declared.causality, "calculated" if declared.variability == "constant" else "variable"
    )
    if declared.variability == "fixed" and role == "variable":
        role = "calculated"
    items = sorted(getattr(declared.declaredType, "items", None) or [], key=lambda item: int(item.value))
    is_counted = [int(item.value) for item in items] == list(range(1, len(items) + 1))
    return Variable(
        name=declared.name,
        reference=declared.valueReference,
        type=declared.type,
        role=role,
        start=number("start"),
        unit=attribute("unit") or "",
        display_unit=attribute("displayUnit") or "",
        minimum=number("min"),
        maximum=number("max"),
        description=declared.description or "",
        choices=tuple(item.name for item in items) if is_counted else (),
    )
