"""Run Biome, which lints and formats the page's HTML, CSS and JavaScript. It comes from conda-forge."""

import asyncio
import os
import sys
from pathlib import Path

import rattler

VERSION = "2.4.10"


async def install(home: Path) -> None:
    gateway = rattler.Gateway(cache_dir=home / "index")
    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], [f"biome=={VERSION}"], gateway=gateway, virtual_packages=system
    )
    await rattler.install(records, home / "programs", cache_dir=home / "packages", show_progress=False)


home = Path(sys.prefix) / f"biome-{VERSION}"
program = home / "programs" / "bin" / "biome"
if not program.exists():
    print(f"Installing Biome {VERSION} into {home}", flush=True)
    asyncio.run(install(home))
os.execv(program, [program, *sys.argv[1:]])
