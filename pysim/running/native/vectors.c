/* The stock operations are made for long vectors: with a dozen elements, their tests for special
   cases and their scalar loops cost as much as the model does. */
#include "vectors.h"

#include <math.h>

/* A result may be one of the operands, but never overlaps one in any other way. */
#define EACH(i, vector) NO_OVERLAP for (long i = 0, size = NV_LENGTH_S(vector); i < size; i++)

static void linear_sum(double a, N_Vector first, double b, N_Vector second, N_Vector result) {
    double *x = NV_DATA_S(first), *y = NV_DATA_S(second), *z = NV_DATA_S(result);
    EACH(i, result) z[i] = a * x[i] + b * y[i];
}

static void scale(double factor, N_Vector vector, N_Vector result) {
    double *x = NV_DATA_S(vector), *z = NV_DATA_S(result);
    EACH(i, result) z[i] = factor * x[i];
}

static double weighted_norm(N_Vector vector, N_Vector weights) {
    const double *x = NV_DATA_S(vector), *w = NV_DATA_S(weights);
    const long size = NV_LENGTH_S(vector);
    double sums[2] = {0, size % 2 ? (x[size - 1] * w[size - 1]) * (x[size - 1] * w[size - 1]) : 0};
    for (long i = 0; i + 1 < size; i += 2)
        for (int lane = 0; lane < 2; lane++) sums[lane] += (x[i + lane] * w[i + lane]) * (x[i + lane] * w[i + lane]);
    return sqrt((sums[0] + sums[1]) / size);
}

/* Only the first operand may be the result. */
static int linear_combination(int count, double *factors, N_Vector *vectors, N_Vector result) {
    scale(factors[0], vectors[0], result);
    for (int k = 1; k < count; k++) linear_sum(factors[k], vectors[k], 1, result, result);
    return 0;
}

static int scale_and_add(int count, double *factors, N_Vector vector, N_Vector *addends, N_Vector *results) {
    for (int k = 0; k < count; k++) linear_sum(factors[k], vector, 1, addends[k], results[k]);
    return 0;
}

N_Vector vector_new(int size, Context context) {
    N_Vector vector = IN_CONTEXT(context, N_VNew_Serial, size);
    if (!vector) return NULL;
    N_VConst(0, vector);
    vector->ops->nvlinearsum = linear_sum;
    vector->ops->nvscale = scale;
    vector->ops->nvwrmsnorm = weighted_norm;
    vector->ops->nvlinearcombination = linear_combination;
    vector->ops->nvscaleaddmulti = scale_and_add;
    return vector;
}
