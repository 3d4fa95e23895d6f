"""pysim setup"""

from pysim.toolchain import openmodelica


def command() -> None:
    """Install OpenModelica into the cache (740 MB to download), unless version 1.26 or later is there."""
    toolchain = openmodelica()
    print(f"OpenModelica {toolchain.version} is ready in {toolchain.home}")
