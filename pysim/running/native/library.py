"""This process's copy of the compiled loop."""

import threading
from ctypes import CDLL
from os import PathLike
from pathlib import Path

from pysim.errors import Error
from pysim.notices import announce

_lock = threading.Lock()
# Empty until first needed. None means that there is no loop here, and that this has been said.
_chosen: list[tuple[Path, CDLL] | None] = []


def loop_library() -> Path | None:
    """Return the compiled loop's file, compiling it if need be, or None if that cannot be done here."""
    chosen = _choose()
    return chosen[0] if chosen else None


def loaded_loop() -> CDLL | None:
    chosen = _choose()
    return chosen[1] if chosen else None


def use_library(path: str | PathLike[str] | None) -> None:
    """Use a copy of another process's `loop_library()`, and compile nothing. None means FMPy's solver."""
    with _lock:
        if not (_chosen and _chosen[0] and path and _chosen[0][0] == Path(path)):
            _chosen[:] = [None if path is None else _load(Path(path))]


def _choose() -> tuple[Path, CDLL] | None:
    if not _chosen:
        with _lock:
            if not _chosen:
                _chosen.append(_load(None))
    return _chosen[0]


def _load(path: Path | None) -> tuple[Path, CDLL] | None:
    from pysim.running.native.building import LOOP_SOURCES, shared_library
    from pysim.running.native.solver import load_loop

    try:
        path = path or shared_library("loop", LOOP_SOURCES)
        return path, load_loop(path)
    except (Error, OSError) as reason:
        announce(f"Using FMPy's slower solver, because the native one is not available here: {reason}")
        return None
