"""Compile an FMU's C, reusing every object file whose source has not changed."""

import os
from functools import cache
from pathlib import Path

from pysim.compiling import disk_cache, flags
from pysim.compiling.omc_internals.c_units import GUID_FILE, HEADER, Unit, units_of
from pysim.errors import Error
from pysim.toolchain import c_compiler, in_parallel, processes


class CompileFailure(Error):
    """The C compiler refused the generated code."""


def compile_binary(sources: Path, guid: str, target: Path) -> None:
    compiler = c_compiler()
    can_skip = _accepts((*compiler.command, *flags.GCC_SKIPPED_PASSES))

    def run(*arguments: str | Path) -> None:
        environment = {**compiler.environment, "TMPDIR": str(sources)}
        status, said = processes.run([*compiler.command, *arguments], cwd=sources, env=environment)
        if status < 0:
            raise Error(f"The C compiler was stopped by signal {-status}.")
        if status:
            raise CompileFailure(f"The C compiler said: {said.strip()[:1500]}")

    def options_of(unit: Unit) -> tuple[str, ...]:
        skipped = flags.GCC_SKIPPED_PASSES if can_skip and unit.options == flags.C_EQUATIONS else ()
        return (*flags.C, *flags.C_DEFINITIONS, *unit.options, *skipped)

    def key_of(unit: Unit) -> str:
        return disk_cache.key_of(compiler.identity, options_of(unit), unit.content)

    def compiled(unit: Unit) -> Path:
        def fill(folder: Path) -> None:
            run(*options_of(unit), "-I.", "-Ifmi", "-c", unit.file, "-o", folder / "unit.o")

        return disk_cache.entry("objects", key_of(unit), fill) / "unit.o"

    def join_runtime(folder: Path) -> None:
        run("-r", "-nostdlib", *in_parallel(compiled, units.runtime), "-o", folder / "runtime.o")

    units = units_of(sources, guid)
    # One object is quicker to check and to link than a hundred.
    runtime = disk_cache.entry("objects", disk_cache.key_of(*map(key_of, units.runtime)), join_runtime)
    # GCC takes whichever of these suits its options. Another compiler reads the header itself.
    precompiled = sources / f"{HEADER}.gch"
    headers = in_parallel(compiled, units.header)
    precompiled.mkdir()
    for number, header in enumerate(headers):
        (precompiled / str(number)).symlink_to(header)
    objects = [*in_parallel(compiled, units.own), runtime / "runtime.o"]
    target.parent.mkdir(parents=True)
    run(*objects, "-fPIC", GUID_FILE, *flags.LINKING, *flags.EXTRA_LINKING, "-o", target)


@cache
def _accepts(command: tuple[str, ...]) -> bool:
    """Say whether the compiler knows these options. Clang and an old GCC do not."""
    return processes.run([*command, "-fsyntax-only", "-x", "c", os.devnull])[0] == 0
