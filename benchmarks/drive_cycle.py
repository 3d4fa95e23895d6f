"""Drive cycles: the energy at the wheels beside FASTSim's, and a 30-minute run beside FMPy"""

import json
import subprocess
import sys
import venv
from functools import partial
from pathlib import Path
from typing import Any

import pysim
from benchmarks._peers import fmpy_peer
from benchmarks._report import duration, medians, print_table, seconds_of
from pysim.folders import cache_folder
from pysim.simulation.preparing import prepare

_FASTSIM = "3.1.0"
_AGREEMENT = 0.02
_HALF_HOUR = 1800


def fastsim_run() -> dict[str, Any]:
    """FASTSim brings its own versions of many packages, so it gets an environment of its own."""
    python = cache_folder() / f"fastsim-{_FASTSIM}" / "bin" / "python"
    if not python.exists():
        venv.create(python.parents[1], symlinks=True)
    install = ["install", "--quiet", "--disable-pip-version-check", f"fastsim=={_FASTSIM}"]
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, *install], check=True, capture_output=True
    )
    worker = Path(__file__).with_name("_fastsim_worker.py")
    return json.loads(subprocess.run([python, "-P", worker], check=True, capture_output=True).stdout)


def energy(peer: dict[str, Any]) -> float:
    radius, inertia = peer["wheel_radius_meters"], peer["wheel_inertia_kilogram_square_meters"]
    # The car on a rail has two wheels, which take the inertia of all four.
    values = {
        "body.mass": peer["mass"],
        "body.drivenShare": peer["drive_axle_weight_frac"],
        "body.dragArea": peer["drag_coef"] * peer["frontal_area_square_meters"],
        "body.airDensity": peer["air_density"],
        "body.rollingResistance": peer["wheel_rr_coef"],
        "*Wheel.radius": radius,
        "*Wheel.inertia": 2 * inertia,
        "driver.cycle": peer["cycle"],
    }
    summary = pysim.simulate("electric-cycle", values).summary
    gap = summary["wheelEnergy"] / peer["wheel_energy"] - 1
    print_table(
        ["UDDS, Renault Zoe", "Energy at the wheels", "Difference", "Worst miss"],
        [
            [f"FASTSim {_FASTSIM}", f"{peer['wheel_energy'] / 3.6e6:.4f} kWh", "", ""],
            [
                "pysim",
                f"{summary['wheelEnergy'] / 3.6e6:.4f} kWh",
                f"{gap:+.2%}",
                f"{summary['worstMiss'] * 3.6:.2f} km/h",
            ],
        ],
    )
    return gap


def speed() -> None:
    """The NEDC and then its start again, compiled in, so that both run the same FMU."""
    nedc = pysim.info("electric-cycle").loc["driver.cycle", "value"]
    again = {"time": [time + nedc["time"][-1] for time in nedc["time"][1:]], "speed": nedc["speed"][1:]}
    cycle = {"driver.cycle": {name: nedc[name] + rows for name, rows in again.items()}}
    rows = []
    for preset in ("electric-cycle", "drive-cycle"):
        fmu = pysim.build(preset, cycle)
        plan = prepare(fmu, stop_time=_HALF_HOUR)
        stock = fmpy_peer(plan, ["time", "body.speed"])
        ours = partial(pysim.simulate, fmu, stop_time=_HALF_HOUR)
        found = medians({"ours": partial(seconds_of, ours), "FMPy": lambda: stock(plan, {})[0]}, 1, 1)  # noqa: B023
        rows.append([f"`{preset}`", *map(duration, found.values()), f"{found['FMPy'] / found['ours']:.1f}×"])
    print_table(["30 minutes", "pysim", "FMPy's `simulate_fmu`", "Ratio"], rows)


def main() -> None:
    gap = energy(fastsim_run())
    speed()
    if abs(gap) > _AGREEMENT:
        raise SystemExit(f"The energies differ by more than {_AGREEMENT:.0%}.")
