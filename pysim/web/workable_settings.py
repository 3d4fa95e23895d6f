"""Which settings the live page offers: only those that can work with no change to the model's diagram."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from pysim.model.outline import Outline
from pysim.model.plan import Plan
from pysim.results.recognising import roles_of
from pysim.results.roles import LIBRARY, WHEEL, member
from pysim.scenario.library import NAME, library
from pysim.scenario.settings import Setting
from pysim.scenario.snapshot import without_strings
from pysim.web.car_layout import HANG_ON

_KINDS = ("number", "integer", "boolean", "enumeration", "class", "input")
# The library's name for a switch that adds a connector, which would then be left unconnected.
_INPUT_SWITCH = re.compile(r"(?:(.*)\.)?use\w*Input")
_BRACKETS = re.compile(r"\([^()]*\)")
# An input with no condition needs a signal from the model. Its default, if it has one, is only a stand-in.
_NEEDED_INPUT = re.compile(r"(?:\binput\s+[\w.]+|\b(?:Real|Integer|Boolean)Input)\s+(\w+)(?![^;]*\bif\b)")
_BASE = re.compile(r"\bextends\s+([\w.]+)")


def workable(settings: Mapping[str, Setting], plan: Plan, outline: Outline) -> dict[str, Setting]:
    switches = {name: found for name in outline.parameters if (found := _INPUT_SWITCH.fullmatch(name))}
    wired = {found[1] for name, found in switches.items() if outline.parameters[name].default}
    offered, roles = {}, roles_of(plan.model)
    for name, setting in settings.items():
        if setting.kind not in _KINDS or setting.disabled or name in plan.inputs or name in switches:
            continue
        if setting.kind == "class":
            part = outline.parts[name]
            needs = _needed_inputs(part.class_name)
            fitting = [short for short, full in part.choices.items() if _needed_inputs(full) == needs]
            if roles.reached(member(name, "sideA"), WHEEL) and part.class_name != LIBRARY + HANG_ON:
                # Between a left and a right wheel, it would leave one of them undriven.
                fitting = [short for short in fitting if part.choices[short] != LIBRARY + HANG_ON]
            if len(fitting) < 2 or name in wired:
                continue
            setting = replace(setting, choices=tuple(fitting))
        offered[name] = setting
    return offered


@lru_cache(maxsize=256)
def _needed_inputs(class_name: str) -> frozenset[str]:
    """Return the signals that a library class needs besides those of its interface."""
    top, *path = class_name.split(".")
    files, file = library(), f"{'/'.join(path)}.mo"
    if top != NAME or file not in files.files or path[0] == "Interfaces":
        return frozenset()
    code = without_strings(files.text(file))
    while _BRACKETS.search(code):
        code = _BRACKETS.sub("", code)
    public = re.split(r"\b(?:protected|equation)\b", code)[0]
    package = class_name.rpartition(".")[0]
    bases = (f"{NAME if '.' in base else package}.{base}" for base in _BASE.findall(public))
    return frozenset(_NEEDED_INPUT.findall(public)).union(*map(_needed_inputs, bases))
