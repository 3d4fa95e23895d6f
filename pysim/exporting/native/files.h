/* Files and libraries, on Linux and on Windows. Every path is in UTF-8. */
#ifndef FILES_H
#define FILES_H

#include <stdio.h>

#ifdef _WIN32
#define BINARY_FORMAT "binaries/win64/%s.dll"
#else
#define BINARY_FORMAT "binaries/linux64/%s.so"
#endif

enum { LONGEST_PATH = 4096 };

typedef struct {
    void *handle;
    void *copy; /* the name of a copy that cannot be deleted while it is loaded */
} Library;

/* Turn the URI of the resources into a path. */
void path_of(const char *location, char *path, size_t size);
FILE *open_for_reading(const char *path);
/* A private one is a copy, with global variables of its own. The handle is null on failure. */
Library library_open(const char *path, int is_private);
const char *library_error(void);
void library_close(Library *library);

#endif
