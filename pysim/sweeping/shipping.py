"""Send a compiled model and the native loop to another machine, and run them there."""

import hashlib
import io
import pickle
import platform
import sys
import tempfile
import threading
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from pysim import __version__
from pysim.errors import InputError
from pysim.model.compiled import CompiledModel
from pysim.sweeping.batch import Batch, Rows
from pysim.sweeping.worker import run_on_idle_worker

_PLATFORM = f"{sys.platform} {platform.machine()}".encode()
_NOT_NEEDED = ("sources", "documentation")

_lock = threading.Lock()
_unpacked: dict[str, CompiledModel] = {}


def pack(model: CompiledModel, loop: str | None) -> bytes:
    parcel = io.BytesIO()
    with zipfile.ZipFile(parcel, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.comment = _PLATFORM
        for file in sorted(model.folder.rglob("*")):
            name = file.relative_to(model.folder)
            if file.is_file() and name.parts[0] not in _NOT_NEEDED:
                archive.writestr(f"model/{name.as_posix()}", file.read_bytes())
        if loop:
            archive.writestr("loop", Path(loop).read_bytes())
    return parcel.getvalue()


def run_shipped(version: str, parcel: bytes, pickled: bytes) -> list[Rows]:
    """Run in a child process, so that a run that crashes or hangs costs the cluster no worker."""
    if version != __version__:
        raise InputError(
            f"A worker has pysim {__version__}, but this is {version}. Install the same on both."
        )
    batch: Batch = pickle.loads(pickled)
    with _lock, zipfile.ZipFile(io.BytesIO(parcel)) as archive:
        if archive.comment != _PLATFORM:
            raise InputError(
                f"The model was compiled for {archive.comment.decode()}, but a worker runs "
                f"{_PLATFORM.decode()}. Start the sweep on a machine like the workers."
            )
        model = _model(batch.plan.model, archive)
        loop = _loop(batch.loop, archive) if batch.loop else None
    here = replace(batch, plan=replace(batch.plan, model=model), loop=loop)
    return run_on_idle_worker(here, threading.Event())


def _model(model: CompiledModel, archive: zipfile.ZipFile) -> CompiledModel:
    if model.key not in _unpacked:
        folder = _place_for(model.key)
        archive.extractall(folder, [name for name in archive.namelist() if name != "loop"])
        _unpacked[model.key] = replace(model, folder=folder / "model", fmu=folder / model.fmu.name)
    return _unpacked[model.key]


def _loop(original: str, archive: zipfile.ZipFile) -> str:
    # The original's name holds its digest.
    path = _place_for(original).with_suffix(".so")
    if not path.exists():
        path.write_bytes(archive.read("loop"))
    return str(path)


def _place_for(identity: str) -> Path:
    return Path(_scratch().name, hashlib.sha256(identity.encode()).hexdigest()[:16])


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    from distributed import get_worker

    # Dask clears a worker's own folder, even after a kill.
    return tempfile.TemporaryDirectory(prefix="pysim-", dir=get_worker().local_directory)
