/* What equations.h keeps out of the equations. */
#define PYSIM_RARE_PATHS
#include "equations.h"

double pysim_awkward_division(DATA *data, threadData_t *threadData, double a, double b, const char *divisor) {
    return DIVISION_SIM(a, b, divisor, equationIndexes);
}

modelica_boolean pysim_relation_at_event(DATA *data, double a, double b, double a_size, double b_size, int index,
                                         pysim_comparison plain, pysim_banded_comparison banded) {
    modelica_boolean outcome;
    relationhysteresis(data, &outcome, a, b, a_size, b_size, index, plain, banded);
    return outcome;
}

/* Reports an assert as omc's own code does, whose wording pysim and other importers look for. */
void pysim_violated(DATA *data, threadData_t *thread, const FILE_INFO *place, const char *condition,
                    const char *message, int is_error) {
#define REPORT "The following assertion has been violated %sat time %f\n(%s) --> \"%s\"", when, now, condition, message
    const char *when = data->simulationInfo->initial ? "during initialization " : "";
    const double now = data->localData[0]->timeValue;
    if (data->simulationInfo->noThrowAsserts) {
        infoStreamPrintWithEquationIndexes(OMC_LOG_ASSERT, *place, 0, equationIndexes, REPORT);
        if (is_error) data->simulationInfo->needToReThrow = 1;
    } else if (is_error) {
        omc_assert_withEquationIndexes(thread, *place, equationIndexes, REPORT);
    } else {
        omc_assert_warning_withEquationIndexes(*place, equationIndexes, REPORT);
    }
}

void pysim_test_range(DATA *data, threadData_t *thread, PysimRange *range, double value) {
    if (range->has_warned || (value >= range->low && value <= range->high)) return;
    char message[1024];
    snprintf(message, sizeof message, "%s%g", range->message, value);
    pysim_violated(data, thread, &range->place, range->condition, message, 0);
    range->has_warned = 1;
}
