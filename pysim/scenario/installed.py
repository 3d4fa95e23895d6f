"""Notice when another installed Modelica library, which the user's model names, changes."""

import hashlib
import os
from pathlib import Path

from pysim.folders import library_path
from pysim.scenario.library import NAME
from pysim.scenario.snapshot import Snapshot, snapshot


def installed_state(own: Snapshot) -> str:
    """Return a digest of the time stamps of those libraries, and of the ones that they name in turn."""
    candidates = [entry for folder in library_path() for entry in _entries(folder) if entry != own.path]
    if not candidates:
        return ""
    words, digest, used = set(own.words) - {NAME}, hashlib.sha256(), False
    while named := [entry for entry in candidates if entry.name.removesuffix(".mo").split(" ")[0] in words]:
        for entry in named:
            candidates.remove(entry)
            heading = entry / "package.mo" if entry.is_dir() else entry
            if heading.suffix == ".mo" and heading.is_file():
                words |= snapshot(heading).words - {NAME}
                digest.update(repr((entry, _stamps(entry))).encode(errors="replace"))
                used = True
    return digest.hexdigest() if used else ""


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _stamps(entry: Path) -> list[tuple[int, int]]:
    files = [entry] if entry.is_file() else []
    for parent, folders, names in os.walk(entry):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "Images")
        files += [Path(parent, name) for name in sorted(names)]
    return [(each.st_ctime_ns, each.st_size) for each in map(os.lstat, files)]
