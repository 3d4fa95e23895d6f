/* Stands between the loop and an FMU and notes each call, then repeats the calls with no solver around them. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "loop.h"

/* Every FMI function that the loop calls fits this, save fmi2SetTime. Spare arguments are ignored. */
typedef fmi2Status Function(fmi2Component, void *, size_t, void *);

typedef struct {
    Function *function; /* null for fmi2SetTime */
    void *first, *last;
    size_t count;
    double time;
} Call;

static Call calls[1 << 20];
static size_t call_count;
static double scratch[1 << 16];
static void *library;

EXPORTED void floor_begin(void *fmu) { library = fmu, call_count = 0; }

static void note(const char *name, void *first, size_t count, void *last, double time) {
    if (call_count == sizeof calls / sizeof *calls) abort();
    calls[call_count++] = (Call){name ? (Function *)dlsym(library, name) : NULL, first, last, count, time};
}

EXPORTED fmi2Status fmi2SetTime(fmi2Component component, double time) {
    note(NULL, NULL, 0, NULL, time);
    return ((fmi2SetTimeTYPE *)dlsym(library, __func__))(component, time);
}

#define NOTED(name, kept_first, kept_last)                                                                    \
    EXPORTED fmi2Status fmi2##name(fmi2Component component, void *first, size_t count, void *last) {          \
        note(__func__, kept_first, count, kept_last, 0);                                                      \
        return calls[call_count - 1].function(component, first, count, last);                                 \
    }
NOTED(SetContinuousStates, memcpy(malloc(count * sizeof(double)), first, count * sizeof(double)), NULL)
NOTED(GetReal, first, scratch) NOTED(GetInteger, first, scratch) NOTED(GetBoolean, first, scratch)
NOTED(GetContinuousStates, scratch, NULL) NOTED(GetNominalsOfContinuousStates, scratch, NULL)
NOTED(GetDerivatives, scratch, NULL) NOTED(GetEventIndicators, scratch, NULL) NOTED(NewDiscreteStates, scratch, NULL)
NOTED(EnterEventMode, NULL, NULL) NOTED(EnterContinuousTimeMode, NULL, NULL)

/* A launch has no inputs and no state sets. */
#define UNUSED(name) EXPORTED void fmi2##name(void) { abort(); }
UNUSED(SetReal) UNUSED(SetInteger) UNUSED(SetBoolean) UNUSED(CompletedIntegratorStep)

/* The instance has just been initialised. Returns how many calls were made, or -1 if one failed. */
EXPORTED long floor_repeat(fmi2Component component) {
    fmi2SetTimeTYPE *set_time = (fmi2SetTimeTYPE *)dlsym(library, "fmi2SetTime");
    for (const Call *call = calls; call < calls + call_count; call++)
        if (call->function ? call->function(component, call->first, call->count, call->last) : set_time(component, call->time))
            return -1;
    return call_count;
}
