#include "inner_model.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "operating_system.h"
#include "runtime_hooks.h"

static __thread Inner *entered;

void inner_enter(Inner *inner) { entered = inner; }

static void keep(Inner *inner, const char *text) {
    if (!(inner->from_openmodelica && runtime_is_noise(text))) snprintf(inner->message, sizeof inner->message, "%s", text);
}

static void log_message(fmi2ComponentEnvironment inner, fmi2String name, fmi2Status status, fmi2String category,
                        fmi2String format, ...) {
    (void)name, (void)category;
    char text[sizeof entered->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (status != fmi2OK) keep(inner, text);
}

static void note_message(const char *text) { keep(entered, text); }
static void note_terminate(void) { entered->terminated = 1; }

typedef struct {
    Inner *inner;
    const char *name, *guid, *location;
} Request;

static fmi2Component instantiate(void *data) {
    const Request *request = data;
    Inner *inner = request->inner;
    memcpy(&inner->callbacks, &(fmi2CallbackFunctions){log_message, calloc, free, NULL, inner}, sizeof inner->callbacks);
    return inner->Instantiate(request->name, fmi2ModelExchange, request->guid, request->location, &inner->callbacks,
                              fmi2False, fmi2False);
}

static int fail(Inner *inner, const char *what, const char *detail) {
    snprintf(inner->message, sizeof inner->message, "%s%s", what, detail ? detail : "");
    return 1;
}

int inner_open(Inner *inner, const Setup *setup, const char *name, const char *location, const char *folder) {
    char path[LONGEST_PATH], own_location[3 * LONGEST_PATH];
    snprintf(path, sizeof path, "%s/model/" BINARY_FORMAT, folder, setup->identifier);
    snprintf(own_location, sizeof own_location, "%s/model/resources", location);
    inner->from_openmodelica = setup->structure.from_openmodelica;
    /* OpenModelica's instances share their binary's globals, so each gets a copy of the binary to itself. */
    inner->library = library_open(path, inner->from_openmodelica);
    void *library = inner->library.handle;
    if (!library) return fail(inner, "The model's binary cannot be copied or loaded. ", library_error());
#define LOAD(name)                                                                                            \
    if (!(inner->name = (fmi2##name##TYPE *)library_symbol(library, "fmi2" #name)))                           \
        return fail(inner, "The model's binary lacks fmi2", #name);
    INNER_FUNCTIONS(LOAD)
    inner->save_state = (SaveState *)library_symbol(library, "pysim_save_state");
    inner->load_state = (LoadState *)library_symbol(library, "pysim_load_state");
    inner_enter(inner);
    Request request = {inner, name, setup->inner_guid, own_location};
    if (inner->from_openmodelica)
        runtime_hook(library, &(Hooks){setup->is_tested ? note_message : NULL, note_terminate, EVENT_ITERATIONS});
    inner->component = inner->from_openmodelica ? runtime_instantiate(library, instantiate, &request) : instantiate(&request);
    if (inner->component && setup->category_count)
        inner->SetDebugLogging(inner->component, fmi2True, setup->category_count, setup->categories);
    return !inner->component;
}

void inner_close(Inner *inner) {
    if (inner->component) inner->FreeInstance(inner->component);
    if (inner->component && inner->from_openmodelica) runtime_release(inner->library.handle);
    library_close(&inner->library);
}
