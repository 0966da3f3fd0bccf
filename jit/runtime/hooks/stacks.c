/* libc's functions that make a stack, set its limit or tell its size. */
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/stack.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <threads.h>

#ifndef __has_feature /* only linted: the runtime is built by clang */
#define __has_feature(name) 0
#endif

INTERPOSED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                              void *(*body)(void *), void *argument) {
    return stack_create_thread(thread, attributes, body, argument);
}

/* In glibc a C11 thread is a pthread, whose result thrd_join cuts down to an int. */
INTERPOSED int thrd_create(thrd_t *thread, thrd_start_t body, void *argument) {
    int error = stack_create_thread(thread, NULL, (void *(*)(void *))(void *)body, argument);
    return !error ? thrd_success : error == ENOMEM ? thrd_nomem : thrd_error;
}

INTERPOSED int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
    int error = LIBC(pthread_getattr_np)(thread, attributes);
    if (!error)
        stack_hide_room(attributes);
    return error;
}

INTERPOSED int mlockall(int flags) {
    stack_prepare_for_locking();
    return LIBC(mlockall)(flags);
}

/* ThreadSanitizer sets limits before it can run the code that it watches. */
#if !__has_feature(thread_sanitizer)

#define SETS_LIMIT(name, parameters, arguments)                                                    \
    INTERPOSED int name parameters {                                                               \
        int result = LIBC(name) arguments;                                                         \
        if (result == 0)                                                                           \
            stack_read_limits();                                                                   \
        return result;                                                                             \
    }

typedef __rlimit_resource_t Resource;
SETS_LIMIT(setrlimit, (Resource resource, const struct rlimit *limit), (resource, limit))
SETS_LIMIT(setrlimit64, (Resource resource, const struct rlimit64 *limit), (resource, limit))
SETS_LIMIT(prlimit, (pid_t id, Resource resource, const struct rlimit *limit, struct rlimit *old),
           (id, resource, limit, old))
SETS_LIMIT(prlimit64,
           (pid_t id, Resource resource, const struct rlimit64 *limit, struct rlimit64 *old),
           (id, resource, limit, old))

#endif
