"""Child processes that cannot outlive this one, however it ends."""

import contextlib
import os
import signal
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pysim.errors import Error

# A watchdog waits on a pipe from this process, and kills the child's whole group when the pipe closes.
# That also covers a kill of this process, which no Python code could.
_WATCHDOG = 'exec 3<&0; (read line <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'

_thread = threading.local()
_running: dict[subprocess.Popen[bytes], tuple["Crew", ...]] = {}


class Crew:
    """Threads whose programs can be ended together. It belongs to the crews of the thread that makes it."""

    def __init__(self) -> None:
        self._chain: tuple[Crew, ...] = (*getattr(_thread, "crews", ()), self)
        self.dismissed = False

    def join(self) -> None:
        _thread.crews = self._chain

    def dismiss(self) -> None:
        self.dismissed = True
        for process, crews in list(_running.items()):
            if self in crews:
                _kill(process)


def start(command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
    """Start a program in a process group of its own. Options are those of Popen."""
    if os.name == "posix":
        command = ["/bin/sh", "-c", _WATCHDOG, "sh", *command]
        options["start_new_session"] = True
    process = subprocess.Popen(command, stdin=subprocess.PIPE, **options)
    crews = _running[process] = getattr(_thread, "crews", ())
    if any(crew.dismissed for crew in crews):
        stop(process)
        raise Error("The build was cancelled.")
    return process


def stop(process: subprocess.Popen[bytes]) -> None:
    """End a program that `start` started, with everything that it started in turn."""
    _running.pop(process, None)
    _kill(process)
    process.wait()
    if process.stdin:
        process.stdin.close()


def run(command: Sequence[str | Path], **options: Any) -> tuple[int, str]:
    """Run a program to its end. Return its status and all that it printed."""
    with tempfile.TemporaryFile() as output:
        process = start(command, stdout=output, stderr=subprocess.STDOUT, **options)
        try:
            process.wait()
        finally:
            stop(process)
        output.seek(0)
        return process.returncode, output.read().decode(errors="replace")


def _kill(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None and os.name == "posix":
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _let_go() -> None:
    # A forked child's copy of a pipe would keep the watchdog waiting.
    for process in list(_running):
        if process.stdin:
            process.stdin.close()
    _running.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_let_go)
