"""Rewrite the C that omc writes so that it runs faster and gives the same numbers, bit for bit.

Each rewrite is left out where its pattern is not found, as may happen with another OpenModelica.
"""

import re

# The C library's versions are calls, which also stop the compiler from keeping values in registers.
_ARITHMETIC = """
#include <math.h>
#include "omc_simulation_settings.h"
#include "openmodelica.h"
static inline double pysim_max(double a, double b) { return a > b || b != b ? a : b; }
static inline double pysim_min(double a, double b) { return a < b || b != b ? a : b; }
#define fmax pysim_max
#define fmin pysim_min
static inline int valid_number(double a) { return __builtin_isfinite(a); }
"""
_REALS = "comp->fmuData->localData[0]->realVars"
# For each loop that moves numbers in or out one call at a time: how it starts, and what goes before it.
_BLOCK_COPIES = {
    r"fmi2ValueReference vr = vrStates\[i\];[^}]*setReal\(comp, vr, x\[i\]\)": (
        "if (comp->state == model_state_me_continuous_time_mode && vrStates[nx - 1] == nx - 1) "
        f"memcpy({_REALS}, x, nx * sizeof *x); else"
    ),
    r"fmi2ValueReference vr = vrStatesDerivatives\[i\];\s*derivatives\[i\] = getReal": (
        f"if (vrStatesDerivatives[0] == nx) memcpy(derivatives, {_REALS} + nx, nx * sizeof(double)); else"
    ),
    r"eventIndicators\[i\] = comp->fmuData->simulationInfo->zeroCrossings\[i\];": (
        "memcpy(eventIndicators, comp->fmuData->simulationInfo->zeroCrossings, nx * sizeof(double)); if (0)"
    ),
}
_READING_REALS = re.compile(
    r'for \(i = 0; i < nvr; i\+\+\)\s*\{(?=\s*if \(vrOutOfRange\(comp, "fmi2GetReal",)'
)
_BAND = "static double tolZC;"
_COMPARISON = re.compile(r"^modelica_boolean ((?:Less|Greater)(?:Eq)?ZC\(.*?\))\n(\{.*?^\})", re.M | re.S)
_TABLE_OF_EQUATIONS = re.compile(
    r"^(static void function(?:ODE|Alg)_system\d+\(DATA \*data, threadData_t \*threadData\)\n\{\n)"
    r"\s*static void \(\*const eqFunctions\[\d+\]\)\(DATA\*, threadData_t\*\) = \{([\w,\s]*)\};.*?^\}",
    re.M | re.S,
)
_FLATTEN = "__attribute__((flatten)) "


def tuned_equations(text: str) -> str:
    """Inline the equations where they are evaluated most, and drop their book-keeping."""

    def called_directly(function: re.Match[str]) -> str:
        calls = "".join(f"  {name}(data, threadData);\n" for name in re.findall(r"\w+", function[2]))
        return f"{_FLATTEN}{function[1]}{calls}}}"

    text = _TABLE_OF_EQUATIONS.sub(called_directly, text)
    text = re.sub(r"^(?=void residualFunc\d+\(.*\)\n\{)", _FLATTEN, text, flags=re.M)
    text = re.sub(
        r"^ *(threadData->lastEquationSolved = \d+|infoStreamPrint\(OMC_LOG_DT, .*\));\n",
        "",
        text,
        flags=re.M,
    )
    return re.sub(r"^( *)(?=const int equationIndexes\[2\] = \{\d+, ?\d+\};)", r"\1static ", text, flags=re.M)


def tuned_helpers(text: str) -> tuple[str, str]:
    """Take model_help.c. Return it, and a preamble for the equations with its comparisons made inline."""
    comparisons = _COMPARISON.findall(text)
    if _BAND not in text or len(comparisons) != 4:
        return text, _ARITHMETIC
    declared = "".join(f"static inline modelica_boolean {head};\n" for head, _ in comparisons)
    defined = "".join(f"static inline modelica_boolean {head}\n{body}\n" for head, body in comparisons)
    band = '__attribute__((visibility("hidden"))) double tolZC;'
    return text.replace(_BAND, band), f"{_ARITHMETIC}extern {band}\n{declared}{defined}"


def tuned_interface(text: str) -> str:
    """Take fmu2_model_interface.c, which makes a call for every number that passes in or out."""
    for start, shortcut in _BLOCK_COPIES.items():
        text = re.sub(rf"(?=for \(i = 0; i < nx; i\+\+\) \{{\s*{start})", f"{shortcut} ", text)
    return _READING_REALS.sub(
        rf"const double *reals = {_REALS}; const size_t plain = comp->fmuData->modelData->nVariablesReal; "
        r"\g<0> if (vr[i] < plain) { value[i] = reals[vr[i]]; continue; }",
        text,
    )
