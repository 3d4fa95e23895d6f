/* The linear algebra of CVODE's Newton iteration, fitted to a model's sparsity. */
#ifndef NEWTON_H
#define NEWTON_H

#include "sundials_versions.h"

typedef struct Newton Newton;

Newton *newton_new(void *cvode, Context context, N_Vector like, const unsigned char *pattern, CVRhsFn derivatives,
                   void *data);
void newton_free(Newton *newton);
/* Factorise I - gamma J, with a new J if asked. Returns what CVODE expects of a CVLsLinSysFn. */
int newton_prepare(Newton *newton, double time, N_Vector states, N_Vector rates, int new_jacobian,
                   double gamma, N_Vector shifted, N_Vector shifted_rates, N_Vector nominals);
SUNLinearSolver newton_solver(Newton *newton);
SUNMatrix newton_matrix(Newton *newton);

#endif
