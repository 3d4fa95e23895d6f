"""Take `result.parameters` back as the values of a run.

It differs from what a user writes: it names every element of a vector, the values that the model works out,
and those that only follow others. Setting these as they stand would be refused, or would take a compile.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from pysim.errors import InputError
from pysim.model.compiled_values import is_bound, scalars
from pysim.model.expressions import Unknown
from pysim.model.outline import Outline
from pysim.notices import announce_once
from pysim.scenario.documents import Layer
from pysim.scenario.values import converted

_ELEMENT = re.compile(r"(.*)\[([\d,]+)\]")


def is_recorded(layer: Layer, outline: Outline) -> bool:
    """Say whether it names all that can be set, or most of that and something that only a result names."""
    settable = _settable(outline)
    if layer.file or 2 * len(layer.values) <= len(settable):
        return False
    names = {name.rpartition("[")[0] if name.endswith("]") else name for name, _ in layer.values}
    has_worked_out = any(outline.parameters[name].locked for name in names & outline.parameters.keys())
    return bool(settable) and (
        settable <= names or (has_worked_out and 2 * len(settable & names) > len(settable))
    )


def with_whole_vectors(layer: Layer) -> Layer:
    """Gather the elements of each vector, which then has as many as are named."""
    values: dict[str, Any] = {}
    arrays: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, value in layer.values:
        if element := _ELEMENT.fullmatch(name):
            arrays[element[1]][element[2]] = value
        else:
            values[name] = value
    for name, elements in arrays.items():
        if name in values:
            continue  # a whole vector, added by the user, takes their place
        shape = max(tuple(map(int, index.split(","))) for index in elements)
        indices = (",".join(str(place + 1) for place in index) for index in np.ndindex(shape))
        if math.prod(shape) == len(elements) and None not in (listed := list(map(elements.get, indices))):
            values[name] = np.array(listed, object).reshape(shape).tolist()
        else:
            values.update({f"{name}[{index}]": value for index, value in elements.items()})
    return Layer(list(values.items()))


def what_differs(
    layer: Layer, outline: Outline, before: Mapping[str, Any], worked_out: Mapping[str, float]
) -> tuple[list[Layer], list[str]]:
    """Return the classes, the values that the model would not have anyway, and what the user has added.

    Also return the names that are left out although only the compiled model can tell whether they differ.
    Its answers go in `worked_out`.
    """
    given: dict[str, Any] = {}
    classes, absent, added = [], [], []
    for name, value in layer.values:
        if name in outline.choices:
            classes.append((name, value))
        elif name in outline.parts and f".{outline.parts[name].class_name}".endswith(f".{value!s:.200}"):
            continue  # the class that this part always has
        elif "*" in name or name in outline.parts or name.endswith("]"):
            added.append((name, value))
        elif (parameter := outline.parameters.get(name)) is None:
            absent.append((name, value))
        elif not parameter.locked:
            try:
                given[name] = converted(parameter, value)
            except InputError:
                added.append((name, value))  # refused later, with the rest
    values = {**before, **given}
    differs = {
        name: value != before[name] if name in before else _differs(outline, name, values, worked_out)
        for name, value in given.items()
    }
    differing = [(name, value) for name, value in layer.values if differs.get(name)]
    # A class that the user has changed since has no use for some of the old one's values.
    layers = [Layer(classes), Layer([*differing, *absent], lenient=True), Layer(added)]
    return layers, [name for name, answer in differs.items() if answer is None]


def _differs(
    outline: Outline, name: str, values: Mapping[str, Any], worked_out: Mapping[str, float]
) -> bool | None:
    others = {source: values[source] for source in outline.sources_of(name) - {name} if source in values}
    try:
        own = outline.value_of(name, others, exactly=True)
    except Unknown:
        if not worked_out:
            return None
        return not all(
            _is_close(worked_out.get(element, math.nan), each)
            for element, each in scalars(name, values[name])
        )
    if not is_bound(outline, name):
        return bool(own != values[name])
    if _is_close(own, values[name]):
        return False
    with suppress(Unknown):
        if _is_close(outline.value_of(name, {}), values[name]):
            sources = ", ".join(sorted(others))
            announce_once(
                f"{name} keeps the value that it is given. Leave it out to let it follow {sources}."
            )
    return True


def _is_close(first: Any, second: Any) -> bool:
    """The compiled model and Python may round an expression differently."""
    one, other = dict(scalars("", first)), dict(scalars("", second))
    return one.keys() == other.keys() and all(math.isclose(one[at], other[at], rel_tol=1e-14) for at in one)


@lru_cache(maxsize=400)
def _settable(outline: Outline) -> frozenset[str]:
    return frozenset(
        name
        for name, each in outline.parameters.items()
        if not (each.locked or each.is_input or each.type == "String")
    )
