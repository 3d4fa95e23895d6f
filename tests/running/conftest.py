from pathlib import Path

import pytest

from pysim.running.run import run
from pysim.running.selection import columns_of
from pysim.simulation.preparing import prepare


@pytest.fixture(params=["native", "fmpy"])
def solver(request):
    return request.param


@pytest.fixture
def probe():
    return Path(__file__).with_name("Probe.mo")


class Rows:
    """A trace, by column name."""

    def __init__(self, trace):
        self.trace, self.times = trace, trace.times

    def __getitem__(self, name):
        return self.trace.values[:, self.trace.columns.index(name)]

    def changes_of(self, name):
        """Return the times of the events at which a variable jumps."""
        values = self.trace.event_values[:, self.trace.columns.index(name)]
        return self.trace.event_times[::2][abs(values[::2] - values[1::2]) > 1e-6]


@pytest.fixture
def rows_of(probe, solver):
    def rows_of(values=None, scenario=probe, timeout=None, **options):
        plan = prepare(scenario, values, **options)
        return Rows(run(plan, columns_of(plan), solver, timeout))

    return rows_of
