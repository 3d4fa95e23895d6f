"""A seeded sample of random cars. `make bench` runs 10,000 of the same draws."""

import pytest

from benchmarks import draws


@pytest.mark.parametrize("family", draws.FAMILIES)
def test_random_cars_end_pass_their_checks_and_mirror(family):
    faults = {seed: draws.fault(family, seed) for seed in range(25)}
    assert {seed: fault for seed, fault in faults.items() if fault} == {}
