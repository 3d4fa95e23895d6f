"""Where pysim keeps what it installs and builds."""

import os
import sys
from functools import cache
from pathlib import Path

from pysim.errors import Error

SYSTEM_CACHE = Path("/var/cache/drivetrain")


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def cache_folder(*parts: str) -> Path:
    """Return the cache folder (PYSIM_CACHE, if set), or a folder inside it, which is made if need be."""
    chosen = os.environ.get("PYSIM_CACHE")
    folder = (Path(chosen).expanduser().absolute() if chosen else default_cache_folder()).joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Error(
            f"Cannot make the cache folder {folder}: {error.strerror}. "
            "Set PYSIM_CACHE to one that you can write."
        ) from None
    return folder


@cache
def default_cache_folder() -> Path:
    # For root, omc runs as an unprivileged user, to whom root's home is closed.
    if is_root() and sys.platform == "linux" and os.access(SYSTEM_CACHE.parent, os.W_OK):
        return SYSTEM_CACHE
    from platformdirs import user_cache_path

    return user_cache_path("drivetrain", appauthor=False)


def library_path() -> list[Path]:
    """Return the folders in which other Modelica libraries are looked for."""
    listed = os.pathsep.join(os.environ.get(name, "") for name in ("OPENMODELICALIBRARY", "MODELICAPATH"))
    folders = [Path(folder).absolute() for folder in listed.split(os.pathsep) if folder]
    folders.append(Path(os.path.expanduser("~/.openmodelica/libraries")))  # noqa: PTH111 (never raises)
    return [folder for folder in folders if os.access(folder, os.R_OK)]
