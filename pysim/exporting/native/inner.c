/* OpenModelica's instances share their binary's globals, so each gets a copy of the binary to itself.
   The work-arounds here are those of running/openmodelica.py. */
#define _GNU_SOURCE
#include "inner.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INFORMATION = 1 };
static const char THREAD_KEY[] = "mmc_thread_data_key";

typedef struct {
    const char *file;
    int lines_and_columns[5];
} SourcePosition;

static __thread Inner *entered;

void inner_enter(Inner *inner) { entered = inner; }

static void keep(Inner *inner, const char *text) {
    /* These only say that something failed, after the line that says what. */
    static const char *const noise[] = {"terminated by an assertion", ": failed", "imulation terminated by"};
    for (size_t i = 0; i < sizeof noise / sizeof *noise; i++)
        if (strstr(text, noise[i])) return;
    snprintf(inner->message, sizeof inner->message, "%s", text);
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

static void log_runtime_message(int kind, int stream, SourcePosition position, int indent, const char *text) {
    (void)stream, (void)position, (void)indent;
    if (kind != INFORMATION && text) keep(entered, text);
}

static void note_terminate(void) { entered->terminated = 1; }

static void set_hook(Inner *inner, const char *name, void *function) {
    void **hook = dlsym(inner->library, name);
    if (hook) *hook = function;
}

static int copy_into(int descriptor, const char *path) {
    FILE *source = fopen(path, "rb"), *target = fdopen(descriptor, "wb");
    char block[16384];
    int failed = !source || !target;
    for (size_t size; !failed && (size = fread(block, 1, sizeof block, source));)
        failed = fwrite(block, size, 1, target) != 1;
    if (source) failed |= ferror(source), fclose(source);
    return (target ? fclose(target) : close(descriptor)) || failed;
}

/* The importer's own folder comes first, because the temporary one may forbid running code. */
static void *load_copy(const char *path) {
    const char *temporary = getenv("TMPDIR");
    for (int attempt = 0; attempt < 2; attempt++) {
        char copy[PATH_MAX + 32];
        if (attempt == 0)
            snprintf(copy, sizeof copy, "%s.XXXXXX", path);
        else
            snprintf(copy, sizeof copy, "%s/drivetrain.XXXXXX", temporary ? temporary : "/tmp");
        int descriptor = mkostemp(copy, O_CLOEXEC);
        if (descriptor < 0) continue;
        void *library = copy_into(descriptor, path) ? NULL : dlopen(copy, RTLD_NOW | RTLD_LOCAL);
        unlink(copy);
        if (library) return library;
    }
    return NULL;
}

static void instantiate(Inner *inner, const Setup *setup, const char *name, const char *location) {
    memcpy(&inner->callbacks, &(fmi2CallbackFunctions){log_message, calloc, free, NULL, inner}, sizeof inner->callbacks);
    inner->component = inner->Instantiate(name, fmi2ModelExchange, setup->inner_guid, location, &inner->callbacks,
                                          fmi2False, fmi2False);
}

static void instantiate_openmodelica(Inner *inner, const Setup *setup, const char *name, const char *location) {
    static const fmi2String categories[] = {"logStatusError", "logStatusFatal"};
    set_hook(inner, "messageFunction", log_runtime_message);
    set_hook(inner, "omc_terminate", note_terminate);
    int *iterations = dlsym(inner->library, "maxEventIterations");
    if (iterations) *iterations = EVENT_ITERATIONS;
    /* It binds its thread data on each call, as other threads need, only if it finds a parent's data. */
    pthread_key_t *key = dlsym(inner->library, THREAD_KEY), parent;
    int has_parent = key && !pthread_key_create(&parent, NULL);
    if (has_parent) pthread_setspecific(*key = parent, key);
    instantiate(inner, setup, name, location);
    if (has_parent && *key != parent) pthread_key_delete(parent);
    if (inner->component) inner->SetDebugLogging(inner->component, fmi2True, 2, categories);
}

static int fail(Inner *inner, const char *what, const char *detail) {
    snprintf(inner->message, sizeof inner->message, "%s%s", what, detail ? detail : "");
    return 1;
}

int inner_open(Inner *inner, const Setup *setup, const char *name, const char *location, const char *folder) {
    char path[PATH_MAX], own_location[3 * PATH_MAX];
    snprintf(path, sizeof path, "%s/model/%s", folder, setup->binary);
    snprintf(own_location, sizeof own_location, "%s/model/resources", location);
    inner->from_openmodelica = setup->structure.from_openmodelica;
    inner->library = inner->from_openmodelica ? load_copy(path) : dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!inner->library) return fail(inner, "The model's binary cannot be copied or loaded. ", dlerror());
#define LOAD(name)                                                                                            \
    if (!(inner->name = (fmi2##name##TYPE *)dlsym(inner->library, "fmi2" #name)))                             \
        return fail(inner, "The model's binary lacks fmi2", #name);
    INNER_FUNCTIONS(LOAD)
    inner_enter(inner);
    (inner->from_openmodelica ? instantiate_openmodelica : instantiate)(inner, setup, name, own_location);
    return !inner->component;
}

void inner_close(Inner *inner) {
    if (inner->component) inner->FreeInstance(inner->component);
    /* It keeps its thread key, and a process has only 1,024. */
    pthread_key_t *key = inner->component && inner->from_openmodelica ? dlsym(inner->library, THREAD_KEY) : NULL;
    if (key) pthread_key_delete(*key);
    if (inner->library) dlclose(inner->library);
}
