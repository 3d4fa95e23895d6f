"""Memory follows what is kept."""

from copy import deepcopy

import numpy as np
import pytest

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
