"""The first release beside today's tree, each with a cache of its own."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pysim.toolchain import openmodelica

CHECKOUT = Path(__file__).parents[1]
RELEASE = "40fbf5a"


@contextmanager
def both_trees() -> Iterator[tuple[Path, Path]]:
    """Yield the release, taken from git, and a copy of today's files."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        released, today = Path(folder, "released"), Path(folder, "today")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(released, filter="data")
        for name in ("pysim", "models", "examples"):
            shutil.copytree(CHECKOUT / name, today / name)
        yield released, today


def run_in(tree: Path, script: str, *arguments: str) -> Any:
    """Run a script on a tree's pysim, and return the JSON that it prints."""
    settings = {"PYSIM_CACHE": str(tree / "cache"), "PYSIM_OPENMODELICA": str(openmodelica().home)}
    command = [sys.executable, "-c", script, *arguments]
    reply = subprocess.run(
        command, cwd=tree, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    assert reply.returncode == 0, reply.stderr[-3000:]
    return json.loads(reply.stdout)
