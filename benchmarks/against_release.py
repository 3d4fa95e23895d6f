"""One run and a sweep, beside the first release. The two take turns."""

from statistics import median

from benchmarks._release import both_trees, run_in
from benchmarks._report import duration, print_table

_TURNS = 9
_CASES = ("One run", "A sweep of 2,000 runs, with workers started for it", "The same, with warm workers")
_SCRIPT = """
import json, statistics, timeit, numpy as np, pysim
grid = {"leftWheel.grip": np.linspace(0.05, 1, 50), "differential.preloadTorque": np.linspace(0, 200, 40)}
run = lambda: pysim.simulate("ice-limited-slip", tolerance=1e-6)
runs = timeit.repeat(run, "gc.enable()", number=1, repeat=200)
sweep = lambda: pysim.sweep("ice-limited-slip", grid, tolerance=1e-6, workers=2, progress=False)
print(json.dumps([statistics.median(runs), *timeit.repeat(sweep, "gc.enable()", number=1, repeat=2)]))
"""


def main() -> None:
    with both_trees() as trees:
        # The first turn compiles.
        turns = [[run_in(tree, _SCRIPT) for tree in trees] for _ in range(_TURNS + 1)][1:]
    rows = []
    for place, case in enumerate(_CASES):
        pairs = [(theirs[place], ours[place]) for theirs, ours in turns]
        times = (duration(median(each)) for each in zip(*pairs, strict=True))
        rows.append([case, *times, f"{median(ours / theirs for theirs, ours in pairs):.2f}"])
    print_table(
        [f"`ice-limited-slip`, median of {_TURNS} turns", "The first release", "Today", "Ratio"], rows
    )


if __name__ == "__main__":
    main()
