"""Find the OpenModelica to use: the user's own, or else the one that pysim installs."""

import hashlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pysim.errors import InputError
from pysim.folders import SYSTEM_CACHE, cache_folder, default_cache_folder
from pysim.notices import announce
from pysim.toolchain.versions import COMPLETE_MARK, FOLDER_NAME, PINNED_VERSION, is_tested

OLDEST_VERSION = (1, 26)
_SETTINGS = ("PYSIM_OPENMODELICA", "OPENMODELICAHOME", "PATH", "PYSIM_CACHE")


@dataclass(frozen=True)
class OpenModelica:
    home: Path
    version: str

    def program(self, name: str) -> Path | None:
        """Return one of its programs, such as "omc" or "OMEdit"."""
        found = shutil.which(name, path=self.home / "bin")
        return Path(found) if found else None

    def environment(self) -> dict[str, str]:
        """Return this process's environment, changed so that this OpenModelica's programs work."""
        path = os.pathsep.join([str(self.home / "bin"), os.environ.get("PATH", os.defpath)])
        return {**os.environ, "PATH": path, "OPENMODELICAHOME": str(self.home)}


def setup() -> Path:
    """Install OpenModelica into the cache, unless a usable one is there already. Return its folder."""
    return openmodelica().home


def openmodelica() -> OpenModelica:
    """Return the OpenModelica to use, after installing it if there is none."""
    return _find_or_install(tuple(os.environ.get(name) for name in _SETTINGS))


@lru_cache(maxsize=8)
def _find_or_install(_settings: tuple[str | None, ...]) -> OpenModelica:
    if found := find_openmodelica():
        return found
    from pysim.toolchain.installing import install

    home = cache_folder() / FOLDER_NAME
    install(home)
    return OpenModelica(home, PINNED_VERSION)


def find_openmodelica() -> OpenModelica | None:
    """Return the chosen OpenModelica, else the first tested one, else the first usable one. Install none."""
    if chosen := os.environ.get("PYSIM_OPENMODELICA"):
        try:
            return _inspect(Path(chosen).expanduser())
        except ValueError as reason:
            raise InputError(f"PYSIM_OPENMODELICA cannot be used: {reason}") from None
    found, too_old = [], []
    for place in filter(None, (os.environ.get("OPENMODELICAHOME"), shutil.which("omc"))):
        try:
            found.append(_inspect(Path(place)))
        except ValueError as reason:
            too_old.append(reason)
    for folder in (cache_folder(), default_cache_folder(), SYSTEM_CACHE):
        if os.access(folder / FOLDER_NAME / COMPLETE_MARK, os.R_OK):
            found.append(OpenModelica(folder / FOLDER_NAME, PINNED_VERSION))
    for problem in () if found else too_old:
        announce(f"Passing over an OpenModelica: {problem}")
    return min(
        found,
        key=lambda each: (not is_tested(each.version), PINNED_VERSION not in each.version),
        default=None,
    )


def _inspect(place: Path) -> OpenModelica:
    """Check an OpenModelica, given its folder or its omc."""
    found = shutil.which("omc", path=place / "bin") if place.is_dir() else shutil.which(place)
    if not found:
        raise ValueError(f"{place} holds no bin/omc.")
    omc = Path(found).resolve()
    version = _version(omc)
    if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_VERSION:
        raise ValueError(f"{omc} is version {version}, and 1.26 or later is needed.")
    return OpenModelica(omc.parent.parent, version)


def _version(omc: Path) -> str:
    # Remembered on disk, so that a warm run starts no omc.
    status = omc.stat()
    identity = os.fsencode(f"{omc} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
    note = cache_folder("versions") / hashlib.sha256(identity).hexdigest()[:24]
    pattern = re.compile(r"\d+\.\d+\.\d+\S*(?=\s)")
    if note.exists() and (match := pattern.search(note.read_text(errors="replace"))):
        return match[0]
    try:
        reply = subprocess.run([omc, "--version"], capture_output=True, text=True, timeout=60, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ValueError(f"{omc} does not start: {error}") from None
    if not (match := pattern.search(reply.stdout + "\n")):
        raise ValueError(f"{omc} does not say its version. {reply.stderr.strip()}".strip())
    note.write_text(match[0] + "\n")
    return match[0]
