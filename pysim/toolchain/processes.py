"""Child processes that cannot outlive this one, however it ends."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

# A watchdog waits on a pipe from this process, and kills the child's whole group when the pipe closes.
# That also covers a kill of this process, which no Python code could.
_WATCHDOG = 'exec 3<&0; (read line <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'


def start(command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
    """Start a program in a process group of its own. Options are those of Popen."""
    if os.name != "posix":
        return subprocess.Popen(command, stdin=subprocess.PIPE, **options)
    guarded = ["/bin/sh", "-c", _WATCHDOG, "sh", *command]
    return subprocess.Popen(guarded, stdin=subprocess.PIPE, start_new_session=True, **options)


def stop(process: subprocess.Popen[bytes]) -> None:
    """End a program that `start` started, with everything that it started in turn."""
    if process.returncode is None and os.name == "posix":
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    if process.stdin:
        process.stdin.close()
