"""The C compiler that goes with the OpenModelica in use, and its static SUNDIALS."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pysim.errors import Error
from pysim.toolchain.openmodelica import openmodelica


@dataclass(frozen=True)
class CCompiler:
    command: tuple[str, ...]
    environment: Mapping[str, str]
    # Changes when the compiler does; for cache keys.
    identity: str
    # SUNDIALS 5.4. None if this OpenModelica came without it.
    sundials_include: Path | None
    sundials_libraries: Path | None  # holds libsundials_cvode.a and the others
    fmi_include: Path  # holds fmi2Functions.h


def c_compiler() -> CCompiler:
    """Return OpenModelica's own C compiler if it brings one, and otherwise the system's."""
    toolchain = openmodelica()
    home, environment = toolchain.home, toolchain.environment()
    own, header, archives = _files_in(home)
    names = [*map(str, own), "cc", "gcc", "clang"]
    program = next(filter(None, (shutil.which(name, path=environment["PATH"]) for name in names)), None)
    if program is None:
        raise Error(f"The OpenModelica in {home} needs a C compiler. Install gcc or clang.")
    status = Path(program).stat()
    return CCompiler(
        command=(program,),
        environment=environment,
        identity=f"{toolchain.version} {Path(program).resolve().name} {status.st_size}",
        sundials_include=header.parent.parent if header else None,
        sundials_libraries=archives[0].parent if archives else None,
        fmi_include=home / "include/omc/c/fmi",
    )


@lru_cache(maxsize=8)
def _files_in(home: Path) -> tuple[list[Path], Path | None, list[Path]]:
    """Search once for an OpenModelica's C compilers, CVODE's header and CVODE's libraries."""
    return (
        sorted(home.glob("bin/*-conda-*-cc")),
        next(home.glob("include/omc/**/cvode/cvode.h"), None),
        # Debian's packages put a folder for the architecture in between.
        [*home.glob("lib/omc/libsundials_cvode.a"), *home.glob("lib/*/omc/libsundials_cvode.a")],
    )
