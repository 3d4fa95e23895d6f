"""Every flag that shapes an FMU. All of them are in the cache key."""

IDENTIFIER = "model"
OMC = (
    # Without it, a differential with a split of 0 or 1 divides by zero.
    "--tearingStrictness=veryStrict",
    # Keeps protected variables, which can then be recorded on request.
    "--fmiFilter=internal",
    # Names the variables when the initial conditions are too few or too many.
    "-d=initialization",
)

# No fast-math, no fused multiply-add and no -march=native: every processor gives the same numbers.
C = (
    "-fPIC",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-fno-semantic-interposition",
    "-fno-plt",
    "-w",
    "-pipe",
)
# As in the CMake project that omc writes.
C_DEFINITIONS = (
    "-DNDEBUG",
    "-DOM_HAVE_PTHREADS",
    "-DOMC_MINIMAL_RUNTIME=1",
    "-DOMC_FMI_RUNTIME=1",
    "-DCMINPACK_NO_DLL",
    "-DFMI2_OVERRIDE_FUNCTION_PREFIX",
    # Read the equations' descriptions when a message needs one, and not at every reset.
    "-DOMC_MINIMAL_METADATA",
)
# The runtime is compiled once for all models, the equations once for each, and the rest runs once in a run.
C_RUNTIME = ("-O2",)
C_EQUATIONS = ("-O1", "-fstrict-aliasing")
# These passes of GCC take a quarter of its time on the equations, and save 4 % of the FMU's instructions.
GCC_SKIPPED_PASSES = (
    *("-fno-tree-dominator-opts", "-fno-thread-jumps", "-fno-tree-pta", "-fno-ipa-modref"),
    *("-fno-ipa-pure-const", "-fno-tree-dse", "-fno-dse", "-fno-tree-sink", "-fno-tree-slsr"),
    *("-fno-tree-loop-optimize", "-fno-tree-bit-ccp", "-fno-tree-sra", "-fno-tree-reassoc"),
    *("-fno-tree-copy-prop", "-fno-cprop-registers", "-fno-forward-propagate", "-fno-move-loop-invariants"),
    *("-fno-shrink-wrap", "-fno-compare-elim", "-fno-if-conversion2", "-fno-combine-stack-adjustments"),
    "-fira-region=one",
)
C_STARTING = ("-O0",)
LINKING = ("-shared", "-Wl,-Bsymbolic,--no-undefined,--as-needed", "-lm", "-pthread")
# Our own C, compiled like the runtime and linked into every FMU. It is left out if it does not compile.
EXTRA_SOURCES = ("algebraic_loops.c", "instance_state.c", "rare_paths.c")
EXTRA_LINKING = ("-Wl,--wrap=solve_linear_system,--wrap=solve_nonlinear_system",)
