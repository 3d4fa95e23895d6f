"""The edit loop: `make simulate` from an empty cache, and after edits.

The peer is the first release, taken from git. This takes about a quarter of an hour; with `--small`, which
keeps only the launches and the figures, a third of that.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks._report import duration, print_table
from pysim.toolchain import openmodelica

CHECKOUT = Path(__file__).parents[1]
RELEASE = "40fbf5a"
# What `make simulate` runs, in either tree. It prints the presets and the groups of checks that it had.
_DRIVER = """
import json, sys, pysim
from pysim.validation import every_run
checking, scope = sys.modules[pysim.check.__module__], json.loads(sys.argv[2])
groups = {f"{each.__module__}.{each.__name__}": each for each in checking.SECTIONS}
presets = checking.presets()
if scope:
    groups = {name: groups[name] for name in scope["groups"]}
    presets = {name: presets[name] for name in scope["presets"]}
checking.SECTIONS = list(groups.values())
checking.presets = every_run.presets = lambda: presets
assert pysim.check(sys.argv[1], solver="fmpy")["passed"].all()
print(json.dumps({"groups": list(groups), "presets": list(presets)}))
"""
_SMALL = {
    "groups": ["pysim.validation.launches.launch_checks"],
    "presets": ["ice-open", "ice-limited-slip", "ice-torsen", "ice-locked", "dry-open", "ice-viscous"],
}


class Timing(NamedTuple):
    seconds: float
    # The time until the figure of the launches' speeds is written.
    first_figure: float
    models: int
    scope: dict[str, list[str]]


def simulate(tree: Path, cache: Path, scope: dict[str, list[str]] | None) -> Timing:
    out, before = tree / "out", set(cache.glob("models/*/model.fmu"))
    environment = os.environ | {"PYSIM_CACHE": str(cache), "PYSIM_OPENMODELICA": str(openmodelica().home)}
    command = [sys.executable, "-c", _DRIVER, out, json.dumps(scope)]
    started = time.time()
    reply = subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True, check=False)
    seconds = time.time() - started
    assert reply.returncode == 0, reply.stderr[-3000:]
    models = len(set(cache.glob("models/*/model.fmu")) - before)
    return Timing(seconds, (out / "3-speeds.png").stat().st_mtime - started, models, json.loads(reply.stdout))


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    assert old in text, f"{file} no longer has the text that this benchmark edits"
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def cold(released: Path, today: Path, scope: dict[str, list[str]] | None) -> None:
    theirs = simulate(released, released / "cache", scope)
    ours = simulate(today, today / "cache", theirs.scope)
    print_table(
        [
            f"From an empty cache, {len(ours.scope['presets'])} presets",
            "Time",
            "Ratio",
            "Launch figures after",
        ],
        [
            [
                name,
                duration(each.seconds),
                f"{each.seconds / theirs.seconds:.2f}",
                duration(each.first_figure),
            ]
            for name, each in (("The first release", theirs), ("Today", ours))
        ],
    )


def edits(today: Path, scope: dict[str, list[str]] | None) -> None:
    def again() -> Timing:
        return simulate(today, today / "cache", scope)

    again()  # compiles the presets that the release lacks
    timings = {"No edit": again()}
    folder = today / "models/Drivetrain/Differentials"
    edit(folder / "Viscous.mo", "<p>", "<p> ")
    timings["A space in Viscous's documentation"] = again()
    for name in ("Viscous", "Torsen", "ClutchPack", "Open"):
        # It changes the equations' C, and no result.
        edit(folder / f"{name}.mo", "\nequation\n", '\nequation\n  assert(time > -1, "Too early");\n')
        timings[f"A new equation in {name}"] = again()
    unedited = timings["No edit"]
    print_table(
        [f"After an edit, {len(unedited.scope['presets'])} presets", "Time", "Ratio", "Variants translated"],
        [
            [name, duration(each.seconds), f"{each.seconds / unedited.seconds:.2f}", each.models]
            for name, each in timings.items()
        ],
    )


def main(scope: dict[str, list[str]] | None = None) -> None:
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True, check=True
    ).stdout
    with tempfile.TemporaryDirectory() as folder:
        released, today = Path(folder, "released"), Path(folder, "today")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(released, filter="data")
        for name in ("pysim", "models", "examples"):
            shutil.copytree(CHECKOUT / name, today / name)
        cold(released, today, scope)
        edits(today, scope)


if __name__ == "__main__":
    main(_SMALL if "--small" in sys.argv else None)
