"""Replaying a log of noisy pedals at 100 Hz."""

import subprocess
import sys

from benchmarks._report import duration, megabytes, print_table

# A process for each run, so that its peak of memory is its own.
_RUN = """
import resource, sys, time
import numpy as np, pandas as pd, pysim

seconds, rattles, solver, tolerance = float(sys.argv[1]), int(sys.argv[2]), sys.argv[3], float(sys.argv[4])

def replay(seconds):
    times = np.arange(100 * seconds + 1) / 100
    noise = 0.005 * np.random.default_rng(1).standard_normal((3, len(times)))
    pedals = {
        "throttle": 0.4 + 0.3 * np.sin(times / 3) + 2 * noise[0],
        "brake": 0.15 * (np.sin(times / 7) > 0.8) + rattles * noise[1],
        "clutchPedal": 1 - times + rattles * noise[2],
    }
    inputs = pd.DataFrame(pedals).clip(0, 1).assign(time=times)
    options = {"interval": 1, "outputs": "body.speed", "solver": solver, "tolerance": tolerance or None}
    return pysim.simulate("drive", inputs=inputs, stop_time=seconds, **options).final["body.speed"]

def peak():
    return 1e3 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

replay(1)
memory, started = peak(), time.thread_time()
speed = replay(seconds)
print(time.thread_time() - started, peak() - memory, speed)
"""


def replayed(seconds: float, rattles: bool, tolerance: float = 0, solver: str = "native") -> list[float]:
    """Return the processor time, the growth of memory and the final speed."""
    command = [sys.executable, "-c", _RUN, str(seconds), str(int(rattles)), solver, str(tolerance)]
    return [float(each) for each in subprocess.run(command, capture_output=True, check=True).stdout.split()]


def main(seconds: float = 3600) -> None:
    speeds, growths = [], []
    for label, rattles in (("Throttle", False), ("All three, with the brake on its stop", True)):
        usual, tight = replayed(seconds, rattles), replayed(seconds, rattles, 1e-8)
        tenth = replayed(seconds / 10, rattles)
        peer, brief = (replayed(seconds / 100, rattles, 1e-8, solver) for solver in ("fmpy", "native"))
        faster = tight[0] / usual[0]
        speeds.append(
            [
                label,
                duration(usual[0]),
                f"{faster:.1f}",
                f"{abs(usual[2] / tight[2] - 1):.0e}",
                f"{peer[0] / brief[0]:.0f}",
            ]
        )
        growths.append(
            [label, f"{usual[0] / tenth[0]:.1f}", f"{megabytes(tenth[1])}, then {megabytes(usual[1])}"]
        )
    header = ["Noisy pedals", f"{seconds:g} s of log", "Times faster than at 1e-8", "Final speed differs by"]
    print_table([*header, "FMPy's solver over ours, both at 1e-8"], speeds)
    print_table(["Ten times the log", "Times the time", "Memory beyond a short run"], growths)
