"""The OpenModelica that pysim installs, and those that it has been tested with."""

import re

PINNED_VERSION = "1.27.1"
FOLDER_NAME = f"openmodelica-{PINNED_VERSION}"
# Written last, so that an interrupted installation is never used.
COMPLETE_MARK = "pysim-complete"
# The versions on whose generated C and runtime pysim's patches have been tested. No other is patched.
TESTED_VERSIONS = (PINNED_VERSION, "1.26.7")


def is_tested(version: str) -> bool:
    """Take a version, or a text that holds one, such as an FMU's generationTool."""
    found = re.search(r"(\d+\.\d+\.\d+)(\S*)", version)
    return bool(found and found[1] in TESTED_VERSIONS and "dev" not in found[2])
