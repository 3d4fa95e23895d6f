"""What `pysim.optimise` returns."""

import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pysim.files import check_writable, write_whole
from pysim.fitting.fitted_car import FittedCar
from pysim.fitting.outcome import check_car_path
from pysim.optimising.findings import Findings
from pysim.optimising.trials import Trial
from pysim.results.result import Result
from pysim.sweeping.batch import OK

if TYPE_CHECKING:
    import pandas as pd


class Optimum:
    """The best trial of a search, and all the others. Numbers are in SI."""

    def __init__(
        self,
        findings: Findings,
        table: "pd.DataFrame",
        results: dict[str, Result],
        car: FittedCar,
        cautions: list[str],
    ) -> None:
        self._findings, self._car = findings, car
        # Every trial, in the order in which they were made.
        self.table = table
        # The best trial's run on each manoeuvre, and on the first.
        self.results = results
        self.result = next(iter(results.values()))
        # The values that were given and those that were found, for `simulate`.
        self.parameters = car.mapping()
        self.cautions = cautions

    @cached_property
    def flatness(self) -> "pd.DataFrame":
        """For each range: its best value, the stretch that is nearly as good, and the aim's whole change."""
        import pandas as pd

        found = self._findings
        rows = {
            name: [
                *(trial.values.get(name) for trial in (found.best, each.low, each.high)),
                found.change_along(name),
            ]
            for name, each in found.profiles.items()
        }
        index = pd.Index(list(rows), name="parameter")
        return pd.DataFrame(list(rows.values()), index, ["value", "low", "high", "change"], dtype=float)

    @cached_property
    def alternatives(self) -> "pd.DataFrame":
        """The best allowed trial of each combination of choices, best first by the first aim."""
        found = self._findings
        allowed = [trial for trial in found.trials if trial.status == OK]
        bests: dict[tuple[int, ...], Trial] = {}
        for trial in sorted(allowed, key=lambda trial: found.aims[0].cost(trial.figures)):
            bests.setdefault(trial.point.picks, trial)
        return self._rows(list(bests.values()))

    @cached_property
    def trade_off(self) -> "pd.DataFrame":
        """For two aims, trials that no other beats in both. For one aim it is empty."""
        return self._rows(self._findings.curve)

    def plot(self) -> Any:
        """Draw the aim along each range, or the trade-off between two aims. Return a list of Axes."""
        from pysim.plots.optima import plot_optimum

        return plot_optimum(self._findings)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a car file with the values that were given, and those that were found."""
        found = self._findings
        check_car_path(path)
        aims = " and ".join(
            f"{'least' if aim.sign > 0 else 'most'} {aim.quantity.text}" for aim in found.aims
        )
        preface = [" ".join(f"Optimised on {', '.join(self.results)} for the {aims}.".split())]
        preface += [f"Subject to {limit}." for limit in found.limits]
        remarks = dict.fromkeys(found.best.values, "optimised")
        text = self._car.text(preface, remarks, check_writable(path).parent)
        with write_whole(path) as draft:
            draft.write_text(text, encoding="utf-8")

    def _rows(self, trials: list[Trial]) -> "pd.DataFrame":
        return self.table.iloc[[self._findings.trials.index(trial) for trial in trials]]

    def __repr__(self) -> str:
        best = self._rows([self._findings.best]).drop(columns=["status", "reason", "cautions"]).iloc[0]
        return "\n".join(
            [f"The best of {len(self.table):,} trials:", best.dropna().to_string(), *self.cautions]
        )


def findings_of(optimum: Optimum) -> Findings:
    return optimum._findings
