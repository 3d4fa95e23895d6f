from pathlib import Path

import pytest

import pysim

SEEN = ("mass", "ramp", "load", "faces", "sign", "surface", "threshold", "ratios", "curve")


@pytest.fixture(scope="session")
def rig() -> Path:
    return Path(__file__).with_name("Rig.mo")


@pytest.fixture(scope="session")
def final(rig):
    """Run the rig, or a scenario file, and return its final values with a name for each element of `seen`."""

    def run(parameters=None, scenario=rig, **options):
        values = pysim.simulate(scenario, parameters, **options).final
        return values.rename({f"seen[{place}]": name for place, name in enumerate(SEEN, 1)})

    return run
