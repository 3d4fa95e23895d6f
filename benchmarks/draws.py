"""Random cars over the whole range of every parameter

Each draw is a random car with a random driver, run as it is and mirrored left to right. It passes if both
runs end, both pass every check that a user's run gets, and the speeds mirror. The tests run the first draws.
The families of cars are in _draws/.
"""

import sys
import warnings
from collections import Counter
from dataclasses import replace

import numpy as np

import pysim
from benchmarks._draws import FAMILIES
from benchmarks._draws.family import Dice, Family, Values, mirrored_name
from benchmarks._report import print_table
from pysim.model.plan import Plan
from pysim.results.checks import GEAR_ENGAGES
from pysim.results.evaluate import execute
from pysim.results.record import Record
from pysim.results.result import record_of
from pysim.toolchain import in_parallel

DRAWS = 10_000
MIRROR_TOLERANCE = 1e-4
_TIGHT_TOLERANCE = 1e-12
_TIMEOUT = 120


def draw(family: str, seed: int) -> Values:
    return FAMILIES[family].draw(Dice(f"{family} {seed}"))


def fault(family: str, seed: int, solver: str = "native") -> str | None:
    """Return what is wrong with a draw, if anything."""
    return fault_of(FAMILIES[family], draw(family, seed), solver)


def fault_of(family: Family, values: Values, solver: str = "native") -> str | None:
    def run(plan: Plan) -> Record:
        return record_of(execute(plan, solver, _TIMEOUT))

    cases = [values] if family.handed is None else [values, family.mirrored(values)]
    plans = [family.scenario.plan(case) for case in cases]
    try:
        records = [run(plan) for plan in plans]
        for check in (each for record in records for each in record.checks):
            # A random driver shifts with no regard for the clutch, and that check judges the driver.
            if not check.passed and not (check.name == GEAR_ENGAGES and "driver.table" in values):
                return f"{check.label} is {check.value:.3g}"
        if len(records) > 1 and _mirror_gap(*records) > MIRROR_TOLERANCE:
            # A sensitive car magnifies the solver's error. That gap shrinks; a lopsided law's does not.
            gap = _mirror_gap(*(run(replace(plan, tolerance=_TIGHT_TOLERANCE)) for plan in plans))
            if not gap <= MIRROR_TOLERANCE:
                return f"the mirror image is off by {gap:.3g}"
    except (pysim.RunError, pysim.InputError) as error:
        return None if any(words in str(error) for words in family.refusals) else str(error)
    return None


def _mirror_gap(first: Record, second: Record) -> float:
    if first.values.shape != second.values.shape:
        return np.inf
    swapped = second.values[:, [second.columns.index(mirrored_name(name)) for name in first.columns]]
    return float((np.abs(first.values - swapped) / np.maximum(np.abs(first.values).max(axis=0), 1)).max())


def main(draws: int = DRAWS) -> None:
    warnings.simplefilter("error")
    names = list(FAMILIES)
    cases = [(names[index % len(names)], index // len(names)) for index in range(draws)]
    faults = dict(zip(cases, in_parallel(lambda case: fault(*case), cases), strict=True))
    drawn = Counter(family for family, _ in cases)
    failed = Counter(family for (family, _), found in faults.items() if found)
    rows = [[family, drawn[family], failed[family]] for family in names]
    print_table(["Family", "Draws", "Failed"], [*rows, ["All", drawn.total(), failed.total()]])
    for (family, seed), found in faults.items():
        if found:
            print(f"- {family}, seed {seed}: {found}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
