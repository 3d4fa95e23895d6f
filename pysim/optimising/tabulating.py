"""Trials as tables."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pysim.optimising.aims import Quantity, Units
from pysim.optimising.trials import Trial

if TYPE_CHECKING:
    import pandas as pd


def table_of(
    trials: Sequence[Trial], varied: Sequence[str], units: Mapping[str, Units], quantities: Sequence[Quantity]
) -> "pd.DataFrame":
    """Return a row a trial, laid out as a sweep's table is."""
    import pandas as pd

    columns = {name: [trial.values.get(name, math.nan) for trial in trials] for name in varied}
    columns["status"] = [trial.status for trial in trials]
    columns["reason"] = [trial.reason for trial in trials]
    columns["cautions"] = [" ".join(trial.cautions) for trial in trials]
    known = {name: each.unit for name, each in units.items()}
    for quantity in quantities:
        columns.setdefault(quantity.text, [quantity.of(trial.figures) for trial in trials])
        known[quantity.text] = quantity.units.unit if quantity.units else ""
    for name in units:
        columns.setdefault(name, [trial.figures.get(name, math.nan) for trial in trials])
    table = pd.DataFrame(columns)
    table.attrs["units"] = {name: known.get(name, "") for name in columns}
    return table
