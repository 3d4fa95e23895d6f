"""An export's code for each platform: the wrapper that an importer loads, and the model inside it."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import fmpy

from pysim.compiling import disk_cache, omc_internals
from pysim.compiling.model_cache import ModelCache, recipe_of
from pysim.errors import Error, InputError, suggestion
from pysim.folders import cache_folder
from pysim.model.plan import Plan
from pysim.notices import announce, show_progress
from pysim.running.interface import interface_of
from pysim.running.native import building
from pysim.toolchain import c_compiler, windows

LINUX, WINDOWS = "linux64", "win64"
_SOURCES = (
    *building.LOOP_SOURCES,
    *sorted(Path(__file__).parent.glob("native/*.[ch]")),
    *sorted(Path(omc_internals.__file__).parent.glob("hooks/*.[ch]")),
)


def check_platforms(given: Sequence[str] | None) -> list[str]:
    names = [fmpy.platform] if given is None else given if isinstance(given, list | tuple | set) else [given]
    for name in names or ["An empty list"]:
        if name not in (LINUX, WINDOWS):
            nearest = suggestion(str(name).lower().replace("windows", WINDOWS), (LINUX, WINDOWS))
            raise InputError(f"{name!s:.60} is not a platform: use {LINUX}, {WINDOWS} or both.{nearest}")
    if WINDOWS in names:
        windows.zig_folder()
    return sorted(set(map(str, names)))


def wrapper_digest() -> str:
    return disk_cache.key_of(*(source.read_bytes() for source in _SOURCES), building.FLAGS)


def binaries(plan: Plan, identifier: str, platform: str) -> dict[str, bytes]:
    """Return the files of one platform, by their names in the FMU."""
    model = model_files(plan, f"binaries/{platform}")
    if platform == WINDOWS and not model:
        name = f"resources/model/binaries/{WINDOWS}/{interface_of(plan.model).identifier}.dll"
        model = {name: _windows_model(plan).read_bytes()}
    try:
        wrapper = _windows_wrapper() if platform == WINDOWS else building.shared_library("wrapper", _SOURCES)
    except Error as reason:
        raise Error(f"The FMU's co-simulation code cannot be built here: {reason}") from None
    return {f"binaries/{platform}/{identifier}{wrapper.suffix}": wrapper.read_bytes(), **model}


def model_files(plan: Plan, part: str) -> dict[str, bytes]:
    """Return one folder of the compiled model, by the names that its files have in the export."""
    folder = plan.model.folder
    files = (file for file in sorted((folder / part).rglob("*")) if file.is_file())
    return {f"resources/model/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}


def _windows_model(plan: Plan) -> Path:
    from pysim.compiling.omc_internals.generated_files import needs_own_files
    from pysim.compiling.omc_internals.windows_build import compile_for_windows
    from pysim.compiling.routes import DIRECT

    recipe = recipe_of(plan.model)
    if recipe is None:
        raise InputError(
            f"{plan.name} is a compiled FMU with no binary for {WINDOWS}, so none can be exported. "
            "Export from its Modelica model, or make it again with that platform."
        )
    if plan.model.route != DIRECT:
        raise InputError(f"{plan.name} cannot be compiled for Windows, since {plan.model.fallback}.")
    source, variant, outline = recipe

    def fill(folder: Path) -> None:
        if not (cache_folder("zig") / "o").exists():
            announce("The first export for Windows compiles the runtime libraries, which takes some minutes.")
        show_progress(f"Compiling {plan.name} for Windows …")
        with ModelCache(source) as cache:
            generated, _ = cache.compiler_for(variant).generate(variant, outline)
            needs_own_files(generated)  # which also pastes the library's own C in
            compile_for_windows(generated / "sources", interface_of(plan.model).guid, folder / "model.dll")

    key = disk_cache.key_of(plan.model.key, windows.cross_compiler_identity())
    return disk_cache.entry("objects", key, fill) / "model.dll"


def _windows_wrapper() -> Path:
    sundials = windows.windows_sundials()

    def fill(folder: Path) -> None:
        scratch = folder / "scratch"
        scratch.mkdir()
        # SUNDIALS's objects ask for Microsoft's C libraries by name, and get their functions from ours.
        for name in ("MSVCRT", "OLDNAMES"):
            (scratch / f"lib{name}.a").write_bytes(b"!<arch>\n")
        windows.cross_compile(
            *("-shared", *building.FLAGS, "-Werror", "-DSUNDIALS_STATIC_DEFINE", f"-L{scratch}"),
            *(f"-I{parent}" for parent in dict.fromkeys(source.parent for source in _SOURCES)),
            *("-isystem", sundials / "include", "-isystem", c_compiler().fmi_include),
            *(source for source in _SOURCES if source.suffix == ".c"),
            *(sundials / name for name in windows.SUNDIALS_LIBRARIES),
            *("-o", "wrapper.dll"),
            cwd=scratch,
        )
        (scratch / "wrapper.dll").rename(folder / "wrapper.dll")
        shutil.rmtree(scratch)

    key = disk_cache.key_of(wrapper_digest(), sundials.name, windows.cross_compiler_identity())
    return disk_cache.entry("objects", key, fill) / "wrapper.dll"
