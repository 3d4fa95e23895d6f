/* An instance of an exported FMU. common.c, model_exchange.c and co_simulation.c are its FMI functions. */
#ifndef WRAPPER_H
#define WRAPPER_H

#include <fmi2Functions.h>

#include "inner.h"

typedef enum { INSTANTIATED, INITIALISING, RUNNING, ENDED_BY_MODEL, TERMINATED, FAILED } Phase;

typedef struct {
    char *name;
    fmi2Type type;
    fmi2CallbackLogger logger;
    fmi2ComponentEnvironment environment;
    Setup setup;
    Inner inner;
    Phase phase;
    double time, tolerance;

    /* Model exchange. OpenModelica evaluates only what the derivatives need, and then takes all for done. */
    int moved, stale;

    /* Co-simulation. Inputs wait here, so that all that change at one instant make one event. */
    Loop *loop;
    double *inputs;
    int inputs_changed;
} Wrapper;

/* Call the inner model, and tell the importer if it fails. */
#define FORWARD(wrapper, function, ...)                                                                       \
    (inner_enter(&(wrapper)->inner),                                                                          \
     relay(wrapper, "fmi2" #function, (wrapper)->inner.function((wrapper)->inner.component, ##__VA_ARGS__)))

fmi2Status relay(Wrapper *wrapper, const char *function, fmi2Status status);
/* Log a message and return fmi2Error. */
fmi2Status refuse(Wrapper *wrapper, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Bring every variable up to date. */
fmi2Status model_exchange_refresh(Wrapper *wrapper);
fmi2Status co_simulation_refresh(Wrapper *wrapper);

fmi2Status co_simulation_start(Wrapper *wrapper);
/* Hold a new value for an input among places [first, first + count) of the setup's inputs. */
fmi2Status co_simulation_hold(Wrapper *wrapper, int first, int count, fmi2ValueReference reference, double value);

#endif
