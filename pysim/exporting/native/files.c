#define _GNU_SOURCE
#include "files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "operating_system.h"

/* Importers write file:/path, file:///path, file://localhost/path or the bare path. */
void path_of(const char *location, char *path, size_t size) {
    if (strncmp(location, "file:", 5) == 0) location += 5;
#ifdef _WIN32
    /* What is left of file://server/share is a path too. One with a drive loses its leading slashes. */
    if (strncmp(location, "//localhost/", 12) == 0) location += 11;
    const char *first = location + strspn(location, "/");
    if (isalpha((unsigned char)first[0]) && (first[1] == ':' || !_strnicmp(first + 1, "%3A", 3))) location = first;
    else if (first - location > 3) location = first - 2;
    else if (first - location == 3) location = first - 1;
#else
    if (strncmp(location, "//", 2) == 0 && strchr(location + 2, '/')) location = strchr(location + 2, '/');
#endif
    for (; *location && size > 1; location++, size--) {
        int is_escape = *location == '%' && isxdigit((unsigned char)location[1]) && isxdigit((unsigned char)location[2]);
        *path++ = is_escape ? (char)strtol((char[]){location[1], location[2], 0}, NULL, 16) : *location;
        location += 2 * is_escape;
    }
    *path = 0;
}

#ifdef _WIN32
/* Some importers write the path in the system's own code page. */
static wchar_t *widen(const char *path, wchar_t wide[LONGEST_PATH]) {
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH) &&
        !MultiByteToWideChar(CP_ACP, 0, path, -1, wide, LONGEST_PATH))
        wide[0] = 0;
    for (wchar_t *letter = wide; *letter; letter++)
        if (*letter == L'/') *letter = L'\\';
    return wide;
}

FILE *open_for_reading(const char *path) { return _wfopen(widen(path, (wchar_t[LONGEST_PATH]){0}), L"rb"); }

Library library_open(const char *path, int is_private) {
    wchar_t original[LONGEST_PATH], folder[LONGEST_PATH], copy[MAX_PATH];
    widen(path, original);
    if (!is_private) return (Library){LoadLibraryExW(original, NULL, LOAD_WITH_ALTERED_SEARCH_PATH), NULL};
    /* The importer's own folder comes first, because the temporary one may forbid running code. */
    wchar_t *name = wcsrchr(wcscpy(folder, original), L'\\');
    if (name) *name = 0;
    for (int attempt = 0; attempt < 2; attempt++) {
        if (attempt && !GetTempPathW(LONGEST_PATH, folder)) break;
        if (!GetTempFileNameW(folder, L"fmu", 0, copy)) continue;
        /* A copy of a read-only file would be read-only too, and could not be deleted. */
        const int is_copied = CopyFileW(original, copy, FALSE) && SetFileAttributesW(copy, FILE_ATTRIBUTE_NORMAL);
        void *handle = is_copied ? LoadLibraryExW(copy, NULL, LOAD_WITH_ALTERED_SEARCH_PATH) : NULL;
        if (handle) return (Library){handle, _wcsdup(copy)};
        const DWORD error = GetLastError();
        DeleteFileW(copy);
        SetLastError(error);
    }
    return (Library){NULL, NULL};
}

const char *library_error(void) {
    static __thread char text[40];
    snprintf(text, sizeof text, "Windows error %lu.", GetLastError());
    return text;
}

void library_close(Library *library) {
    if (library->handle) FreeLibrary(library->handle);
    if (library->copy) DeleteFileW(library->copy);
    free(library->copy);
}
#else
#include <fcntl.h>
#include <unistd.h>

FILE *open_for_reading(const char *path) { return fopen(path, "rb"); }

static int copy_into(int descriptor, const char *path) {
    FILE *source = fopen(path, "rb"), *target = fdopen(descriptor, "wb");
    char block[16384];
    int failed = !source || !target;
    for (size_t size; !failed && (size = fread(block, 1, sizeof block, source));)
        failed = fwrite(block, size, 1, target) != 1;
    if (source) failed |= ferror(source), fclose(source);
    return (target ? fclose(target) : close(descriptor)) || failed;
}

Library library_open(const char *path, int is_private) {
    if (!is_private) return (Library){dlopen(path, RTLD_NOW | RTLD_LOCAL), NULL};
    const char *temporary = getenv("TMPDIR");
    /* The importer's own folder comes first, because the temporary one may forbid running code. */
    for (int attempt = 0; attempt < 2; attempt++) {
        char copy[LONGEST_PATH + 32];
        if (attempt == 0)
            snprintf(copy, sizeof copy, "%s.XXXXXX", path);
        else
            snprintf(copy, sizeof copy, "%s/drivetrain.XXXXXX", temporary ? temporary : "/tmp");
        int descriptor = mkostemp(copy, O_CLOEXEC);
        if (descriptor < 0) continue;
        void *handle = copy_into(descriptor, path) ? NULL : dlopen(copy, RTLD_NOW | RTLD_LOCAL);
        unlink(copy);
        if (handle) return (Library){handle, NULL};
    }
    return (Library){NULL, NULL};
}

const char *library_error(void) { return dlerror(); }

void library_close(Library *library) {
    if (library->handle) dlclose(library->handle);
}
#endif
