import os
import shutil
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import psutil
import pytest

import pysim
from pysim.sweeping import dispatch, journal

RATES = {"rate": [0.1 * step for step in range(40)]}


@pytest.fixture
def stopped(decay, tmp_path, monkeypatch):
    """The output path of a sweep that Ctrl-C stopped after its first runs."""

    def add(self, finished, real=journal.Journal.add, calls=[]):  # noqa: B006
        calls.append(1)
        if len(calls) == 3:
            raise KeyboardInterrupt
        real(self, finished)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(journal.Journal, "add", add)
        pysim.sweep(decay, RATES, out=tmp_path / "new" / "sweep.csv", workers=1)
    return tmp_path / "new" / "sweep.csv"


def test_only_the_missing_runs_are_run_again(decay, stopped, monkeypatch):
    so_far = pysim.load(f"{stopped}.unfinished")
    missing = so_far.index[so_far["status"] == "not run"].tolist()
    assert 0 < len(missing) < 40
    ran = []
    real = dispatch.run_on_idle_worker
    monkeypatch.setattr(dispatch, "run_on_idle_worker", lambda *call: ran.extend(call[0].rows) or real(*call))
    table = pysim.sweep(decay, RATES, out=stopped)
    assert sorted(ran) == missing
    pd.testing.assert_frame_equal(table, pysim.sweep(decay, RATES), check_exact=True)
    assert list(stopped.parent.iterdir()) == [stopped]


def test_it_refuses_to_go_on_with_another_sweep(decay, stopped, tmp_path):
    edited = tmp_path / decay.name
    edited.write_text(decay.read_text().replace("-rate * x", "-2 * rate * x"))
    before = pysim.load(f"{stopped}.unfinished")
    for what, model, cases, options in [
        ("the cases", decay, {"rate": RATES["rate"][::-1]}, {}),
        ("the model", edited, RATES, {}),
        ("settings", decay, RATES, {"stop_time": 2}),
        ("settings", decay, RATES, {"parameters": {"pause": 1}}),
    ]:
        with pytest.raises(pysim.InputError, match=f"{what} changed"):
            pysim.sweep(model, cases, out=stopped, **options)
    pd.testing.assert_frame_equal(pysim.load(f"{stopped}.unfinished"), before)


def test_two_sweeps_cannot_share_an_output(decay, stopped):
    other = journal.Journal(stopped.with_suffix(".csv.unfinished"))
    with pytest.raises(pysim.InputError, match="still running"):
        pysim.sweep(decay, RATES, out=stopped)
    other.close()


def test_a_file_that_is_not_a_journal_is_left_alone(decay, tmp_path):
    foreign = shutil.copy(decay, tmp_path / "sweep.csv.unfinished")
    with pytest.raises(pysim.InputError, match="not an unfinished sweep"):
        pysim.sweep(decay, RATES, out=tmp_path / "sweep.csv")
    assert foreign.read_bytes() == decay.read_bytes()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_goes_on_after_ctrl_c_or_a_kill(decay, tmp_path, pysim_command, wait_until, ending):
    arguments = [
        "sweep",
        str(decay),
        "--vary",
        "rate=0:2:300",
        "--set",
        "pause=10000",
        "--out",
        "out.parquet",
    ]
    process = subprocess.Popen(
        [sys.executable, "-m", "pysim", *arguments],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    unfinished = tmp_path / "out.parquet.unfinished"
    wait_until(lambda: unfinished.exists() and unfinished.stat().st_size > 20_000)
    children = psutil.Process(process.pid).children()
    # A terminal sends Ctrl-C to the workers too.
    (os.killpg if ending == signal.SIGINT else os.kill)(process.pid, ending)
    said = process.communicate(timeout=60)[1]
    if ending == signal.SIGINT:
        assert process.returncode == 130 and "runs are kept in" in said and "Traceback" not in said
    assert children
    wait_until(lambda: not any(map(_is_alive, children)))
    assert not (tmp_path / "out.parquet").exists()

    reply = pysim_command(*arguments)
    assert reply.returncode == 0 and "Going on from" in reply.stderr
    table = pysim.load(tmp_path / "out.parquet")
    np.testing.assert_allclose(table["x"], np.exp(-np.linspace(0, 2, 300)), rtol=1e-5)


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
