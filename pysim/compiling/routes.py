"""The routes from omc's C to a binary, from the quickest down. None may let a false solution pass."""

import platform
import re
import shutil
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from pysim.compiling.binary_builder import CompileFailure, compile_binary
from pysim.compiling.omc_compiler import Compiler
from pysim.compiling.omc_internals import generated_files
from pysim.errors import Error, InputError
from pysim.files import check_room
from pysim.toolchain import openmodelica
from pysim.toolchain.versions import PINNED_VERSION, is_tested

DIRECT, PATCHED, UNPATCHED = "direct", "omc, patched", "omc, unpatched"


@dataclass(frozen=True)
class Route:
    name: str
    # Why it is not the direct one.
    reason: str = ""


def build_by_best_route(compiler: Compiler, generated: Path, guid: str, folder: Path) -> Route:
    """Fill the folder with the unpacked FMU of the variant that the compiler has just generated."""
    version = openmodelica().version
    loops = generated_files.nonlinear_unknowns(generated)
    if not is_tested(version):
        reason = f"pysim has not been tested with OpenModelica {version}"
        remedy = f"Use OpenModelica {PINNED_VERSION}, which `pysim setup` installs where it finds no other."
    else:
        reason = _obstacle(generated) or _compile_directly(generated, guid, folder)
        if not reason:
            return Route(DIRECT)
        try:
            _unpack(compiler.build(generated_files.patch_for_cmake(compiler.session.folder)), folder)
            if loops is None or generated_files.has_patch(folder):
                return Route(PATCHED, reason)
            reason = "omc's build left pysim's patch out"
        except InputError as error:
            if not generated_files.blames_patch(str(error)):
                raise
            reason = f"pysim's patch does not build: {_first_fault(str(error))}"
        remedy = f"Use the OpenModelica {PINNED_VERSION} that `pysim setup` installs, with its C compiler."
    if loops is not None:
        raise Error(
            f"{compiler.source.name} has nonlinear equations{f' for {loops}' * bool(loops)} that must be "
            "solved by iteration. OpenModelica's own solver can return a false solution of those, and "
            f"pysim cannot guard against that here, since {reason}. {remedy}"
        )
    _unpack(compiler.build(), folder)
    return Route(UNPATCHED, reason)


def _obstacle(generated: Path) -> str:
    if sys.platform != "linux" or platform.architecture()[0] != "64bit":
        return "this is not 64-bit Linux"
    return "it brings C files or data of its own" if generated_files.needs_own_files(generated) else ""


def _compile_directly(generated: Path, guid: str, folder: Path) -> str:
    """Build without omc's CMake project. Return why that failed, if it did."""
    try:
        compile_binary(generated / "sources", guid, folder / generated_files.BINARY)
    except CompileFailure as failure:
        check_room(generated, folder.parent)
        shutil.rmtree(folder, ignore_errors=True)
        return f"its C does not build directly: {_first_fault(str(failure))}"
    for path in [generated / "modelDescription.xml", *generated.glob("resources/*")]:
        copy = folder / path.relative_to(generated)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
    return ""


def _unpack(fmu: Path, folder: Path) -> None:
    with zipfile.ZipFile(fmu) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if not name.startswith("sources/")])


def _first_fault(said: str) -> str:
    fault = re.search(r"(?:[\w.]+:\d+:\d+: (?:fatal )?error:|undefined reference).*", said)
    return (fault[0] if fault else " ".join(said.split()))[:200].rstrip(".")
