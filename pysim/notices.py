"""Tell the user about slow work, on standard error, so that standard output stays clean."""

import sys
from functools import lru_cache


def announce(message: str) -> None:
    """Say something that every user must see."""
    print(message, file=sys.stderr, flush=True)


@lru_cache(maxsize=1024)
def announce_once(message: str) -> None:
    """Say something that a loop over runs would otherwise repeat."""
    announce(message)


def show_progress(message: str) -> None:
    """Say something that only a person waiting at a terminal needs."""
    if sys.stderr is not None and sys.stderr.isatty():
        announce(message)
