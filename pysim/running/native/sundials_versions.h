/* What differs between SUNDIALS 5.4 and 7. OpenModelica brings one or the other, and Windows gets 7. */
#ifndef SUNDIALS_VERSIONS_H
#define SUNDIALS_VERSIONS_H

/* CVODES is CVODE with sensitivities, which we leave off. */
#if __has_include(<cvode/cvode.h>)
#include <cvode/cvode.h>
#else
#include <cvodes/cvodes.h>
#endif
#include <nvector/nvector_serial.h>
#include <sundials/sundials_dense.h>

#if SUNDIALS_VERSION_MAJOR >= 7
/* Every constructor takes a context as its last argument. */
typedef SUNContext Context;
#define IN_CONTEXT(context, constructor, ...) constructor(__VA_ARGS__, context)
#define empty_linear_solver(context) SUNLinSolNewEmpty(context)
#define dense_factorise SUNDlsMat_denseGETRF
#define dense_substitute SUNDlsMat_denseGETRS
#define CONVERGED SUN_SUCCESS

static inline int context_new(Context *context) { return SUNContext_Create(SUN_COMM_NULL, context); }
static inline void context_free(Context *context) { SUNContext_Free(context); }

static inline int keep_quiet(void *cvode, Context context) {
    SUNLogger logger;
    (void)cvode;
    return SUNContext_ClearErrHandlers(context) || SUNContext_GetLogger(context, &logger) ||
           SUNLogger_SetErrorFilename(logger, "") || SUNLogger_SetWarningFilename(logger, "") ||
           CVodeSetMaxHnilWarns(cvode, -1);
}
#else
typedef void *Context;
#define IN_CONTEXT(context, constructor, ...) ((void)(context), constructor(__VA_ARGS__))
#define empty_linear_solver(context) SUNLinSolNewEmpty()
#define dense_factorise denseGETRF
#define dense_substitute denseGETRS
#define CONVERGED SUN_NLS_SUCCESS

static inline int context_new(Context *context) { return *context = NULL, 0; }
static inline void context_free(Context *context) { (void)context; }

static inline void drop_message(int code, const char *module, const char *function, char *message, void *data) {
    (void)code, (void)module, (void)function, (void)message, (void)data;
}

static inline int keep_quiet(void *cvode, Context context) {
    (void)context;
    return CVodeSetErrHandlerFn(cvode, drop_message, NULL);
}
#endif

#endif
