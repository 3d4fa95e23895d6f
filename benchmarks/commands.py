"""Whole commands."""

import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks._report import duration, print_table

CHECKOUT = Path(__file__).parents[1]


def pysim(*arguments: str | Path) -> float:
    command = [sys.executable, "-m", "pysim", *arguments]
    started = time.perf_counter()
    reply = subprocess.run(command, capture_output=True, text=True, check=False)
    assert reply.returncode == 0, reply.stdout[-2000:] + reply.stderr[-2000:]
    return time.perf_counter() - started


def edited(library: Path) -> float:
    """Change an equation to one that no cache has seen, and run a preset."""
    law = library / "Engines" / "Droop.mo"
    text, count = re.subn(
        r"\(1(\.0\d+)? - ", f"(1.000{random.randrange(10**9):09} - ", law.read_text(), count=1
    )
    assert count, f"{law} no longer has the equation that this benchmark edits"
    law.write_text(text)
    return pysim("run", library, "--model", "IceOpen")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pysim("run", "ice-open")
        cached = statistics.median(pysim("run", "ice-open") for _ in range(9))
        library = shutil.copytree(CHECKOUT / "models" / "Drivetrain", Path(folder, "Drivetrain"))
        after_edit = statistics.median(edited(library) for _ in range(3))
    print_table(
        ["Command, as a whole process", "Time"],
        [
            ["`pysim run ice-open`, cached", duration(cached)],
            ["The same, after an edit to an equation", duration(after_edit)],
        ],
    )
