"""The runs behind the check table. Each is made once, and all of them count in the per-run checks."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from copy import copy
from threading import Lock
from typing import Any

from pysim.model.plan import Plan
from pysim.results.evaluate import execute
from pysim.results.record import Check, Record
from pysim.results.result import Result, record_of
from pysim.simulation.preparing import prepare

# In place of a unit, for a check whose value is 1 or 0.
TRUE_OR_FALSE = "Boolean"

# A car so heavy that it keeps its start speed, on tyres that therefore do not slip. It needs no compile.
IMMOVABLE: dict[str, Any] = {"body.mass": 1e10, "body.drivenShare": 0.9}
# A combustion engine with no losses, whose torque does not change with its speed.
FLAT_TORQUE = 150
FLAT_ENGINE: dict[str, Any] = {
    "engine.torqueCurve": {"speed": [50, 100, 200, 300, 450, 600, 700], "torque": [FLAT_TORQUE] * 7},
    "engine.brakingTorque": 0,
    "engine.brakingSlope": 0,
}


class Runs:
    """Makes each run in one of the `workers`, or else in this process. Threads may share it."""

    def __init__(self, solver: str = "native", workers: Executor | None = None) -> None:
        self.solver = solver
        self.made: dict[str, Result] = {}
        self._workers = workers
        self._making: dict[str, Lock] = {}
        self._results: dict[str, Result] = {}

    def aside(self) -> "Runs":
        """Return a view that shares the results. A run that only it asks for is not among those `made`."""
        view = copy(self)
        view.made = {}
        return view

    def __call__(self, preset: str, values: Mapping[str, Any] | None = None, **options: Any) -> Result:
        key = " ".join(
            [preset, *(f"{name}={value}" for name, value in {**(values or {}), **options}.items())]
        )
        solver = options.pop("solver", self.solver)
        with self._making.setdefault(key, Lock()):
            if key not in self._results and self._workers:
                record = self._workers.submit(_record, preset, values, options, solver).result()
                self._results[key] = Result(record)
            elif key not in self._results:
                self._results[key] = execute(self.plan(preset, values, **options), solver)
        return self.made.setdefault(key, self._results[key])

    def plan(self, preset: str, values: Mapping[str, Any] | None, **options: Any) -> Plan:
        return prepare(preset, values, **options)

    def end_of(self, preset: str, values: Mapping[str, Any], stop_time: float = 60) -> Result:
        """Return a run with few rows, for when only its end matters."""
        return self(preset, values, stop_time=stop_time, interval=stop_time / 4)


def _record(preset: str, values: Mapping[str, Any] | None, options: dict[str, Any], solver: str) -> Record:
    return record_of(execute(prepare(preset, values, **options), solver))


def holds(name: str, condition: object) -> Check:
    """Return the row of a statement that is true or false."""
    return Check.of(name, float(bool(condition)), 1.0, 0.0, unit=TRUE_OR_FALSE)


def worst(name: str, pairs: Iterable[tuple[float, float]], tolerance: float, unit: str = "") -> Check:
    """Return the row of the value that is furthest from its expected value. With no pairs, it fails."""
    checks = [Check.of(name, value, expected, tolerance, unit=unit) for value, expected in pairs]
    return furthest(checks) if checks else Check.of(name, float("nan"), 0.0, tolerance, "no such run")


def furthest(checks: Iterable[Check]) -> Check:
    return max(
        checks,
        key=lambda each: (
            not each.passed,
            abs(each.value - each.expected) / (abs(each.expected) or 1) / each.tolerance,
        ),
    )


def modes(result: Result, part: str) -> list[tuple[float, str]]:
    """Return a friction part's changes of mode, with their times."""
    events = result.events[result.events["component"] == part]
    return list(zip(events["time"], events["mode"], strict=True))


def first_time(result: Result, part: str, mode: str, after: float = 0.0) -> float:
    """Return when a part first enters a mode, or NaN if it never does."""
    return next((time for time, each in modes(result, part) if each == mode and time >= after), float("nan"))
