"""Hold Ctrl-C back while C code runs. Raised inside a callback from C, it would be printed and lost."""

import signal
import threading
from types import FrameType
from typing import Any


class HeldInterrupt:
    def __enter__(self) -> "HeldInterrupt":
        self._pending = False
        self._handler: Any = None
        if threading.current_thread() is threading.main_thread():
            handler = signal.getsignal(signal.SIGINT)
            if callable(handler):
                self._handler = handler
                signal.signal(signal.SIGINT, self._hold)
        return self

    def _hold(self, _number: int, _frame: FrameType | None) -> None:
        self._pending = True

    def deliver(self) -> None:
        """Act on a Ctrl-C that has come, as the program's own handler would have."""
        if self._pending:
            self._pending = False
            self._handler(signal.SIGINT, None)

    def __exit__(self, *_: object) -> None:
        if self._handler is not None:
            signal.signal(signal.SIGINT, self._handler)
            self.deliver()
