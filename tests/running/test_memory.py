"""Memory follows what is kept."""

import json
import subprocess
import sys
from copy import deepcopy

import numpy as np
import pytest

import pysim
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


def under_a_cap(megabytes, work):
    """Run `work` with so much more memory than a short run has, and return what it prints."""
    code = f"""
import json, resource, numpy as np, pandas as pd, psutil, pysim, pysim.cli
pysim.simulate("ice-open").final, pysim.simulate("drive", inputs=pd.DataFrame({{"time": [0], "brake": [0]}}))
cap = psutil.Process().memory_info().vms + {megabytes} * 10**6
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
{work}
"""
    pysim.build("ice-open"), pysim.build("drive")
    reply = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "Traceback" not in reply.stderr
    return json.loads(reply.stdout.splitlines()[-1]), reply.stderr


def test_a_long_run_needs_little_more_than_its_rows_and_says_when_those_do_not_fit():
    work = """
result = pysim.simulate("ice-open", stop_time=150, interval=1e-3)
size = pysim.results.result.record_of(result).values.nbytes
del result
print(json.dumps([int(size), pysim.cli.main("run ice-open --stop-time 600 --interval 1e-3".split())]))
"""
    (size, status), said = under_a_cap(190, work)
    assert size > 95e6
    assert status == 1
    assert "ice-open ran out of memory: its 600,000 rows of" in said


def test_events_take_no_memory_beyond_their_list():
    """Both sides of these events, in the columns that the checks read, would take 30 MB for each copy."""
    work = """
times = np.arange(60_001) / 100
brake = np.random.default_rng(1).normal(0, 0.01, len(times)).clip(0)
pedals = pd.DataFrame({"time": times, "throttle": 0.4, "brake": brake, "clutchPedal": (1 - times).clip(0)})
times = {"stop_time": 600, "interval": 1, "tolerance": 1e-6}
result = pysim.simulate("drive", inputs=pedals, outputs="body.speed", **times)
print(len(result.events))
"""
    assert under_a_cap(40, work)[0] > 25_000
