/* Linked into every FMU, around OpenModelica's solver for nonlinear systems.

   That solver weighs residuals with the last Jacobian that it formed. After a wild trial, the weights
   can make any point pass, and a system that has no solution then gets a wrong one in silence.
   This checks each answer against a Jacobian taken at the answer itself. */
#include "omc_simulation_settings.h"

#if OMC_NUM_NONLINEAR_SYSTEMS > 0
#include <math.h>

#include "simulation_data.h"

/* The solver aims for 1e-12, so a true answer is far inside both. */
static const double NEGLIGIBLE = 1e-9, RELATIVE_LIMIT = 1e-6;

int __real_solve_nonlinear_system(DATA *data, threadData_t *thread, int number);

static int is_solution(RESIDUAL_USERDATA *user, NONLINEAR_SYSTEM_DATA *system) {
    const int size = system->size, flag = 1;
    double residual[size], allowed[size], x[size], shifted[size];
    int is_negligible = 1;
    system->residualFunc(user, system->nlsx, residual, &flag);
    for (int i = 0; i < size; i++) {
        is_negligible &= fabs(residual[i]) <= NEGLIGIBLE;
        allowed[i] = NEGLIGIBLE, x[i] = system->nlsx[i];
    }
    if (is_negligible) return 1;

    /* Allow what a small relative change of each unknown would make up for. */
    for (int j = 0; j < size; j++) {
        x[j] += RELATIVE_LIMIT * fmax(fabs(x[j]), fabs(system->nominal[j]));
        system->residualFunc(user, x, shifted, &flag);
        x[j] = system->nlsx[j];
        for (int i = 0; i < size; i++) allowed[i] += fabs(shifted[i] - residual[i]);
    }
    /* This puts the system's other variables back. */
    system->residualFunc(user, x, residual, &flag);
    for (int i = 0; i < size; i++)
        if (!(fabs(residual[i]) <= allowed[i])) return 0;
    return 1;
}

int __wrap_solve_nonlinear_system(DATA *data, threadData_t *thread, int number) {
    const SIMULATION_INFO *info = data->simulationInfo;
    NONLINEAR_SYSTEM_DATA *system = &info->nonlinearSystemData[number];
    int failed = __real_solve_nonlinear_system(data, thread, number);
    /* Within an event, conditions may still change under the residual. The next evaluation is checked. */
    if (failed || info->initial || info->discreteCall || system->strictTearingFunctionCall) return failed;
    return !is_solution(&(RESIDUAL_USERDATA){.data = data, .threadData = thread}, system);
}
#endif
