"""What must hold for every preset, and for every other run behind the table."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from pysim.results.record import Check
from pysim.results.result import Result, record_of
from pysim.scenario.library import presets
from pysim.toolchain import in_parallel
from pysim.validation.runs import Runs, furthest

_BALANCE = "energy balance"
_AGREEING_TOLERANCE = 1e-8


def preset_checks(runs: Runs) -> Iterator[Check]:
    for name in presets():
        yield _balance(runs(name))._replace(name=f"{name}: {_BALANCE}")
    tight = in_parallel(
        lambda name: _from(name, _balance(runs(name, tolerance=1e-10, solver="native"))), presets()
    )
    yield furthest(tight)._replace(name=f"every preset: {_BALANCE} at tolerance 1e-10")
    agreement = "every preset: speeds from the native loop and from FMPy agree"
    yield furthest(
        in_parallel(
            lambda name: Check.of(agreement, _solver_gap(runs, name), 0, 1e-5, f"worst: {name}"), presets()
        )
    )


def pooled_checks(runs: Runs) -> Iterator[Check]:
    """Return the worst of each per-run check. Call it last, when all runs have been made."""
    pools: dict[str, list[Check]] = {}
    for key, result in sorted(runs.made.items()):
        for check in record_of(result).checks:
            pools.setdefault(check.name, []).append(_from(result.name if check.passed else key, check))
    for name, pool in pools.items():
        yield furthest(pool)._replace(name=f"every run: {name}")


def _balance(result: Result) -> Check:
    missing = Check.of(_BALANCE, np.nan, 0, 1e-5, "no ledger terms")
    return next((check for check in record_of(result).checks if check.name == _BALANCE), missing)


def _from(source: str, check: Check) -> Check:
    return check._replace(detail=f"worst: {source}, {check.detail}" if check.detail else f"worst: {source}")


def _solver_gap(runs: Runs, name: str) -> float:
    """Return the largest difference in any speed at any row, over the largest value of that speed."""
    # A preset with a looser tolerance of its own, for speed, would differ by that.
    tight: dict[str, Any] = (
        {"tolerance": _AGREEING_TOLERANCE} if runs(name).provenance["tolerance"] > _AGREEING_TOLERANCE else {}
    )
    results = runs(name, **tight), runs(name, solver="native" if runs.solver == "fmpy" else "fmpy", **tight)
    first, second = (result.frame.filter(regex=r"\.speed$").to_numpy() for result in results)
    if first.shape != second.shape:
        return np.inf
    return float((np.abs(first - second) / np.maximum(np.abs(first).max(axis=0), 1.0)).max(initial=0.0))
