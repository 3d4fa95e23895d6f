"""The edit loop: `make simulate` from an empty cache, and after edits.

The peer is the first release, taken from git. This takes about twenty minutes.
"""

import json
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks._release import both_trees, run_in
from benchmarks._report import duration, print_table

# What `make simulate` runs, in either tree. It prints its presets, groups of checks and figures.
_DRIVER = """
import json, pathlib, sys, pysim
from pysim.validation import every_run
checking, scope = sys.modules[pysim.check.__module__], json.loads(sys.argv[2])
groups = {f"{each.__module__}.{each.__name__}": each for each in checking.SECTIONS}
presets = checking.presets()
if scope:
    groups = {name: groups[name] for name in scope["groups"]}
    presets = {name: presets[name] for name in scope["presets"]}
    from pysim.plots.validation import OTHER_FIGURES
    for name in set(OTHER_FIGURES) - set(scope["figures"]):
        del OTHER_FIGURES[name]
checking.SECTIONS = list(groups.values())
checking.presets = every_run.presets = lambda: presets
assert pysim.check(sys.argv[1], solver="fmpy")["passed"].all()
figures = [each.stem for each in pathlib.Path(sys.argv[1]).glob("*.png")]
print(json.dumps({"groups": list(groups), "presets": list(presets), "figures": figures}))
"""
_TERM = "1e-15 * speedDifference"
# Each edit's class, and its text before and after. A formula changes by too little for a check to fail.
_EDITS = {
    "A space in Viscous's documentation": ("Viscous", "<p>", "<p> "),
    "A formula in Viscous": ("Viscous", "else damping *", "else (damping + 1e-12) *"),
    "A formula in Torsen": ("Torsen", "preload = 0;", "preload = 1e-12;"),
    "A formula in Locked": ("Locked", "lockLimit = noEvent(", "lockLimit = 1e-12 + noEvent("),
    "A formula in ClutchPack": ("ClutchPack", "= preloadTorque;", "= preloadTorque * (1 + 1e-12);"),
    "A formula in Open that gives the same C": ("Open", "lockLimit = 0;", "lockLimit = 0.0;"),
    # These turn a constant into a variable, which changes nearly all of a variant's C.
    "A term in the speed, in ClutchPack": ("ClutchPack", "(1 + 1e-12)", f"(1 + {_TERM})"),
    "A term in the speed, in Open": ("Open", "lockTorque = 0;", f"lockTorque = {_TERM};"),
}


class Timing(NamedTuple):
    seconds: float
    # The time until the figure of the launches' speeds is written.
    first_figure: float
    models: int
    scope: dict[str, list[str]]


def simulate(tree: Path, scope: dict[str, list[str]] | None = None) -> Timing:
    out, cache = tree / "out", tree / "cache"
    before = set(cache.glob("models/*/model.fmu"))
    started = time.time()
    scope = run_in(tree, _DRIVER, str(out), json.dumps(scope))
    seconds = time.time() - started
    models = len(set(cache.glob("models/*/model.fmu")) - before)
    return Timing(seconds, (out / "3-speeds.png").stat().st_mtime - started, models, scope)


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    assert old in text, f"{file} no longer has the text that this benchmark edits"
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def cold(released: Path, today: Path) -> None:
    theirs = simulate(released)
    ours = simulate(today, theirs.scope)
    assert sorted(ours.scope["figures"]) == sorted(theirs.scope["figures"])
    heading = f"From an empty cache, {len(ours.scope['presets'])} presets"
    print_table(
        [heading, "Time", "Ratio", "Variants translated", "Launch figures after"],
        [
            [name, duration(seconds), f"{seconds / theirs.seconds:.2f}", models, duration(first_figure)]
            for name, (seconds, first_figure, models, _) in (("The first release", theirs), ("Today", ours))
        ],
    )


def edits(today: Path) -> None:
    simulate(today)  # compiles the presets that the release lacks
    before, rows = simulate(today), []
    for case, (name, old, new) in _EDITS.items():
        edit(today / f"models/Drivetrain/Differentials/{name}.mo", old, new)
        edited, after = simulate(today), simulate(today)
        # A shared machine's speed drifts, so each is held to its two neighbours.
        usual = (before.seconds + after.seconds) / 2
        times = duration(edited.seconds), duration(usual)
        rows.append([case, edited.models, *times, f"{edited.seconds / usual:.2f}"])
        before = after
    heading = f"After an edit, {len(before.scope['presets'])} presets"
    print_table([heading, "Variants translated", "Time", "With no edit", "Ratio"], rows)


def main() -> None:
    with both_trees() as (released, today):
        cold(released, today)
        edits(today)


if __name__ == "__main__":
    main()
