"""The errors that users see. Each message says what was given, why it fails and what works."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


class Error(Exception):
    """Base of every error that pysim raises on purpose."""

    exit_status = 1


class InputError(Error):
    """A name, value, file or Modelica source cannot be used as given."""

    exit_status = 2


class RunError(Error):
    """A run did not reach its end. The message has the simulated time and the cause."""


class CheckWarning(UserWarning):
    """A run ended, but failed one of its own checks."""


def suggestion(given: str, known: Iterable[str]) -> str:
    """Return " Did you mean X?" for the nearest known name, or nothing if none is near."""
    return _suggestion(given, tuple(known))


# A name that a car file may leave unused is refused, and then excused, in every run.
@lru_cache(maxsize=256)
def _suggestion(given: str, known: tuple[str, ...]) -> str:
    spellings = {name.lower(): name for name in known}
    nearest = get_close_matches(given.lower(), spellings, n=1, cutoff=0.5)
    return f" Did you mean {spellings[nearest[0]]}?" if nearest else ""
