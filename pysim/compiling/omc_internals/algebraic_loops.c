/* Linked into every FMU, in front of OpenModelica's solvers for algebraic loops.

   The friction elements and inertias of a driveline form one small loop. Its matrix seldom changes
   between events, yet the stock solvers form and factorise it at every evaluation. These keep the
   factors for as long as they solve the loop to rounding, which the residual shows each time.
   Whatever they cannot solve goes to the stock solvers. */
#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <string.h>

#include "simulation/jacobian_util.h"
#include "simulation_data.h"

enum { LARGEST = 24, SYSTEMS = 16 };

typedef struct {
    const void *owner; /* the system that they belong to */
    int varies; /* the matrix differed last time, so the old factors are not worth a try */
    int delicate;
    int rows[LARGEST];
    double sizes[LARGEST * LARGEST];   /* |A|, by column */
    double factors[LARGEST * LARGEST]; /* L and U of the permuted A, by column, with 1/U on the diagonal */
} Factors;

/* Returns whether they have changed. */
static inline int note_sizes(Factors *kept, int size) {
    int changed = 0;
    for (int i = 0; i < size * size; i++) {
        changed |= kept->sizes[i] != fabs(kept->factors[i]);
        kept->sizes[i] = fabs(kept->factors[i]);
    }
    return changed;
}

static inline int factorise(Factors *kept, int size) {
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

/* Is each residual no more than the given changes of the unknowns would make up for? */
static inline int is_within(const Factors *kept, int size, const double *residual, const double *changes) {
    double allowed[LARGEST];
    for (int i = 0; i < size; i++) allowed[i] = 0;
    for (int j = 0; j < size; j++)
        for (int i = 0; i < size; i++) allowed[i] += kept->sizes[j * size + i] * changes[j];
    for (int i = 0; i < size; i++)
        if (!(fabs(residual[i]) <= allowed[i])) return 0;
    return 1;
}

#if OMC_NUM_LINEAR_SYSTEMS > 0
enum { TORN = 1, REFINEMENTS = 10 };
static const double DELICATE = 1e6, REFINED = 1e-13;
/* The stock solver rejects a larger residual. */
static const double RESIDUAL_LIMIT = 1e-4;

int __real_solve_linear_system(DATA *data, threadData_t *thread, int number, double *solution);

static int is_acceptable(int size, const double *residual) {
    double sum = 0;
    for (int i = 0; i < size; i++) sum += residual[i] * residual[i];
    return sum <= RESIDUAL_LIMIT * RESIDUAL_LIMIT;
}

/* Elements that hold the same motion leave a pivot near 1e-10, and rounding can spoil its second digit. */
static inline int is_delicate(const Factors *kept, int size) {
    double largest = 0, largest_reciprocal = 0;
    for (int i = 0; i < size * size; i++) largest = fmax(largest, kept->sizes[i]);
    for (int i = 0; i < size; i++) largest_reciprocal = fmax(largest_reciprocal, fabs(kept->factors[i * size + i]));
    return largest * largest_reciprocal > DELICATE;
}

/* Correct x for its residual, for as long as the corrections matter and shrink. */
static void refine(RESIDUAL_USERDATA *user, LINEAR_SYSTEM_DATA *system, const Factors *kept, double *x,
                   double *residual) {
    const int size = system->size, flag = 1;
    double change[LARGEST], last_length = INFINITY;
    for (int turn = 0; turn < REFINEMENTS; turn++) {
        double length = 0;
        substitute(kept, size, residual, change);
        for (int i = 0; i < size; i++) length += fabs(change[i]) / (fabs(x[i]) + 1);
        if (!(length > REFINED && length < last_length / 2)) return;
        last_length = length;
        for (int i = 0; i < size; i++) x[i] -= change[i];
        system->residualFunc(user, x, residual, &flag);
    }
}

/* Inlined for each small size, so that its loops unroll. */
static inline __attribute__((always_inline)) int solve(RESIDUAL_USERDATA *user, LINEAR_SYSTEM_DATA *system,
                                                       Factors *kept, int size, double *solution) {
    const int flag = 1, in_event = user->data->simulationInfo->discreteCall;
    double before[LARGEST], after[LARGEST], x[LARGEST], rounding[LARGEST];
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
            kept->delicate = is_delicate(kept, size);
        }
        substitute(kept, size, before, x);
        for (int i = 0; i < size; i++) x[i] = solution[i] - x[i];
        /* This also brings the system's other variables up to date. */
        system->residualFunc(user, x, after, &flag);
        for (int i = 0; i < size; i++) rounding[i] = 16 * DBL_EPSILON * (fabs(x[i]) + fabs(solution[i]));
        if (fresh ? is_acceptable(size, after) : is_within(kept, size, after, rounding)) {
            if (kept->delicate) refine(user, system, kept, x, after);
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

#if OMC_NUM_NONLINEAR_SYSTEMS > 0
enum { ITERATIONS = 8 };
/* The stock solver aims for 1e-12, so a true answer of its own is far inside the last two. */
static const double ACCURACY = 1e-14, NEGLIGIBLE = 1e-9, STOCK_ACCURACY = 1e-6;

int __real_solve_nonlinear_system(DATA *data, threadData_t *thread, int number);

static void evaluate(RESIDUAL_USERDATA *user, NONLINEAR_SYSTEM_DATA *system, const double *x, double *residual) {
    const int flag = 1;
    system->residualFunc(user, x, residual, &flag);
}

static double scale_of(const NONLINEAR_SYSTEM_DATA *system, const double *x, int i) {
    return fabs(x[i]) + fabs(system->nominal[i]);
}

/* Newton's method from the last solution, with no damping. The first step uses the kept factors. */
static int iterate(RESIDUAL_USERDATA *user, NONLINEAR_SYSTEM_DATA *system, Factors *kept) {
    const int size = system->size;
    double x[LARGEST], residual[LARGEST], change[LARGEST], last_length = INFINITY;
    JACOBIAN *jacobian = &user->data->simulationInfo->analyticJacobians[system->jacobianIndex];
    const int is_kept = kept->owner == system;
    kept->owner = NULL;
    memcpy(x, system->nlsxOld, size * sizeof *x);
    evaluate(user, system, x, residual);
    for (int turn = !is_kept; turn < ITERATIONS; turn++) {
        if (turn) {
            evalJacobian(user->data, user->threadData, jacobian, NULL, kept->factors, 1);
            note_sizes(kept, size);
            if (!factorise(kept, size)) return 0;
        }
        substitute(kept, size, residual, change);
        double length = 0;
        for (int i = 0; i < size; i++) length += fabs(change[i]) / scale_of(system, system->nlsxOld, i);
        /* Steps that grow could end at another root. */
        if (!(length < last_length)) return 0;
        last_length = length;
        for (int i = 0; i < size; i++) x[i] -= change[i], change[i] = ACCURACY * scale_of(system, x, i);
        evaluate(user, system, x, residual);
        if (is_within(kept, size, residual, change)) {
            memcpy(system->nlsx, x, size * sizeof *x);
            kept->owner = system;
            return system->solved = NLS_SOLVED, 1;
        }
    }
    return 0;
}

/* A trial point may lie outside the domain of a function. The stock solver can deal with that. */
static int try_to_iterate(RESIDUAL_USERDATA *user, NONLINEAR_SYSTEM_DATA *system, Factors *kept) {
    threadData_t *thread = user->threadData;
    jmp_buf here, *outer = thread->simulationJumpBuffer, *outer_for_asserts = thread->mmc_jumper;
    volatile int solved = 0;
    thread->simulationJumpBuffer = thread->mmc_jumper = &here;
    if (!setjmp(here)) solved = iterate(user, system, kept);
    thread->simulationJumpBuffer = outer, thread->mmc_jumper = outer_for_asserts;
    return solved;
}

/* The stock solver weighs residuals with the last Jacobian that it formed. After a wild trial, any
   point can pass, and a system with no solution gets a wrong one. So weigh them at the answer itself. */
static int is_solution(RESIDUAL_USERDATA *user, NONLINEAR_SYSTEM_DATA *system) {
    const int size = system->size;
    double residual[size], allowed[size], x[size], shifted[size];
    int is_negligible = 1;
    evaluate(user, system, system->nlsx, residual);
    for (int i = 0; i < size; i++) {
        is_negligible &= fabs(residual[i]) <= NEGLIGIBLE;
        allowed[i] = NEGLIGIBLE, x[i] = system->nlsx[i];
    }
    if (is_negligible) return 1;
    for (int j = 0; j < size; j++) {
        x[j] += STOCK_ACCURACY * scale_of(system, x, j);
        evaluate(user, system, x, shifted);
        x[j] = system->nlsx[j];
        for (int i = 0; i < size; i++) allowed[i] += fabs(shifted[i] - residual[i]);
    }
    /* This puts the system's other variables back. */
    evaluate(user, system, x, residual);
    for (int i = 0; i < size; i++)
        if (!(fabs(residual[i]) <= allowed[i])) return 0;
    return 1;
}

int __wrap_solve_nonlinear_system(DATA *data, threadData_t *thread, int number) {
    static Factors cache[SYSTEMS];
    const SIMULATION_INFO *info = data->simulationInfo;
    NONLINEAR_SYSTEM_DATA *system = &info->nonlinearSystemData[number];
    RESIDUAL_USERDATA user = {.data = data, .threadData = thread};
    Factors *kept = &cache[number % SYSTEMS];
    /* Within an event, conditions may still change under the residual. */
    const int is_plain =
        !info->initial && !info->discreteCall && !system->strictTearingFunctionCall && !system->homotopySupport;
    if (is_plain && system->size <= LARGEST && system->jacobianIndex != -1 && try_to_iterate(&user, system, kept))
        return 0;
    kept->owner = NULL;
    /* It would start from the last solution of its own, which may lie far back. */
    if (is_plain) memcpy(system->nlsxExtrapolation, system->nlsxOld, system->size * sizeof(double));
    int failed = __real_solve_nonlinear_system(data, thread, number);
    if (failed) return failed;
    /* Where its first guess fits, it leaves that in the variables, but returns an earlier solution. */
    system->getIterationVars(data, system->nlsx);
    return is_plain && !is_solution(&user, system);
}
#endif
