/* The little that the loop needs of Linux or Windows. */
#ifndef OPERATING_SYSTEM_H
#define OPERATING_SYSTEM_H

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static inline void *library_symbol(void *library, const char *name) { return (void *)GetProcAddress(library, name); }
static inline double wall_time(void) { return 1e-3 * GetTickCount64(); }
#else
#include <dlfcn.h>
#include <time.h>

static inline void *library_symbol(void *library, const char *name) { return dlsym(library, name); }

static inline double wall_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}
#endif

#endif
