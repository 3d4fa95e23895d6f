"""Load a shared library so that its global variables are its own, and call into it."""

import shutil
import tempfile
from ctypes import CDLL, c_int
from pathlib import Path
from typing import Any

from pysim.errors import Error
from pysim.folders import cache_folder


def load_private_copy(library: Path) -> CDLL:
    """Load a copy of the library, made with the files beside it, which it may depend on."""
    with _scratch_folder() as scratch:
        folder = shutil.copytree(library.parent, Path(scratch, "binaries"))
        return CDLL(str(folder / library.name))


def _scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    # The system's temporary folder is second choice, because it may forbid running code.
    try:
        return tempfile.TemporaryDirectory(prefix="loading-", dir=cache_folder(), ignore_cleanup_errors=True)
    except (Error, OSError):
        return tempfile.TemporaryDirectory(prefix="pysim-", ignore_cleanup_errors=True)


def bind(library: Any, name: str, *arguments: Any, result: Any = c_int) -> Any:
    """Bind a C function to plain addresses. FMPy's own wrappers cost more than the calls that they wrap."""
    function = library[name]
    function.argtypes, function.restype = arguments, result
    return function
