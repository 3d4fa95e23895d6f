import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from distributed import Client, LocalCluster

import pysim
from pysim.sweeping import cluster, shipping


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Two worker processes on loopback, with an empty cache and no way to find OpenModelica."""
    folder = tmp_path_factory.mktemp("cluster")
    bare = {"PYSIM_CACHE": str(folder / "cache"), "PYSIM_OPENMODELICA": str(folder / "none"), "PATH": ""}
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "local_directory": folder,
        "env": bare,
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as workers, Client(workers) as client:
        yield client


def test_a_worker_killed_midway_loses_no_run(client, decay, monkeypatch, wait_until):
    sent = []

    def submit(self, batch, real=cluster.Cluster.submit):
        sent.append(len(batch.rows))
        return real(self, batch)

    monkeypatch.setattr(cluster.Cluster, "submit", submit)
    rates = np.linspace(0, 2, 300)
    victim = next(iter(client.run(os.getpid).values()))
    with ThreadPoolExecutor() as thread:
        running = thread.submit(pysim.sweep, decay, {"rate": rates}, {"pause": 10_000}, client=client)
        wait_until(lambda: sum(sent) > 60 or running.done())
        assert not running.done()
        os.kill(victim, signal.SIGKILL)
        table = running.result(100)
    assert set(table["status"]) == {"ok"}
    np.testing.assert_allclose(table["x"], np.exp(-rates), rtol=1e-5)


def test_workers_need_none_of_our_files(client, monkeypatch):
    def pickled(batch, real=cluster.pickle.dumps):
        gone = batch.plan.model.folder / "not on that machine"
        model = replace(batch.plan.model, folder=gone, fmu=gone)
        return real(replace(batch, plan=replace(batch.plan, model=model), loop=str(gone / "loop.so")))

    grid = {"differential": ["Open", "Torsen"], "body.mass": [900, 1000]}
    here = pysim.sweep("drawbar", grid)
    monkeypatch.setattr(cluster, "pickle", type("pickle", (), {"dumps": pickled}))
    # Bit for bit, so it was the native loop that ran.
    assert pysim.sweep("drawbar", grid, client=client).equals(here)


def test_a_crashing_run_costs_the_cluster_no_worker(client, decay, pysim_command):
    client.wait_for_workers(2)
    before = client.run(os.getpid)
    reply = pysim_command("sweep", decay, "--vary", "fault=0,2,0", "--scheduler", client.scheduler.address)
    assert reply.returncode == 1
    assert [line.split()[-1] for line in reply.stdout.splitlines()[1:]] == ["ok", "crashed", "ok"]
    assert client.run(os.getpid) == before


@pytest.mark.parametrize(
    ("module", "name", "message"),
    [(cluster, "__version__", "same on both"), (shipping, "_PLATFORM", "compiled for")],
)
def test_workers_that_cannot_run_the_model_are_refused(client, decay, monkeypatch, module, name, message):
    monkeypatch.setattr(module, name, getattr(module, name) * 2)
    with pytest.raises(pysim.InputError, match=message):
        pysim.sweep(decay, {"rate": [1]}, client=client)


def test_a_scheduler_that_does_not_answer_is_bad_input(decay, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(pysim.InputError, match="Cannot reach a Dask scheduler"):
            pysim.sweep(decay, {"rate": [1]}, client=f"tcp://127.0.0.1:{closed.getsockname()[1]}")


def test_an_optimisation_makes_the_same_trials_on_a_cluster(client, decay):
    question = {"minimise": "rate", "subject_to": "x <= 0.5", "max_trials": 48}
    there = pysim.optimise(decay, {"rate": (0, 2)}, client=client.scheduler.address, **question)
    assert there.parameters["rate"] == pytest.approx(np.log(2), abs=0.05)
    assert there.table.equals(pysim.optimise(decay, {"rate": (0, 2)}, **question).table)


def test_a_table_travels_to_the_workers(client, checkout):
    rows = {"rows": [[0, 0], [0.5, 0], [2, 0]]}
    table = pysim.sweep(checkout / "tests/scenario/Tabled.mo", {"rows.y[3]": [3, 6]}, rows, client=client)
    assert list(table["curve.y"]) == pytest.approx([1, 2])
