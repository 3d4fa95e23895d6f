"""Let one omc serve many builds. Starting it and loading the library takes as long as a translation."""

from typing import TYPE_CHECKING

from pysim.scenario.sources import Source

if TYPE_CHECKING:
    from pysim.compiling.omc_compiler import Compiler

_is_kept = False
_idle: "Compiler | None" = None


def keep_omc_between_builds() -> None:
    """Call this in a worker process with one thread. Whoever ends it must remove omc's abandoned folder."""
    global _is_kept
    _is_kept = True


def take_compiler(source: Source) -> "Compiler":
    from pysim.compiling.omc_compiler import Compiler

    global _idle
    idle, _idle = _idle, None
    if idle and source.is_preset and idle.source.libraries == source.libraries:
        idle.turn_to(source)
        return idle
    if idle:
        idle.close()
    return Compiler(source, with_pictures=False)


def give_back(compiler: "Compiler", *, has_failed: bool = False) -> None:
    global _idle
    if _is_kept and _idle is None and compiler.is_reusable and not has_failed:
        _idle = compiler
    else:
        compiler.close()
