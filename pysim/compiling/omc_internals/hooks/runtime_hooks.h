/* What an exported FMU does about the OpenModelica runtime in its model. ../runtime_hooks.py does the same for pysim. */
#ifndef RUNTIME_HOOKS_H
#define RUNTIME_HOOKS_H

#include <fmi2FunctionTypes.h>

typedef struct {
    void (*message)(const char *text); /* or null, to leave them to be printed */
    void (*terminate)(void);
    int event_iterations;
} Hooks;

/* Every library must be given the same functions. */
void runtime_hook(void *library, const Hooks *hooks);
/* Call `instantiate`, so that the instance can be used from any thread. */
fmi2Component runtime_instantiate(void *library, fmi2Component (*instantiate)(void *), void *data);
/* Call this after fmi2FreeInstance. */
void runtime_release(void *library);
/* Does this message only say that something failed, after the one that says what? */
int runtime_is_noise(const char *text);

#endif
