"""Find or install OpenModelica, and talk to it."""

from pysim.toolchain.c_compiler import CCompiler, c_compiler
from pysim.toolchain.openmodelica import OpenModelica, openmodelica, setup
from pysim.toolchain.parallel import in_parallel

__all__ = [
    "CCompiler",
    "OpenModelica",
    "c_compiler",
    "in_parallel",
    "openmodelica",
    "setup",
]
