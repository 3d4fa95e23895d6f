"""Print each package that users install, with its extras too, pinned to its lower bound in pyproject.toml."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
for group, requirements in {"": project["dependencies"], **project["optional-dependencies"]}.items():
    for requirement in requirements:
        bounded = re.match(r"([\w.\[\],-]+?)\s*>=\s*([\w.]+)", requirement)
        if not bounded:
            sys.exit(f"{requirement} in pyproject.toml needs a lower bound, as in name>=1.2")
        if group != "development":
            print(f"{bounded[1]}=={bounded[2]}")
