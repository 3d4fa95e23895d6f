/* The compiled model inside an exported FMU: a model-exchange FMU of its own, in resources/model. */
#ifndef INNER_MODEL_H
#define INNER_MODEL_H

#include "files.h"
#include "setup.h"

#define INNER_FUNCTIONS(X)                                                                                    \
    LOOP_FUNCTIONS(X) X(Instantiate) X(FreeInstance) X(SetupExperiment) X(EnterInitializationMode)            \
    X(ExitInitializationMode) X(Terminate) X(Reset) X(GetString) X(SetString) X(GetFMUstate) X(SetFMUstate)   \
    X(FreeFMUstate) X(SetDebugLogging)

typedef struct {
#define DECLARE(name) fmi2##name##TYPE *name;
    INNER_FUNCTIONS(DECLARE)
#undef DECLARE
    SaveState *save_state; /* null unless pysim compiled it */
    LoadState *load_state;
    Library library;
    fmi2Component component;
    fmi2CallbackFunctions callbacks;
    int from_openmodelica;
    int terminated;     /* the model has called terminate() */
    char message[1024]; /* the last one that says what went wrong */
} Inner;

/* `location` is the URI of the resources and `folder` their path. Returns non-zero, with a message, on failure. */
int inner_open(Inner *inner, const Setup *setup, const char *name, const char *location, const char *folder);
void inner_close(Inner *inner);
/* Call this before each use: OpenModelica's hooks do not say which instance they are called for. */
void inner_enter(Inner *inner);

#endif
