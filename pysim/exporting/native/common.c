/* The FMI functions that model exchange and co-simulation share. */
#define _GNU_SOURCE
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wrapper.h"

fmi2Status refuse(Wrapper *wrapper, const char *format, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (wrapper->logger) wrapper->logger(wrapper->environment, wrapper->name, fmi2Error, "logStatusError", "%s", text);
    return fmi2Error;
}

fmi2Status relay(Wrapper *wrapper, const char *function, fmi2Status status) {
    if (status >= fmi2Error) refuse(wrapper, "%s failed. %s", function, wrapper->inner.message);
    return status;
}

const char *fmi2GetTypesPlatform(void) { return fmi2TypesPlatform; }
const char *fmi2GetVersion(void) { return fmi2Version; }

/* Errors are always logged, and there is nothing else to log. */
fmi2Status fmi2SetDebugLogging(fmi2Component component, fmi2Boolean on, size_t count, const fmi2String categories[]) {
    (void)component, (void)on, (void)count, (void)categories;
    return fmi2OK;
}

/* Life cycle. */

/* Importers write file:/path, file:///path, file://localhost/path or the bare path. */
static void path_of(const char *location, char *path, size_t size) {
    if (strncmp(location, "file:", 5) == 0) location += 5;
    if (strncmp(location, "//", 2) == 0 && strchr(location + 2, '/')) location = strchr(location + 2, '/');
    for (; *location && size > 1; location++, size--) {
        int is_escape = *location == '%' && isxdigit((unsigned char)location[1]) && isxdigit((unsigned char)location[2]);
        *path++ = is_escape ? (char)strtol((char[]){location[1], location[2], 0}, NULL, 16) : *location;
        location += 2 * is_escape;
    }
    *path = 0;
}

static fmi2Status set_start_values(Wrapper *wrapper) {
    const Selection *starts = &wrapper->setup.starts;
    fmi2Status status = fmi2OK;
    wrapper->phase = INSTANTIATED;
    wrapper->time = wrapper->inner.terminated = wrapper->inner.message[0] = 0;
    wrapper->moved = wrapper->stale = wrapper->inputs_changed = 0;
    wrapper->tolerance = wrapper->setup.settings.tolerance;
    if (tables_supply(&wrapper->setup.tables, wrapper->inner.library))
        return refuse(wrapper, "The model's binary cannot take its tables.");
    for (int i = 0; status <= fmi2Warning && i < selection_size(starts); i++) {
        const double real = wrapper->setup.start_values[i];
        const fmi2ValueReference *reference = starts->references + i;
        if (i < starts->reals)
            status = FORWARD(wrapper, SetReal, reference, 1, &real);
        else if (i < starts->reals + starts->integers)
            status = FORWARD(wrapper, SetInteger, reference, 1, &(int){real});
        else
            status = FORWARD(wrapper, SetBoolean, reference, 1, &(int){real});
    }
    return status;
}

static fmi2Status assemble(Wrapper *wrapper, fmi2String guid, fmi2String location) {
    char folder[PATH_MAX - 512], path[PATH_MAX];
    Setup *setup = &wrapper->setup;
    if (!location) return refuse(wrapper, "This FMU needs the location of its resources.");
    path_of(location, folder, sizeof folder);
    snprintf(path, sizeof path, "%s/setup.bin", folder);
    if (setup_read(setup, path)) return refuse(wrapper, "%s is missing or damaged.", path);
    if (!guid || strcmp(guid, setup->guid)) return refuse(wrapper, "The GUID is not this FMU's, %s.", setup->guid);
    if (inner_open(&wrapper->inner, setup, wrapper->name, location, folder))
        return relay(wrapper, "fmi2Instantiate", fmi2Error);
    if (wrapper->type == fmi2CoSimulation) {
        setup->structure.terminated = &wrapper->inner.terminated;
        wrapper->loop = loop_new(wrapper->inner.library, wrapper->inner.component, &setup->structure);
        wrapper->inputs = calloc(selection_size(&setup->inputs) + 1, sizeof(double));
        if (!wrapper->loop || !wrapper->inputs) return refuse(wrapper, "There is not enough memory.");
    }
    return set_start_values(wrapper);
}

fmi2Component fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String guid, fmi2String location,
                              const fmi2CallbackFunctions *callbacks, fmi2Boolean visible, fmi2Boolean logging) {
    (void)visible, (void)logging;
    Wrapper *wrapper = calloc(1, sizeof *wrapper);
    if (!wrapper) return NULL;
    wrapper->name = strdup(name && *name ? name : "drivetrain");
    wrapper->type = type;
    wrapper->logger = callbacks ? callbacks->logger : NULL;
    wrapper->environment = callbacks ? callbacks->componentEnvironment : NULL;
    if (wrapper->name && assemble(wrapper, guid, location) <= fmi2Warning) return wrapper;
    fmi2FreeInstance(wrapper);
    return NULL;
}

void fmi2FreeInstance(fmi2Component component) {
    Wrapper *wrapper = component;
    if (!wrapper) return;
    inner_enter(&wrapper->inner);
    loop_free(wrapper->loop);
    inner_close(&wrapper->inner);
    setup_free(&wrapper->setup);
    free(wrapper->inputs);
    free(wrapper->name);
    free(wrapper);
}

fmi2Status fmi2SetupExperiment(fmi2Component component, fmi2Boolean has_tolerance, fmi2Real tolerance, fmi2Real start,
                               fmi2Boolean has_stop, fmi2Real stop) {
    Wrapper *wrapper = component;
    /* An importer's default, often 1e-4, must not loosen the scenario's own. */
    if (has_tolerance && tolerance > 0) wrapper->tolerance = fmin(tolerance, wrapper->tolerance);
    wrapper->time = start;
    /* CVODE looks ahead of the step in hand, and so may pass the stop time. */
    return FORWARD(wrapper, SetupExperiment, fmi2True, wrapper->tolerance, start, has_stop && !wrapper->loop, stop);
}

fmi2Status fmi2EnterInitializationMode(fmi2Component component) {
    Wrapper *wrapper = component;
    fmi2Status status = FORWARD(wrapper, EnterInitializationMode);
    wrapper->phase = status <= fmi2Warning ? INITIALISING : FAILED;
    return status;
}

fmi2Status fmi2ExitInitializationMode(fmi2Component component) {
    Wrapper *wrapper = component;
    fmi2Status status = FORWARD(wrapper, ExitInitializationMode);
    if (status <= fmi2Warning && wrapper->loop) return co_simulation_start(wrapper);
    wrapper->phase = status <= fmi2Warning ? RUNNING : FAILED;
    return status;
}

fmi2Status fmi2Terminate(fmi2Component component) {
    Wrapper *wrapper = component;
    int is_sound = wrapper->phase != FAILED;
    wrapper->phase = TERMINATED;
    /* OpenModelica's does no work, but makes a later reset leak. */
    return is_sound && !wrapper->inner.from_openmodelica ? FORWARD(wrapper, Terminate) : fmi2OK;
}

fmi2Status fmi2Reset(fmi2Component component) {
    Wrapper *wrapper = component;
    fmi2Status status = FORWARD(wrapper, Reset);
    return status <= fmi2Warning ? set_start_values(wrapper) : status;
}

/* Variables. */

static fmi2Status refresh(Wrapper *wrapper) {
    if (wrapper->phase != RUNNING) return fmi2OK;
    return wrapper->loop ? co_simulation_refresh(wrapper) : model_exchange_refresh(wrapper);
}

/* The model does not know the elements of a data table, so a call that names one is taken apart. */
#define GETTER(Kind, from_table)                                                                              \
    fmi2Status fmi2Get##Kind(fmi2Component component, const fmi2ValueReference references[], size_t count,    \
                             fmi2##Kind values[]) {                                                           \
        Wrapper *wrapper = component;                                                                         \
        fmi2Status status = refresh(wrapper);                                                                 \
        if (!tables_have_any(&wrapper->setup.tables, references, count))                                      \
            return status > fmi2Warning ? status : FORWARD(wrapper, Get##Kind, references, count, values);    \
        for (size_t i = 0; status <= fmi2Warning && i < count; i++) {                                         \
            const double *element = tables_element(&wrapper->setup.tables, references[i]);                    \
            if (element) values[i] = from_table;                                                              \
            else status = FORWARD(wrapper, Get##Kind, references + i, 1, values + i);                         \
        }                                                                                                     \
        return status;                                                                                        \
    }
GETTER(Real, *element) GETTER(Integer, (int)*element) GETTER(Boolean, 0) GETTER(String, "")

static fmi2Status set_element(Wrapper *wrapper, fmi2ValueReference reference, double value) {
    if (wrapper->phase != INSTANTIATED) return refuse(wrapper, "A table can be set only before initialisation.");
    tables_set(&wrapper->setup.tables, reference, value);
    return fmi2OK;
}

static fmi2Status check_reals(Wrapper *wrapper, const fmi2ValueReference references[], size_t count,
                              const fmi2Real values[]) {
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < wrapper->setup.switch_count; k++) {
            const Switch *option = &wrapper->setup.switches[k];
            if (option->reference == references[i] && option->is_on != (values[i] != 0))
                return refuse(wrapper, "%s = %g would turn an option %s, which needs another export.", option->name,
                              values[i], option->is_on ? "off" : "on");
        }
    return fmi2OK;
}

#define SETTER(Kind, first, size, check)                                                                      \
    fmi2Status fmi2Set##Kind(fmi2Component component, const fmi2ValueReference references[], size_t count,    \
                             const fmi2##Kind values[]) {                                                     \
        Wrapper *wrapper = component;                                                                         \
        const Selection *inputs = &wrapper->setup.inputs;                                                     \
        fmi2Status status = check;                                                                            \
        if (tables_have_any(&wrapper->setup.tables, references, count)) {                                     \
            for (size_t i = 0; status <= fmi2Warning && i < count; i++)                                       \
                status = tables_element(&wrapper->setup.tables, references[i])                                \
                             ? set_element(wrapper, references[i], values[i])                                 \
                             : fmi2Set##Kind(component, references + i, 1, values + i);                       \
            return status;                                                                                    \
        }                                                                                                     \
        wrapper->moved = 1;                                                                                   \
        if (!wrapper->loop || wrapper->phase < RUNNING)                                                       \
            return status ? status : FORWARD(wrapper, Set##Kind, references, count, values);                  \
        for (size_t i = 0; !status && i < count; i++)                                                         \
            status = co_simulation_hold(wrapper, first, size, references[i], values[i]);                      \
        return status;                                                                                        \
    }
SETTER(Real, 0, inputs->reals, check_reals(wrapper, references, count, values))
SETTER(Integer, inputs->reals, inputs->integers, fmi2OK)
SETTER(Boolean, inputs->reals + inputs->integers, inputs->booleans, fmi2OK)

fmi2Status fmi2SetString(fmi2Component component, const fmi2ValueReference references[], size_t count,
                         const fmi2String values[]) {
    return FORWARD((Wrapper *)component, SetString, references, count, values);
}
