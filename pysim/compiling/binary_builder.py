"""Compile an FMU's C, reusing every object file whose source has not changed."""

from pathlib import Path

from pysim.compiling import disk_cache, flags
from pysim.compiling.omc_internals.c_units import GUID_FILE, Unit, units_of
from pysim.errors import Error
from pysim.toolchain import c_compiler, in_parallel, processes


class CompileFailure(Error):
    """The C compiler refused the generated code."""


def compile_binary(sources: Path, guid: str, target: Path) -> None:
    compiler = c_compiler()

    def run(*arguments: str | Path) -> None:
        environment = {**compiler.environment, "TMPDIR": str(sources)}
        status, said = processes.run([*compiler.command, *arguments], cwd=sources, env=environment)
        if status < 0:
            raise Error(f"The C compiler was stopped by signal {-status}.")
        if status:
            raise CompileFailure(f"The C compiler said: {said.strip()[:1500]}")

    def object_of(unit: Unit) -> Path:
        options = (*flags.C, *flags.C_DEFINITIONS, *unit.options)

        def fill(folder: Path) -> None:
            run(*options, "-I.", "-Ifmi", "-c", unit.file, "-o", folder / "unit.o")

        return (
            disk_cache.entry("objects", disk_cache.key_of(compiler.identity, options, unit.content), fill)
            / "unit.o"
        )

    objects = in_parallel(object_of, units_of(sources, guid))
    target.parent.mkdir(parents=True)
    run(*objects, "-fPIC", GUID_FILE, *flags.LINKING, *flags.EXTRA_LINKING, "-o", target)
