/* An instance of an exported FMU. The section numbers in this folder are those of the FMI 2.0.5 standard. */
#ifndef WRAPPER_H
#define WRAPPER_H

#include <fmi2Functions.h>

#include "inner_model.h"

/* The states of model exchange (3.2.3) and co-simulation (4.2.4), as bits. */
typedef enum {
    INSTANTIATED = 1,
    INITIALISING = 2,
    EVENT_MODE = 4,
    CONTINUOUS = 8,
    STEP_COMPLETE = 16,
    STEP_FAILED = 32, /* the model has ended the run */
    TERMINATED = 64,
    FAILED = 128,
    ANY_PHASE = 255,
    EXCHANGING = EVENT_MODE | CONTINUOUS,
    READABLE = ANY_PHASE & ~INSTANTIATED,
} Phase;

/* The wrapper's own part of a saved state. */
typedef struct {
    Phase phase;
    double time, stop_time, tolerance;
    /* Model exchange. OpenModelica evaluates only what the derivatives need, and then takes all for done. */
    int moved, stale;
    int tables_changed;
} Progress;

typedef struct {
    char *name;
    fmi2Type type;
    fmi2CallbackLogger logger;
    fmi2ComponentEnvironment environment;
    int logs_errors, logs_discards;
    Setup setup;
    Inner inner;
    Progress now;

    /* Co-simulation. Inputs wait here, so that all that change at one instant make one event. */
    Loop *loop;
    double *inputs;
    char **texts; /* null where a String input has not changed */
    int inputs_changed;
} Wrapper;

/* Open an FMI function: find its wrapper, and refuse the call unless it is in one of these phases. */
#define ENTER(phases)                                                                                         \
    Wrapper *wrapper = component;                                                                             \
    if (!wrapper || !is_allowed(wrapper, __func__, phases)) return fmi2Error
#define ENTER_SIDE(side, phases)                                                                              \
    ENTER(component && ((Wrapper *)component)->type == side ? phases : 0)
#define REQUIRE(pointer)                                                                                      \
    if (!(pointer)) return refuse(wrapper, "%s was given a null pointer.", __func__)

/* Call the inner model, and tell the importer if it fails. */
#define CALL_INNER(wrapper, function, ...)                                                                    \
    (inner_enter(&(wrapper)->inner), (wrapper)->inner.function((wrapper)->inner.component, ##__VA_ARGS__))
#define FORWARD(wrapper, function, ...) relay(wrapper, "fmi2" #function, CALL_INNER(wrapper, function, ##__VA_ARGS__))

int is_allowed(Wrapper *wrapper, const char *function, int phases);
fmi2Status relay(Wrapper *wrapper, const char *function, fmi2Status status);
/* Log a message, enter the phase FAILED, and return fmi2Error. */
fmi2Status refuse(Wrapper *wrapper, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Log a message and return fmi2Discard. */
fmi2Status discard(Wrapper *wrapper, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Bring every variable up to date. */
fmi2Status model_exchange_refresh(Wrapper *wrapper);
fmi2Status co_simulation_refresh(Wrapper *wrapper);

/* Returns non-zero if there is not enough memory. */
int co_simulation_prepare(Wrapper *wrapper);
fmi2Status co_simulation_start(Wrapper *wrapper);
/* Forget the inputs that wait. */
void co_simulation_drop_inputs(Wrapper *wrapper);

#endif
