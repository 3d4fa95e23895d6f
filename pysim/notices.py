"""Tell the user about slow work, on standard error, so that standard output stays clean."""

import sys
from functools import lru_cache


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
