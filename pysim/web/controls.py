"""The live page's controls, made from what the model says of its parameters."""

import math
from collections.abc import Mapping
from typing import Any

from pysim.results.roles import owner
from pysim.scenario.settings import Setting
from pysim.web.labels import scale_of, spoken, unit_text

KINDS = ("number", "integer", "boolean", "enumeration", "class", "input")

# By the last part of the name, in the order of the page.
_OF_DIFFERENTIALS = {
    "preloadTorque": "Preload",
    "lockingFactor": "Locking factor",
    "powerRampAngle": "Power ramp angle",
    "coastRampAngle": "Coast ramp angle",
    "torqueBiasRatio": "Bias ratio",
    "damping": "Damping",
    "stiffness": "Stiffness",
    "lockingTorque": "Locking torque",
}
_OF_CAR = {
    "engine.maxTorque": "Engine torque",
    "driver.throttle": "Throttle",
    "body.curvature": "Turn radius",
    "throttle": "Throttle",
    "clutchPedal": "Clutch pedal",
    "brake": "Brake",
    "curvature": "Turn radius",
    "gear": "Gear",
}
# Where the model sets no limit, a slider reaches this multiple of the scenario's own value.
_REACH = 5


def controls_of(
    settings: Mapping[str, Setting], used: Mapping[str, Any], first_values: Mapping[str, Any]
) -> list[dict[str, Any]]:
    """Return the main controls and then the rest, each with the value that the run used, in display units."""
    labels = _main_labels(settings)
    rest = [name for name in settings if name not in labels]
    return [
        _control(settings[name], labels.get(name), used.get(name, settings[name].value), first_values[name])
        for name in [*labels, *rest]
    ]


def _main_labels(settings: Mapping[str, Setting]) -> dict[str, str]:
    labels = {}
    differentials = [owner(name) for name in settings if name.endswith(".nominalSplit")]
    for part in differentials:
        labels[part] = spoken(part)
        prefix = f"{spoken(part).split()[0]}: " if len(differentials) > 1 else ""
        labels |= {f"{part}.{name}": prefix + label for name, label in _OF_DIFFERENTIALS.items()}
    grips = [name for name in settings if name.endswith(".grip")]
    labels |= {name: f"{spoken(owner(name)).removesuffix(' wheel')} grip" for name in grips}
    return {name: label for name, label in (labels | _OF_CAR).items() if name in settings}


def _control(setting: Setting, label: str | None, value: Any, first_value: Any) -> dict[str, Any]:
    control: dict[str, Any] = {
        "name": setting.name,
        "label": label,
        "description": setting.description,
        "value": value,
    }
    if setting.choices:
        return control | {"kind": "choice", "choices": setting.choices}
    if isinstance(value, bool):
        return control | {"kind": "switch"}
    scale = scale_of(setting.unit, setting.display_unit)

    def shown(number: float | None) -> float | None:
        if number is None or not math.isfinite(number):
            return None
        return float(f"{number * scale.factor + scale.offset:.12g}")

    low, high = shown(setting.minimum), shown(setting.maximum)
    reach = float(f"{_REACH * (abs(shown(first_value) or 0) or 1):.2g}")
    is_whole = isinstance(value, int)
    return control | {
        "kind": "radius" if label == "Turn radius" else "number",
        "value": shown(value),
        "unit": unit_text(scale.unit),
        "minimum": low,
        "maximum": high,
        # Each value of a structural number takes a compile, so it is typed.
        "slider": None
        if setting.structural or is_whole or not label
        else [-reach if low is None else low, reach if high is None else high],
    }
