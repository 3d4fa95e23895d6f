"""Tell the user about slow work, on standard error, so that standard output stays clean."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

_SECONDS_BETWEEN_LINES = 10.0
_seconds_waited = 0.0


def announce(message: str) -> None:
    """Say something that every user must see."""
    # One write, so that the lines of two threads do not mix.
    print(f"{message}\n", end="", file=sys.stderr, flush=True)


@lru_cache(maxsize=1024)
def announce_once(message: str) -> None:
    """Say something that a loop over runs would otherwise repeat."""
    announce(message)


def show_progress(message: str) -> None:
    """Say what a person is waiting for, as a plain line, which also suits a log."""
    if sys.stderr is not None:
        announce(message)


@contextmanager
def waiting_for(message: str) -> Iterator[None]:
    """Say what takes time: at once at a terminal, and elsewhere once such waits have added up to long."""
    global _seconds_waited
    started, delay = time.monotonic(), _SECONDS_BETWEEN_LINES - _seconds_waited
    timer = threading.Timer(delay, show_progress, [message])
    if delay <= 0 or (sys.stderr is not None and sys.stderr.isatty()):
        show_progress(message)
    else:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
        _seconds_waited += time.monotonic() - started


class ProgressLines:
    """Shows one of the lines that it is offered every few seconds, and so none for short work."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def offer(self, message: str) -> None:
        if time.monotonic() - self._last >= _SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            show_progress(message)
