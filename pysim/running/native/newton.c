/* Most states of a drivetrain are pure integrals (energies, angles) that no derivative reads. Their
   columns of the Jacobian are zero, so only the other states, the core, are perturbed and factorised.
   The integrals follow by substitution, which leaves the iteration exactly Newton's. */
#include "newton.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <sunmatrix/sunmatrix_dense.h>
#include <sunnonlinsol/sunnonlinsol_newton.h>

#include "vectors.h"

/* A residual of so many tolerances does little harm, whatever the Jacobian. */
static const double HARMLESS = 3;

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

    SUNNonlinearSolver iteration;
    SUNNonlinSolConvTestFn stock_test;
    double *residual, *earlier_residual; /* of the core states, in this iteration and the one before */
    double jacobian_time;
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

/* Forward differences. A state near zero, such as a speed difference, is still moved by a share of its
   nominal size, or the move would be lost in a sum with a larger state. */
static int differentiate(Newton *newton, double time, N_Vector states, N_Vector rates, N_Vector shifted,
                         N_Vector shifted_rates, N_Vector nominals) {
    double *x = NV_DATA_S(states), *moved = NV_DATA_S(shifted);
    newton->jacobian_time = time;
    for (int colour = 0; colour < newton->colours; colour++) {
        N_VScale(1, states, shifted);
        for (int k = 0; k < newton->core; k++) {
            int state = newton->order[k];
            if (newton->colour[k] == colour)
                moved[state] += sqrt(DBL_EPSILON) * fmax(fabs(x[state]), NV_Ith_S(nominals, state));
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
                   double gamma, N_Vector shifted, N_Vector shifted_rates, N_Vector nominals) {
    if (new_jacobian && differentiate(newton, time, states, rates, shifted, shifted_rates, nominals)) return 1;
    int core = newton->core;
    double **columns = SM_COLS_D(newton->factors);
    for (int column = 0; column < core; column++)
        for (int row = 0; row < core; row++)
            columns[column][row] = (row == column) - gamma * newton->jacobian[column * newton->size + row];
    newton->gamma = gamma;
    return dense_factorise(columns, core, core, newton->pivots) != 0;
}

static int solve(SUNLinearSolver solver, SUNMatrix matrix, N_Vector solution, N_Vector right, double tolerance) {
    (void)tolerance;
    Newton *newton = solver->content;
    const int core = newton->core, size = newton->size, *order = newton->order;
    double *x = NV_DATA_S(solution), *b = NV_DATA_S(right), *work = newton->work;
    for (int place = 0; place < size; place++) work[place] = b[order[place]];
    for (int k = 0; k < core; k++) newton->earlier_residual[k] = newton->residual[k], newton->residual[k] = work[k];
    if (core) dense_substitute(SM_COLS_D(matrix), core, newton->pivots, work);
    for (int k = 0; k < core; k++) {
        const double factor = newton->gamma * work[k], *column = newton->jacobian + k * size;
        NO_OVERLAP
        for (int place = core; place < size; place++) work[place] += factor * column[place];
    }
    for (int place = 0; place < size; place++) x[order[place]] = work[place];
    return 0;
}

/* CVODE judges by the size of the correction alone. An old Jacobian from a stiffer time, as when a tyre
   has since begun to slide, makes every correction tiny, and so would pass steps that solve nothing.
   With an old Jacobian, a large residual must therefore be seen to shrink. */
static int test_convergence(SUNNonlinearSolver iteration, N_Vector total, N_Vector correction, double tolerance,
                            N_Vector weights, void *data) {
    const Newton *newton = data;
    int turn, verdict = newton->stock_test(iteration, total, correction, tolerance, weights, newton->cvode);
    double time;
    CVodeGetCurrentTime(newton->cvode, &time);
    if (verdict != CONVERGED || time == newton->jacobian_time) return verdict;
    SUNNonlinSolGetCurIter(iteration, &turn);
    for (int k = 0; k < newton->core; k++) {
        const int state = newton->order[k];
        const double residual = newton->residual[k], unapplied = residual - NV_Ith_S(correction, state);
        if (fabs(unapplied) * NV_Ith_S(weights, state) <= HARMLESS) continue;
        if (turn == 0) return SUN_NLS_CONTINUE;
        if (fabs(residual) > fabs(newton->earlier_residual[k]) / 2) return SUN_NLS_CONV_RECVR;
    }
    return CONVERGED;
}

static SUNLinearSolver_Type direct(SUNLinearSolver solver) {
    (void)solver;
    return SUNLINEARSOLVER_DIRECT;
}

Newton *newton_new(void *cvode, Context context, N_Vector like, const unsigned char *pattern, CVRhsFn derivatives,
                   void *data) {
    Newton *newton = calloc(1, sizeof *newton);
    if (!newton) return NULL;
    size_t size = NV_LENGTH_S(like);
    *newton = (Newton){.cvode = cvode, .data = data, .derivatives = derivatives, .pattern = pattern, .size = size};
    newton->order = calloc(size, sizeof(int));
    newton->colour = calloc(size, sizeof(int));
    newton->jacobian = calloc(size * size, sizeof(double));
    newton->work = calloc(size, sizeof(double));
    newton->pivots = calloc(size, sizeof(sunindextype));
    newton->factors = IN_CONTEXT(context, SUNDenseMatrix, size, size);
    newton->solver = empty_linear_solver(context);
    newton->residual = calloc(size, sizeof(double));
    newton->earlier_residual = calloc(size, sizeof(double));
    newton->iteration = IN_CONTEXT(context, SUNNonlinSol_Newton, like);
    if (!newton->residual || !newton->earlier_residual || !newton->iteration ||
        CVodeSetNonlinearSolver(cvode, newton->iteration) || !newton->order || !newton->colour ||
        !newton->jacobian || !newton->work || !newton->pivots || !newton->factors || !newton->solver) {
        newton_free(newton);
        return NULL;
    }
    order_and_colour(newton);
    newton->stock_test = ((SUNNonlinearSolverContent_Newton)newton->iteration->content)->CTest;
    SUNNonlinSolSetConvTestFn(newton->iteration, test_convergence, newton);
    newton->solver->content = newton;
    newton->solver->ops->gettype = direct;
    newton->solver->ops->solve = solve;
    return newton;
}

void newton_free(Newton *newton) {
    if (!newton) return;
    SUNNonlinSolFree(newton->iteration);
    free(newton->residual);
    free(newton->earlier_residual);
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
