"""Named variables, arranged as FMI reads and sets them: by type, and each reference once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pysim.errors import InputError, suggestion
from pysim.model.compiled import CompiledModel
from pysim.model.plan import Plan

_RANK = {"Real": 0, "Integer": 1, "Enumeration": 1, "Boolean": 2}


@dataclass(frozen=True, eq=False)
class Selection:
    names: tuple[str, ...]
    # Reals first, then integers, then Booleans.
    references: NDArray[np.uint32]
    reals: int
    integers: int
    booleans: int
    # For each name, its place among the references.
    sources: NDArray[np.int32]

    def arrange(self, values: Iterable[float]) -> NDArray[np.float64]:
        """Turn a value for each name into a value for each reference."""
        arranged = np.empty(len(self.references))
        arranged[self.sources] = list(values)
        return arranged


def columns_of(plan: Plan) -> tuple[str, ...]:
    """Return the plan's outputs, or else every input and variable that is not hidden."""
    names = sorted(plan.model.usual_outputs) if plan.outputs is None else plan.outputs
    return tuple(name for name in names if name != "time")


@lru_cache(maxsize=512)
def select(model: CompiledModel, names: tuple[str, ...]) -> Selection:
    keys = []
    for name in names:
        variable = model.variables.get(name)
        if variable is None:
            raise InputError(
                f"{name} is not a variable of {model.class_name}.{suggestion(name, model.variables)}"
            )
        if variable.type == "String":
            raise InputError(f"{name} is text, and only numbers and Booleans can be set or recorded.")
        keys.append((_RANK[variable.type], variable.reference))
    unique = sorted(dict.fromkeys(keys), key=lambda key: key[0])
    places = {key: place for place, key in enumerate(unique)}
    ranks = [rank for rank, _ in unique]
    return Selection(
        names=names,
        references=np.array([reference for _, reference in unique], np.uint32),
        reals=ranks.count(0),
        integers=ranks.count(1),
        booleans=ranks.count(2),
        sources=np.array([places[key] for key in keys], np.int32),
    )
