/* Stands in for POSIX threads when OpenModelica's runtime is compiled for Windows.

   Each instance has its own copy of the binary, and FMI allows one call at a time. So a key can simply hold its
   value, and no lock is needed. The runtime's own build without threads has no thread data at all, and crashes
   when an external function reports an error. */
#ifndef PYSIM_PTHREAD_H
#define PYSIM_PTHREAD_H

#include <stddef.h>

typedef void *pthread_key_t;
typedef int pthread_t, pthread_attr_t, pthread_mutex_t, pthread_once_t, pthread_spinlock_t;

#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_ONCE_INIT 0
#define pthread_key_create(key, destructor) (*(key) = NULL, 0)
#define pthread_getspecific(key) (key)
#define pthread_setspecific(key, value) ((key) = (value), 0)
#define pthread_mutex_init(mutex, attributes) 0
#define pthread_mutex_destroy(mutex) 0
#define pthread_mutex_lock(mutex) 0
#define pthread_mutex_unlock(mutex) 0

#endif
