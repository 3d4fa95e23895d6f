/* Goes before a model's own C, and is precompiled. It keeps what seldom runs out of the equations, in
   rare_paths.c, so that they are quick to compile and to run. The numbers stay the same, bit for bit. */
#include <errno.h>
#include <math.h>
#include <string.h>

#include "omc_simulation_settings.h"
#include "simulation/solver/model_help.h"
#include "simulation_data.h"

/* What the model's own headers include. */
#include "meta/meta_modelica.h"
#include "simulation/jacobian_util.h"
#include "simulation/simulation_runtime.h"
#include "simulation/solver/delay.h"
#include "simulation/solver/events.h"
#include "simulation/solver/linearSystem.h"
#include "simulation/solver/nonlinearSystem.h"
#include "util/modelica.h"
#include "util/omc_file.h"

typedef modelica_boolean (*pysim_comparison)(double, double);
typedef modelica_boolean (*pysim_banded_comparison)(double, double, double, double, modelica_boolean);
typedef struct {
    double low, high;
    FILE_INFO place;
    const char *condition, *message;
    int has_warned;
} PysimRange;

/* Only a log in XML, which an FMU cannot write, shows the number of an equation. */
static const int *const equationIndexes = NULL;

double pysim_awkward_division(DATA *, threadData_t *, double, double, const char *);
modelica_boolean pysim_relation_at_event(DATA *, double, double, double, double, int, pysim_comparison,
                                         pysim_banded_comparison);
void pysim_violated(DATA *, threadData_t *, const FILE_INFO *, const char *, const char *, int);
void pysim_test_range(DATA *, threadData_t *, PysimRange *, double);
/* c_inlining.py writes this one. */
void pysim_equations(DATA *, threadData_t *, int);

#ifndef PYSIM_RARE_PATHS
/* The C library's versions are calls, which also stop the compiler from keeping values in registers. */
static inline double pysim_max(double a, double b) { return a > b || b != b ? a : b; }
static inline double pysim_min(double a, double b) { return a < b || b != b ? a : b; }
#define fmax pysim_max
#define fmin pysim_min

static inline double pysim_division(DATA *data, threadData_t *thread, double a, double b, const char *divisor) {
    const double quotient = a / b;
    if (__builtin_expect(__builtin_isfinite(quotient), 1)) return quotient;
    return pysim_awkward_division(data, thread, a, b, divisor);
}
#undef DIVISION_SIM
#define DIVISION_SIM(a, b, divisor, unused) pysim_division(data, threadData, a, b, divisor)

static inline modelica_boolean pysim_relation(DATA *data, double a, double b, double a_size, double b_size,
                                              int index, pysim_comparison plain, pysim_banded_comparison banded) {
    const SIMULATION_INFO *info = data->simulationInfo;
    if (__builtin_expect(!(info->initial | info->discreteCall), 1)) return info->relationsPre[index];
    return pysim_relation_at_event(data, a, b, a_size, b_size, index, plain, banded);
}
#define relationhysteresis(data, outcome, ...) (*(outcome) = pysim_relation(data, __VA_ARGS__))
#endif
