/* Linked into every FMU in place of OpenModelica's solver for small torn linear systems.

   The friction elements and inertias of a driveline form one such system. Its matrix seldom changes
   between events, yet the stock solver forms it and calls LAPACK at every evaluation. This one keeps
   the factors for as long as they solve the system to rounding, which the residual shows each time.
   Whatever it cannot solve goes to the stock solver. */
#include "omc_simulation_settings.h"

#if OMC_NUM_LINEAR_SYSTEMS > 0
#include <float.h>
#include <math.h>

#include "simulation/jacobian_util.h"
#include "simulation_data.h"

enum { LARGEST = 24, SYSTEMS = 16, TORN = 1 };
/* The stock solver rejects a larger residual. */
static const double RESIDUAL_LIMIT = 1e-4;

typedef struct {
    const LINEAR_SYSTEM_DATA *owner;
    int varies; /* the matrix differed last time, so the old factors are not worth a try */
    int rows[LARGEST];
    double sizes[LARGEST * LARGEST];   /* |A|, by column */
    double factors[LARGEST * LARGEST]; /* L and U of the permuted A, by column, with 1/U on the diagonal */
} Factors;

int __real_solve_linear_system(DATA *data, threadData_t *thread, int number, double *solution);

/* Returns whether they have changed. */
static int note_sizes(Factors *kept, int size) {
    int changed = 0;
    for (int i = 0; i < size * size; i++) {
        changed |= kept->sizes[i] != fabs(kept->factors[i]);
        kept->sizes[i] = fabs(kept->factors[i]);
    }
    return changed;
}

static int factorise(Factors *kept, int size) {
    double *a = kept->factors;
    for (int i = 0; i < size; i++) kept->rows[i] = i;
    for (int k = 0; k < size; k++) {
        double *column = a + k * size;
        int pivot = k;
        for (int i = k + 1; i < size; i++)
            if (fabs(column[i]) > fabs(column[pivot])) pivot = i;
        if (!(fabs(column[pivot]) > 0)) return 0;
        for (int j = 0; j < size; j++) {
            double held = a[j * size + k];
            a[j * size + k] = a[j * size + pivot], a[j * size + pivot] = held;
        }
        int row = kept->rows[k];
        kept->rows[k] = kept->rows[pivot], kept->rows[pivot] = row;
        column[k] = 1 / column[k];
        for (int i = k + 1; i < size; i++) column[i] *= column[k];
        for (int j = k + 1; j < size; j++)
            for (int i = k + 1; i < size; i++) a[j * size + i] -= column[i] * a[j * size + k];
    }
    return 1;
}

static inline void substitute(const Factors *kept, int size, const double *right, double *x) {
    const double *a = kept->factors;
    for (int i = 0; i < size; i++) {
        double sum = right[kept->rows[i]];
        for (int j = 0; j < i; j++) sum -= a[j * size + i] * x[j];
        x[i] = sum;
    }
    for (int i = size - 1; i >= 0; i--) {
        double sum = x[i];
        for (int j = i + 1; j < size; j++) sum -= a[j * size + i] * x[j];
        x[i] = sum * a[i * size + i];
    }
}

/* Is the residual no more than the rounding of the sums that make it? */
static inline int is_rounding(const Factors *kept, int size, const double *residual, const double *x, const double *guess) {
    double scale[LARGEST];
    for (int i = 0; i < size; i++) scale[i] = 0;
    for (int j = 0; j < size; j++) {
        double size_of_x = 16 * DBL_EPSILON * (fabs(x[j]) + fabs(guess[j]));
        for (int i = 0; i < size; i++) scale[i] += kept->sizes[j * size + i] * size_of_x;
    }
    for (int i = 0; i < size; i++)
        if (!(fabs(residual[i]) <= scale[i])) return 0;
    return 1;
}

static int is_acceptable(int size, const double *residual) {
    double sum = 0;
    for (int i = 0; i < size; i++) sum += residual[i] * residual[i];
    return sum <= RESIDUAL_LIMIT * RESIDUAL_LIMIT;
}

/* Inlined for each small size, so that its loops unroll. */
static inline __attribute__((always_inline)) int solve(RESIDUAL_USERDATA *user, LINEAR_SYSTEM_DATA *system,
                                                       Factors *kept, int size, double *solution) {
    const int flag = 1, in_event = user->data->simulationInfo->discreteCall;
    double before[LARGEST], after[LARGEST], x[LARGEST];
    system->residualFunc(user, solution, before, &flag);
    for (int fresh = in_event || kept->owner != system || kept->varies; fresh < 2; fresh++) {
        if (fresh) {
            const LINEAR_SYSTEM_THREAD_DATA *own = system->parDynamicData;
            kept->owner = NULL;
            evalJacobian(user->data, user->threadData, own->jacobian, own->parentJacobian, kept->factors, 1);
            /* An event forgets the past, so that a run does not depend on the one before it. */
            kept->varies = note_sizes(kept, size) && !in_event;
            if (!factorise(kept, size)) return 0;
            kept->owner = system;
        }
        substitute(kept, size, before, x);
        for (int i = 0; i < size; i++) x[i] = solution[i] - x[i];
        /* This also brings the system's other variables up to date. */
        system->residualFunc(user, x, after, &flag);
        if (fresh ? is_acceptable(size, after) : is_rounding(kept, size, after, x, solution)) {
            for (int i = 0; i < size; i++) solution[i] = x[i];
            return system->solved = 1;
        }
    }
    return 0;
}

int __wrap_solve_linear_system(DATA *data, threadData_t *thread, int number, double *solution) {
    static Factors cache[SYSTEMS];
    SIMULATION_INFO *info = data->simulationInfo;
    LINEAR_SYSTEM_DATA *system = &info->linearSystemData[number];
    RESIDUAL_USERDATA user = {.data = data, .threadData = thread};
    int solved = 0;
    if (system->method == TORN && system->size <= LARGEST && !info->initial) {
        Factors *kept = &cache[number % SYSTEMS];
        info->noThrowDivZero = 1; /* as the stock solver does */
#define SIZED(size) \
    case size: solved = solve(&user, system, kept, size, solution); break;
        switch (system->size) {
            SIZED(1) SIZED(2) SIZED(3) SIZED(4) SIZED(5) SIZED(6)
            default: solved = solve(&user, system, kept, system->size, solution);
        }
    }
    return solved ? 0 : __real_solve_linear_system(data, thread, number, solution);
}
#endif
