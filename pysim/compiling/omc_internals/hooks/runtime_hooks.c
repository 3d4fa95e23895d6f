#include "runtime_hooks.h"

#include <string.h>

#include "operating_system.h"

enum { INFORMATION = 1 };

typedef struct {
    const char *file;
    int lines_and_columns[5];
} SourcePosition;

static void (*pass_on)(const char *text);

static void log_message(int kind, int stream, SourcePosition position, int indent, const char *text) {
    (void)stream, (void)position, (void)indent;
    if (kind != INFORMATION && text) pass_on(text);
}

void runtime_hook(void *library, const Hooks *hooks) {
    void **message = library_symbol(library, "messageFunction"), **terminate = library_symbol(library, "omc_terminate");
    int *iterations = library_symbol(library, "maxEventIterations");
    if (message && hooks->message) pass_on = hooks->message, *message = (void *)log_message;
    if (terminate) *terminate = (void *)hooks->terminate;
    if (iterations) *iterations = hooks->event_iterations;
}

int runtime_is_noise(const char *text) {
    return strstr(text, "terminated by an assertion") || strstr(text, ": failed") ||
           strstr(text, "imulation terminated by") || strstr(text, "Untreated assertion");
}

#ifdef _WIN32
/* ../windows/pthread.h gives each copy of the binary one set of thread data, and takes no key. */
fmi2Component runtime_instantiate(void *library, fmi2Component (*instantiate)(void *), void *data) {
    (void)library;
    return instantiate(data);
}

void runtime_release(void *library) { (void)library; }
#else
#include <pthread.h>

static const char THREAD_KEY[] = "mmc_thread_data_key";

/* It binds its thread data on each call, as other threads need, only if it finds a parent's data. */
fmi2Component runtime_instantiate(void *library, fmi2Component (*instantiate)(void *), void *data) {
    pthread_key_t *key = library_symbol(library, THREAD_KEY), parent;
    const int has_parent = key && !pthread_key_create(&parent, NULL);
    if (has_parent) pthread_setspecific(*key = parent, key);
    fmi2Component component = instantiate(data);
    if (has_parent && *key != parent) pthread_key_delete(parent);
    return component;
}

/* It keeps its thread key, and a process has only 1,024. */
void runtime_release(void *library) {
    pthread_key_t *key = library_symbol(library, THREAD_KEY);
    if (key) pthread_key_delete(*key);
}
#endif
