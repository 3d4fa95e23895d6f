"""A run, checked and ready: everything is in SI, and nothing more needs the compiler."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pysim.model.compiled import CompiledModel


@dataclass(frozen=True)
class Signal:
    """An input over time: linear between rows, held beyond them. A repeated time is a step."""

    times: NDArray[np.float64]
    values: NDArray[np.float64]


@dataclass(frozen=True)
class Plan:
    name: str
    model: CompiledModel
    stop_time: float
    interval: float
    tolerance: float
    # Set before initialisation. Each name has the role "parameter" or "input".
    values: Mapping[str, float] = field(default_factory=dict)
    inputs: Mapping[str, Signal] = field(default_factory=dict)
    # The result's columns; None means every variable that is not hidden.
    outputs: tuple[str, ...] | None = None
    # The short class name of each replaceable part, such as "differential": "Torsen".
    choices: Mapping[str, str] = field(default_factory=dict)
    # Names that were given but have no place in this scenario, each with the reason.
    skipped: Mapping[str, str] = field(default_factory=dict)
