"""Run Biome, which lints and formats the page's HTML, CSS and JavaScript. It comes from conda-forge."""

import os
import sys
from pathlib import Path

from pysim.toolchain.installing import fetched

VERSION = "2.4.10"

program = fetched(f"biome=={VERSION}", Path(sys.prefix, f"biome-{VERSION}")) / "bin" / "biome"
os.execv(program, [program, *sys.argv[1:]])
