"""Two ways to put a question to omc: through OMPython, or by script where no server may run."""

import subprocess
import time
from pathlib import Path
from typing import Any

from pysim.errors import Error
from pysim.toolchain import processes

DEADLINE = 1800.0  # seconds for one answer
_START_DEADLINE = 60.0
_REPLY_MARK = "pysim reply follows"


class Server:
    """An omc server that this process owns, with OMPython attached to it."""

    def __init__(self, omc: Path, folder: Path, **options: Any) -> None:
        self._folder = folder
        self._log = folder / "omc.log"
        self._client: Any = None
        with self._log.open("wb") as log:
            self._process = processes.start(
                [omc, "--locale=C", "--interactive=zmq", "-z=pysim"],
                cwd=folder,
                stdout=log,
                stderr=subprocess.STDOUT,
                **options,
            )

    def send(self, statements: str, *, lasting: bool) -> str:
        if self._client is None:
            self._attach()
        return str(self._client.sendExpression(statements, parsed=False))

    def close(self) -> None:
        processes.stop(self._process)
        if self._client is not None:
            self._client._omc_zmq.close()

    def _attach(self) -> None:
        from OMPython import OMCSessionPort

        deadline = time.monotonic() + _START_DEADLINE
        while not (port := "".join(file.read_text() for file in self._folder.glob("openmodelica*.pysim"))):
            self._check(deadline)
            time.sleep(0.005)
        self._client = OMCSessionPort(omc_port=port.strip())
        # OMPython would leave this empty file behind for each session.
        self._client._omc_loghandle.close()
        self._client._omc_logfile.unlink()
        self._client._omc_zmq = _WatchedSocket(self._client._omc_zmq, self)

    def _check(self, deadline: float) -> None:
        if self._process.poll() is not None:
            last_words = self._log.read_text(errors="replace").strip()[-600:]
            raise Error(f"OpenModelica stopped with status {self._process.returncode}. {last_words}".strip())
        if time.monotonic() > deadline:
            raise Error("OpenModelica did not answer in time, and was stopped.")


class _WatchedSocket:
    """Stands in for OMPython's socket, which would wait for ever on an omc that has died."""

    def __init__(self, socket: Any, server: Server) -> None:
        self._socket = socket
        self._check = server._check
        self.close = socket.close

    def send_string(self, text: str, flags: int) -> None:
        import zmq

        self._wait(zmq.POLLOUT)
        self._socket.send_string(text, flags=flags)

    def recv_string(self) -> str:
        import zmq

        self._wait(zmq.POLLIN)
        return str(self._socket.recv().decode(errors="replace"))

    def _wait(self, event: int) -> None:
        deadline = time.monotonic() + DEADLINE
        while not self._socket.poll(100, event):
            self._check(deadline)


class Scripts:
    """Runs omc once for each question, which opens no socket. Earlier lasting statements are replayed."""

    def __init__(self, omc: Path, folder: Path, **options: Any) -> None:
        self._omc, self._folder, self._options = omc, folder, options
        self._history: list[str] = []

    def send(self, statements: str, *, lasting: bool) -> str:
        lines = [*self._history, f'"{_REPLY_MARK}"', statements]
        (self._folder / "question.mos").write_text("".join(f"{line};\n" for line in lines), encoding="utf-8")
        answer = self._folder / "answer.txt"
        with answer.open("wb") as output:
            process = processes.start(
                [self._omc, "--locale=C", "question.mos"],
                cwd=self._folder,
                stdout=output,
                stderr=subprocess.STDOUT,
                **self._options,
            )
        try:
            process.wait(DEADLINE)
        except subprocess.TimeoutExpired:
            raise Error("OpenModelica did not answer in time, and was stopped.") from None
        finally:
            processes.stop(process)
        text = answer.read_text(encoding="utf-8", errors="replace")
        if process.returncode != 0 or _REPLY_MARK not in text:
            raise Error(f"OpenModelica stopped with status {process.returncode}. {text.strip()[-600:]}")
        if lasting:
            self._history.append(statements)
        return text.partition(f'"{_REPLY_MARK}"\n')[2]

    def close(self) -> None:
        """Nothing is left running between questions."""
