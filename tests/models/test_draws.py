"""A seeded sample of random cars. `make bench` runs 10,000 of the same draws."""

import pytest

from benchmarks import draws


@pytest.mark.parametrize("family", draws.FAMILIES)
def test_random_cars_end_pass_their_checks_and_mirror(family):
    faults = {seed: draws.fault(family, seed) for seed in range(25)}
    assert {seed: fault for seed, fault in faults.items() if fault} == {}


@pytest.mark.parametrize(
    ("family", "seed"),
    [
        pytest.param("Torsen", 722, id="stiff light wheels"),
        pytest.param("Open", 722, id="torque that moves at 1e10 N.m/s"),
        pytest.param("Ramp", 279, id="breakaway while a sign is unsettled"),
        pytest.param("Torsen", 587, id="brake that must wait for a differential to settle"),
        pytest.param("Active", 217, id="large stuck torque and little energy"),
        pytest.param("all-wheel drive, three ClutchPacks", 600, id="slipping inside the band"),
        pytest.param("Ramp, blended", 596, id="narrow blend zone"),
        pytest.param("Ramp, blended", 65, id="crossing that rounding hides from the event"),
    ],
)
def test_draws_that_are_hard_in_one_way(family, seed):
    assert draws.fault(family, seed) is None
