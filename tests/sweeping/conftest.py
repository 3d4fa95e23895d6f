import time
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def decay():
    return Path(__file__).with_name("Decay.mo")


@pytest.fixture(scope="session")
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)

    return wait
