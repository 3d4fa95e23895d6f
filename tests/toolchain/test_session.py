"""omc runs without privileges, and never outlives its build."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

import pysim
from pysim.toolchain import in_parallel, processes
from pysim.toolchain.session import Session

# omc needs minutes for this one.
SLOW_MODEL = "model Slow Real x[200000](each start = 1, each fixed = true); equation der(x) = -x; end Slow;"


def compilers_of(process):
    return [
        child
        for child in process.children(recursive=True)
        if child.name() == "omc" and child.status() != psutil.STATUS_ZOMBIE
    ]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_omc_is_reached_through_ompython_and_is_never_root():
    with Session() as session:
        assert session.ask("1 + 1").value == "2"
        assert type(session._transport._client).__module__.startswith("OMPython")
        (omc,) = compilers_of(psutil.Process())
        assert omc.uids().effective != 0
    assert has_ended(omc) and not session.folder.exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root has to hand omc to another user")
def test_a_library_that_only_root_can_read_is_compiled_by_script(tmp_path):
    (tmp_path / "Private.mo").write_text("package Private end Private;")
    tmp_path.chmod(0o700)
    with Session([tmp_path]) as session:
        assert session.ask("loadModel(Private)", lasting=True).value == "true"
        assert session.ask("isPackage(Private)").value == "true"
        assert compilers_of(psutil.Process()) == []


def test_an_omc_that_dies_is_an_error_and_no_hang():
    with Session() as session:
        session.ask("1")
        compilers_of(psutil.Process())[0].kill()
        with pytest.raises(pysim.Error, match="OpenModelica stopped"):
            session.ask("1")


def test_no_omc_is_left_after_an_error(tmp_path):
    (tmp_path / "M.mo").write_text("model M Real x = y; end M;")
    with pytest.raises(pysim.InputError):
        pysim.build(tmp_path / "M.mo")
    assert compilers_of(psutil.Process()) == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_omc_is_left_after_ctrl_c_or_a_kill(tmp_path, ending):
    (tmp_path / "Slow.mo").write_text(SLOW_MODEL)
    with subprocess.Popen(
        [sys.executable, "-m", "pysim", "run", tmp_path / "Slow.mo"],
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts a background job with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            (omc,) = wait_for(lambda: compilers_of(psutil.Process(command.pid)))
            wait_for(lambda: omc.cpu_times().user > 0.5)
        finally:
            command.send_signal(ending)
        said = command.stderr.read()
    assert wait_for(lambda: has_ended(omc))
    if ending == signal.SIGINT:
        assert (command.returncode, said.splitlines()[-1]) == (130, "Interrupted.")


def test_one_failure_ends_the_programs_of_the_other_threads(monkeypatch):
    monkeypatch.setattr("pysim.toolchain.parallel.cores", lambda: 2)
    statuses = []

    def work(item):
        if item == "fails":
            wait_for(lambda: processes._running)
            raise ValueError
        statuses.append(processes.run(["sleep", "30"])[0])

    with pytest.raises(ValueError):
        in_parallel(work, ["waits", "fails"])
    assert statuses == [-signal.SIGKILL]
