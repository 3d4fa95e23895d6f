"""Read an FMU's variables, and keep them beside it in a form that loads quickly."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pysim.compiling.omc_internals.generated_files import has_patch, nonlinear_unknowns
from pysim.model.compiled import CompiledModel, Variable
from pysim.model.outline import Outline, holders
from pysim.model.variant import Variant

FMU = "model.fmu"
UNPACKED = "unpacked"
NOTES = "pysim-notes.json"
_NOTES_FORMAT = 1
_FOREIGN = "ready FMU"
_FACTS = "model.json"
_GENERATED = re.compile(r"^(der|previous)\(|\$|(^|\.)_D_")
_TIMES = {
    "start_time": "startTime",
    "stop_time": "stopTime",
    "interval": "stepSize",
    "tolerance": "tolerance",
}
_ROLES = {"parameter": "parameter", "calculatedParameter": "calculated", "input": "input"}


def notes_on(outline: Outline, variant: Variant) -> dict[str, Any]:
    """Return what the Modelica text says and FMI cannot. It travels inside the FMU."""
    given = dict(variant.modifiers)
    flags = {flag: given[flag] == "true" for flag in outline.switches if flag in given}
    derived = [name for name, each in outline.parameters.items() if each.locked == "derived"]
    return {
        "format": _NOTES_FORMAT,
        "classes": {name: part.class_name for name, part in outline.parts.items()},
        "lineages": outline.lineages,
        "connections": outline.connections,
        "variables": list(outline.variables),
        "display_units": outline.display_units,
        "hidden": [*outline.hidden, *outline.switches, *derived],
        "locked": {name: each.locked for name, each in outline.parameters.items() if each.locked},
        "flags": flags,
        "switches": {outline.switches[flag]: is_on for flag, is_on in flags.items()},
        "enabled_by": {name: each.enabled_by for name, each in outline.parameters.items() if each.enabled_by},
    }


def read_notes(entry: Path) -> dict[str, Any]:
    """Return an FMU's notes, which are empty if pysim did not make it. An exported one has them deeper."""
    found = min((entry / UNPACKED / "resources").rglob(NOTES), key=lambda path: len(path.parts), default=None)
    notes = json.loads(found.read_bytes()) if found else {}
    return defaultdict(dict, notes if notes.get("format") == _NOTES_FORMAT else {})


def write_facts(entry: Path, warnings: Sequence[str] = ()) -> None:
    from fmpy import read_model_description

    description, notes = read_model_description(str(entry / UNPACKED), validate=False), read_notes(entry)
    declared = set(notes["variables"])
    variables = [
        _as_declared(_variable(each), declared, notes["display_units"]) for each in description.modelVariables
    ]
    names = [each.name for each in variables]
    present = {holder for name in names for holder in holders(name)}
    closed = set(map(_without_indices, notes["hidden"]))
    experiment = {
        ours: getattr(description.defaultExperiment, theirs, None) for ours, theirs in _TIMES.items()
    }
    facts = {
        "class_name": description.modelName,
        "description": description.description or "",
        "experiment": {name: float(value) for name, value in experiment.items() if value},
        "variables": [list(vars(each).values()) for each in variables],
        "classes": {name: each for name, each in notes["classes"].items() if name in present},
        "hidden": [
            name
            for name in names
            if _GENERATED.search(name) or not closed.isdisjoint(holders(_without_indices(name)))
        ],
        "switches": notes["switches"],
        "warnings": warnings,
        "route": notes["route"] or _FOREIGN,
        "fallback": notes["fallback"] or "",
        "has_unchecked_loops": "OpenModelica" in (description.generationTool or "")
        and bool(nonlinear_unknowns(entry / UNPACKED))
        and not has_patch(entry / UNPACKED),
        "lineages": {name: each for name, each in notes["lineages"].items() if not name or name in present},
        "connections": [ends for ends in notes["connections"] if present.issuperset(ends)],
    }
    (entry / _FACTS).write_text(json.dumps(facts))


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
        switches=facts["switches"],
        warnings=tuple(facts["warnings"]),
        route=facts["route"],
        fallback=facts["fallback"],
        has_unchecked_loops=facts["has_unchecked_loops"],
        lineages={name: tuple(each) for name, each in facts["lineages"].items()},
        connections=tuple((first, second) for first, second in facts["connections"]),
    )
    return model, facts["experiment"]


def _as_declared(variable: Variable, declared: set[str], display_units: dict[str, str]) -> Variable:
    """omc drops display units, and makes a parameter of a variable that cannot change in this variant."""
    name = re.sub(r"\[[^\]]*\]$", "", variable.name)
    role = "variable" if variable.role != "input" and name in declared else variable.role
    return replace(variable, role=role, display_unit=display_units.get(name, variable.display_unit))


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
