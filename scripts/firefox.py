"""Install Firefox and geckodriver from conda-forge, and print their folders in the form of PATH."""

import os
import sys
from pathlib import Path

from pysim.toolchain.installing import fetched

VERSIONS = {"firefox": "157.0", "geckodriver": "0.37.1"}

homes = [
    fetched(f"{name}=={version}", Path(sys.prefix, f"{name}-{version}")) for name, version in VERSIONS.items()
]
print(os.pathsep.join(str(home / "bin") for home in homes))
