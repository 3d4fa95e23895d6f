/* Faster forms of the vector operations that CVODE spends its time in. */
#ifndef VECTORS_H
#define VECTORS_H

#include "sundials_versions.h"

/* A vector of zeros. Its clones have the same operations. */
N_Vector vector_new(int size, Context context);

#endif
