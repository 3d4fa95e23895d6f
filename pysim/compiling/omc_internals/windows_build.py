"""Compile the C that omc writes, with the same patches as on Linux, into a Windows library."""

from pathlib import Path

from pysim.compiling import disk_cache, flags
from pysim.compiling.omc_internals.c_units import GUID_FILE, Unit, units_of
from pysim.toolchain import in_parallel
from pysim.toolchain.windows import cross_compile, cross_compiler_identity

_HEADERS = Path(__file__).with_name("windows")
_OPTIONS = (
    "-ffp-contract=off",
    "-fno-math-errno",
    "-w",
    # GCC, which omc's C is written for, lets these pass.
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-DWIN32_LEAN_AND_MEAN",
    *flags.C_DEFINITIONS,
)
# This linker cannot wrap a function, so the equations call algebraic_loops.c by name.
_SOLVERS = ("solve_linear_system", "solve_nonlinear_system")
# What runtime_hooks.c and the loop look up, beside the FMI functions.
_EXPORTS = "EXPORTS\nmessageFunction DATA\nmaxEventIterations DATA\npysim_save_state\npysim_load_state\n"


def compile_for_windows(sources: Path, guid: str, target: Path) -> None:
    def object_of(unit: Unit) -> Path:
        renamed = [
            f"-D{name}=__wrap_{name}" if unit in units.own else f"-D__real_{name}={name}" for name in _SOLVERS
        ]
        options = (*_OPTIONS, *renamed, *unit.options)

        def fill(folder: Path) -> None:
            includes = ("-I.", "-Ifmi", f"-I{_HEADERS}")
            cross_compile(*options, *includes, "-c", unit.file, "-o", folder / "unit.obj", cwd=sources)

        headers = [path.read_bytes() for path in sorted(_HEADERS.glob("*.h"))]
        key = disk_cache.key_of(cross_compiler_identity(), options, headers, unit.content)
        return disk_cache.entry("objects", key, fill) / "unit.obj"

    units = units_of(sources, guid)
    objects = in_parallel(object_of, [*units.own, *units.runtime])
    (sources / "exports.def").write_text(_EXPORTS)
    cross_compile("-shared", "-O2", *objects, GUID_FILE, "exports.def", "-o", target, cwd=sources)
