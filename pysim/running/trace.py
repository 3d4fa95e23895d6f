"""The raw numbers of a finished run."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Trace:
    """Rows by columns, all as floats: a Boolean is 0 or 1."""

    columns: tuple[str, ...]
    # The output grid from 0. The last row is the stop time, or the instant when the model ended the run.
    times: NDArray[np.float64]
    values: NDArray[np.float64]
    # Two rows for each event: just before it, and after its iteration has settled.
    event_times: NDArray[np.float64]
    event_values: NDArray[np.float64]
    # Every numeric parameter, calculated ones too, read from the FMU after initialisation.
    parameters: Mapping[str, float]
