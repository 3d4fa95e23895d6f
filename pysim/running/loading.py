"""Load a shared library so that its global variables are its own."""

import shutil
import tempfile
from ctypes import CDLL
from pathlib import Path

from pysim.errors import Error
from pysim.toolchain import cache_folder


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
