/* Faster forms of the vector operations that CVODE spends its time in. */
#ifndef VECTORS_H
#define VECTORS_H

#include "sundials_versions.h"

/* Goes before a loop whose turns do not depend on each other. */
#ifdef __clang__
#define NO_OVERLAP _Pragma("clang loop vectorize(assume_safety)")
#else
#define NO_OVERLAP _Pragma("GCC ivdep")
#endif

/* A vector of zeros. Its clones have the same operations. */
N_Vector vector_new(int size, Context context);

#endif
