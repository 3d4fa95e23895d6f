"""The user's values with the fitted ones on top: as one mapping, and as a car file."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from pysim.files import resolved
from pysim.scenario.car_files import in_own_names
from pysim.scenario.documents import FORMAT, Layer
from pysim.scenario.names import matching, targets
from pysim.scenario.resolving import Resolution
from pysim.scenario.writing import toml_key, toml_value
from pysim.suffixes import names_table


class FittedCar:
    def __init__(self, layers: list[Layer], resolution: Resolution, fitted: dict[str, float]) -> None:
        """`resolution` is that of the layers, in the scenario that was fitted."""
        self._layers, self._resolution, self._fitted = layers, resolution, fitted

    def mapping(self) -> dict[str, Any]:
        """Return what acts in the scenario. A mapping, unlike a car file, may name nothing else."""
        given = [
            (each.name, _anchored(each.value, each.layer))
            for each in self._resolution.requests
            if each.reached
        ]
        return _merged([*given, *sorted(self._fitted.items(), key=_wildcards_first)])

    def text(self, preface: list[str], remarks: Mapping[str, str], folder: Path) -> str:
        """Return a car file for that folder, which keeps what the scenario had no use for."""
        given = [
            (name, _anchored(value, layer))
            for layer in self._layers
            for name, value in sorted(layer.values, key=_wildcards_first)
            if not self._is_fitted_by_another_name(name, value)
        ]
        values = _merged([*given, *sorted(self._fitted.items(), key=_wildcards_first)])
        outline = self._resolution.outline
        sections: dict[str, list[str]] = {"classes": [], "parameters": []}
        for name, value in values.items():
            is_part = any(each in outline.choices for each in targets(outline, name))
            is_part = is_part or any(other.startswith(f"{name}.") for other in values)
            section = (
                "classes" if is_part and isinstance(value, str) and not names_table(value) else "parameters"
            )
            remark = f"  # {remarks[name]}" if name in remarks else ""
            sections[section] += [
                f"{toml_key(key)} = {toml_value(each)}{remark}" for key, each in _lines(name, value, folder)
            ]
        lines = [*(f"# {line}" for line in preface), "", f"format = {FORMAT}"]
        for section, content in sections.items():
            lines += ["", f"[{section}]", *content] if content else []
        return "\n".join(lines) + "\n"

    def _is_fitted_by_another_name(self, name: str, value: Any) -> bool:
        """Say whether this is, in another layout, a fitted value, which it would overrule there."""
        alone = Layer([(name, value)], lenient=True)
        own = in_own_names([*self._layers, alone], self._resolution.outline)[-1].values
        return all(
            other != name and any(matching(each, [other]) for each in self._fitted) for other, _ in own
        )


def _wildcards_first(line: tuple[str, Any]) -> bool:
    return "*" not in line[0]


def _merged(values: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Within one mapping a full name wins, so a later wildcard has to remove the names that it sets again."""
    merged: dict[str, Any] = {}
    for name, value in values:
        for earlier in matching(name, list(merged)):
            del merged[earlier]
        merged[name] = value
    return merged


def _anchored(value: Any, layer: Layer) -> Any:
    return str(resolved(value, layer.folder)) if names_table(value) else value


def _lines(name: str, value: Any, folder: Path) -> Iterator[tuple[str, Any]]:
    if hasattr(value, "columns"):
        value = (value.reset_index() if any(value.index.names) else value).to_dict("list")
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from _lines(f"{name}.{key}", each, folder)
    elif names_table(value):
        yield name, Path(os.path.relpath(value, folder)).as_posix()
    else:
        yield name, _plain(value)


def _plain(value: Any) -> Any:
    if hasattr(value, "magnitude") and np.ndim(value.magnitude) == 0:
        return f"{float(value.magnitude)!r} {value.units:~C}".strip()
    if isinstance(value, np.generic):
        return value.item()
    return (
        [_plain(each) for each in value]
        if isinstance(value, Iterable) and not isinstance(value, str)
        else value
    )
