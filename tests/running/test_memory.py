"""Memory follows what is kept."""

import subprocess
import sys
import tracemalloc
from copy import deepcopy

import numpy as np
import pandas as pd
import pytest

import pysim
from pysim.results import samples
from pysim.results.result import record_of
from pysim.running import recorder
from pysim.running.run import run
from pysim.simulation.preparing import prepare

COLUMNS = ("ball.height", "ticks", "wave")


@pytest.mark.parametrize(
    ("values", "interval"),
    [
        ({}, 0.02),
        ({}, 20),  # pieces that hold only events
        ({"terminateTime": 1.98}, 0.02),  # it ends a hair after the last row of a piece
        ({"terminateTime": 1.99}, 0.02),
        ({"terminateTime": 2.5}, 0.02),
    ],
)
def test_the_pieces_add_up_to_the_whole_run(probe, solver, monkeypatch, values, interval):
    monkeypatch.setattr(recorder, "PIECE_ROWS", 50)
    plan = prepare(probe, {"ball.restitution": 0.999, **values}, stop_time=60, interval=interval)
    whole, pieces = run(plan, COLUMNS, solver), []
    kept = run(plan, COLUMNS, solver, watch=lambda piece: pieces.append(deepcopy(piece)), kept=1)
    assert len(pieces) > 1
    assert kept.columns == ("ball.height",)
    assert np.array_equal(kept.times, whole.times)
    assert np.array_equal(kept.values, whole.values[:, :1])
    assert np.array_equal(np.concatenate([piece.event_values for piece in pieces]), whole.event_values)
    seen = {time: row for piece in pieces for time, row in zip(piece.times, piece.values, strict=True)}
    assert np.array_equal([seen[time] for time in whole.times], whole.values)
    spans = [np.concatenate([piece.times, piece.event_times]) for piece in pieces]
    assert all(spans[place].max() <= spans[place + 1].min() for place in range(len(spans) - 1))


def peak_and_record(scenario, **options):
    """Return the most memory that Python and NumPy held during a run, and what the run returned."""
    tracemalloc.start()
    try:
        result = pysim.simulate(scenario, **options)
        assert result.final["body.speed"] > 1
        return tracemalloc.get_traced_memory()[1], record_of(result)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("outputs", [None, "body.speed"])
def test_more_rows_take_only_the_memory_of_the_columns_that_are_kept(outputs):
    pysim.simulate("ice-open", outputs=outputs)
    short, long = (
        peak_and_record("ice-open", stop_time=stop, interval=1e-3, outputs=outputs) for stop in (100, 200)
    )
    kept = 8 * 100_000 * (1 + len(long[1].columns) + len(long[1].ledger_columns))
    assert long[0] - short[0] < 1.2 * kept


def test_more_events_take_only_the_memory_of_their_list(monkeypatch):
    """The two rows of an event, in the columns that the checks read, would take over 1,000 bytes."""
    monkeypatch.setattr(samples, "_MOST_SAMPLES", 2000)  # so that both runs reach this bound
    times = np.arange(60_001) / 100
    brake = np.random.default_rng(1).normal(0, 0.01, len(times)).clip(0)
    pedals = {"time": times, "throttle": 0.4, "brake": brake, "clutchPedal": (1 - times).clip(0)}
    options = {"inputs": pd.DataFrame(pedals), "interval": 1, "outputs": "body.speed"}
    pysim.simulate("drive", stop_time=1, **options)
    short, long = (peak_and_record("drive", stop_time=stop, **options) for stop in (300, 600))
    more = len(long[1].events) - len(short[1].events)
    assert more > 10_000
    assert long[0] - short[0] < 300 * more


def test_rows_that_do_not_fit_are_an_error_that_says_what_they_need():
    code = """
import resource, sys, psutil, pysim, pysim.cli
pysim.simulate("ice-open").final
cap = psutil.Process().memory_info().vms + 300 * 10**6
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
sys.exit(pysim.cli.main("run ice-open --stop-time 1000 --interval 1e-3".split()))
"""
    reply = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert reply.returncode == 1
    assert "Traceback" not in reply.stderr
    assert "ice-open ran out of memory: its 1,000,000 rows of" in reply.stderr
