/* Most states of a drivetrain are pure integrals (energies, angles) that no derivative reads. Their
   columns of the Jacobian are zero, so only the other states, the core, are perturbed and factorised.
   The integrals follow by substitution, which leaves the iteration exactly Newton's. */
#include "newton.h"

#include <float.h>
#include <math.h>
#include <nvector/nvector_serial.h>
#include <stdlib.h>
#include <sundials/sundials_dense.h>
#include <sunmatrix/sunmatrix_dense.h>

struct Newton {
    void *cvode, *data;
    CVRhsFn derivatives;
    const unsigned char *pattern;
    int size, core, colours;
    int *order;       /* the core states, then the integrals */
    int *colour;      /* core states of one colour share no row, so one evaluation serves them all */
    double *jacobian; /* [core state][place in order] */
    double *work, gamma;
    sunindextype *pivots;
    SUNMatrix factors;
    SUNLinearSolver solver;
};

static int depends(const Newton *newton, int row, int column) {
    return newton->pattern[(size_t)row * newton->size + column];
}

static int share_a_row(const Newton *newton, int first, int second) {
    for (int row = 0; row < newton->size; row++)
        if (depends(newton, row, first) && depends(newton, row, second)) return 1;
    return 0;
}

static void order_and_colour(Newton *newton) {
    int last = newton->size;
    for (int state = 0; state < newton->size; state++)
        newton->order[share_a_row(newton, state, state) ? newton->core++ : --last] = state;
    for (int k = 0; k < newton->core; k++) {
        int colour = 0;
        for (int other = 0; other < k; other++)
            if (newton->colour[other] == colour && share_a_row(newton, newton->order[k], newton->order[other]))
                colour++, other = -1;
        newton->colour[k] = colour;
        if (colour == newton->colours) newton->colours++;
    }
}

/* Forward differences, with the increments of CVODE's own dense Jacobian. */
static int differentiate(Newton *newton, double time, N_Vector states, N_Vector rates, N_Vector shifted,
                         N_Vector shifted_rates, N_Vector weights) {
    double step, *x = NV_DATA_S(states), *moved = NV_DATA_S(shifted);
    CVodeGetCurrentStep(newton->cvode, &step);
    CVodeGetErrWeights(newton->cvode, weights);
    double norm = N_VWrmsNorm(rates, weights);
    double least = norm > 0 ? 1000 * fabs(step) * DBL_EPSILON * newton->size * norm : 1;
    for (int colour = 0; colour < newton->colours; colour++) {
        N_VScale(1, states, shifted);
        for (int k = 0; k < newton->core; k++) {
            int state = newton->order[k];
            if (newton->colour[k] == colour)
                moved[state] += fmax(sqrt(DBL_EPSILON) * fabs(x[state]), least / NV_Ith_S(weights, state));
        }
        if (newton->derivatives(time, shifted, shifted_rates, newton->data)) return 1;
        for (int k = 0; k < newton->core; k++) {
            if (newton->colour[k] != colour) continue;
            int state = newton->order[k];
            double scale = 1 / (moved[state] - x[state]);
            for (int place = 0; place < newton->size; place++) {
                int row = newton->order[place];
                double change = NV_Ith_S(shifted_rates, row) - NV_Ith_S(rates, row);
                newton->jacobian[k * newton->size + place] = depends(newton, row, state) ? change * scale : 0;
            }
        }
    }
    return 0;
}

int newton_prepare(Newton *newton, double time, N_Vector states, N_Vector rates, int new_jacobian,
                   double gamma, N_Vector shifted, N_Vector shifted_rates, N_Vector weights) {
    if (new_jacobian && differentiate(newton, time, states, rates, shifted, shifted_rates, weights)) return 1;
    int core = newton->core;
    double **columns = SM_COLS_D(newton->factors);
    for (int column = 0; column < core; column++)
        for (int row = 0; row < core; row++)
            columns[column][row] = (row == column) - gamma * newton->jacobian[column * newton->size + row];
    newton->gamma = gamma;
    return denseGETRF(columns, core, core, newton->pivots) != 0;
}

static int solve(SUNLinearSolver solver, SUNMatrix matrix, N_Vector solution, N_Vector right, double tolerance) {
    (void)tolerance;
    const Newton *newton = solver->content;
    const int core = newton->core, size = newton->size, *order = newton->order;
    double *x = NV_DATA_S(solution), *b = NV_DATA_S(right), *work = newton->work;
    for (int place = 0; place < size; place++) work[place] = b[order[place]];
    if (core) denseGETRS(SM_COLS_D(matrix), core, newton->pivots, work);
    for (int k = 0; k < core; k++) {
        const double factor = newton->gamma * work[k], *column = newton->jacobian + k * size;
#pragma GCC ivdep
        for (int place = core; place < size; place++) work[place] += factor * column[place];
    }
    for (int place = 0; place < size; place++) x[order[place]] = work[place];
    return 0;
}

static SUNLinearSolver_Type direct(SUNLinearSolver solver) {
    (void)solver;
    return SUNLINEARSOLVER_DIRECT;
}

Newton *newton_new(void *cvode, N_Vector like, const unsigned char *pattern, CVRhsFn derivatives, void *data) {
    Newton *newton = calloc(1, sizeof *newton);
    if (!newton) return NULL;
    size_t size = NV_LENGTH_S(like);
    *newton = (Newton){.cvode = cvode, .data = data, .derivatives = derivatives, .pattern = pattern, .size = size};
    newton->order = calloc(size, sizeof(int));
    newton->colour = calloc(size, sizeof(int));
    newton->jacobian = calloc(size * size, sizeof(double));
    newton->work = calloc(size, sizeof(double));
    newton->pivots = calloc(size, sizeof(sunindextype));
    newton->factors = SUNDenseMatrix(size, size);
    newton->solver = SUNLinSolNewEmpty();
    if (!newton->order || !newton->colour || !newton->jacobian || !newton->work || !newton->pivots ||
        !newton->factors || !newton->solver) {
        newton_free(newton);
        return NULL;
    }
    order_and_colour(newton);
    newton->solver->content = newton;
    newton->solver->ops->gettype = direct;
    newton->solver->ops->solve = solve;
    return newton;
}

void newton_free(Newton *newton) {
    if (!newton) return;
    SUNLinSolFreeEmpty(newton->solver);
    SUNMatDestroy(newton->factors);
    free(newton->pivots);
    free(newton->work);
    free(newton->jacobian);
    free(newton->colour);
    free(newton->order);
    free(newton);
}

SUNLinearSolver newton_solver(Newton *newton) { return newton->solver; }
SUNMatrix newton_matrix(Newton *newton) { return newton->factors; }
