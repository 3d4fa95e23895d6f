"""The families of random cars. Each file here that has a mapping FAMILIES is found by itself."""

import importlib
import pkgutil

from benchmarks._draws.family import Family

FAMILIES: dict[str, Family] = {
    name: family
    for module in pkgutil.iter_modules(__path__)
    for name, family in getattr(importlib.import_module(f"{__name__}.{module.name}"), "FAMILIES", {}).items()
}
