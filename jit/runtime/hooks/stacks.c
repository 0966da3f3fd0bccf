/* libc's functions that make a stack, set its limit or tell its size. */
#include "jit/runtime/interpreter/interpreter.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/stack.h"
#include "jit/runtime/system/supplied.h"

#include <errno.h>
#include <mqueue.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <threads.h>
#include <ucontext.h>

#ifndef __has_feature /* only linted: the runtime is built by clang */
#define __has_feature(name) 0
#endif

enum { MOST_CONTEXT_ARGUMENTS = 64 };

static void supply(const char *bottom, size_t bytes) {
    if (process_is_sealed())
        return;
    interpreter_watch_stacks();
    supplied_add(bottom, bytes);
}

#define FOUR(from) (from)[0], (from)[1], (from)[2], (from)[3]
#define SIXTEEN(from) FOUR(from), FOUR((from) + 4), FOUR((from) + 8), FOUR((from) + 12)

/* glibc takes each argument as a whole register, so that pointers can be passed. */
INTERPOSED void makecontext(ucontext_t *context, void (*body)(void), int count, ...) {
    long words[MOST_CONTEXT_ARGUMENTS];
    va_list list;
    va_start(list, count);
    for (int i = 0; i < MOST_CONTEXT_ARGUMENTS; i++)
        words[i] = i < count ? va_arg(list, long) : 0;
    va_end(list);
    supply(context->uc_stack.ss_sp, context->uc_stack.ss_size);
    LIBC(makecontext)(context, body, count, SIXTEEN(words), SIXTEEN(words + 16),
                      SIXTEEN(words + 32), SIXTEEN(words + 48));
}

/* Were a handler to leave this stack, the kernel would put the next signal's frame over it. */
INTERPOSED int sigaltstack(const stack_t *stack, stack_t *old) {
    int result = LIBC(sigaltstack)(stack, old);
    if (result == 0 && stack && !(stack->ss_flags & SS_DISABLE))
        supplied_exclude(stack->ss_sp, stack->ss_size);
    return result;
}

/* _FORTIFY_SOURCE's longjmp refuses to go to a lower address, as the way off a spare stack may. */
INTERPOSED void __longjmp_chk(sigjmp_buf place, int value) {
    (supplied_has_overflowed() ? LIBC(siglongjmp) : LIBC(__longjmp_chk))(place, value);
    __builtin_unreachable();
}

/* `event`, or a copy that asks for a larger stack. libc copies both in turn. */
static struct sigevent *with_room(const struct sigevent *event, struct sigevent *copy,
                                  pthread_attr_t *attributes) {
    if (!event || event->sigev_notify != SIGEV_THREAD)
        return (struct sigevent *)event;
    if (event->sigev_notify_attributes) {
        *attributes = *event->sigev_notify_attributes; /* shallow, so it is not destroyed */
    } else {
        LIBC(pthread_attr_init)(attributes);
        LIBC(pthread_attr_setdetachstate)(attributes, PTHREAD_CREATE_DETACHED);
    }
    *copy = *event;
    copy->sigev_notify_attributes = attributes;
    return stack_enlarge(attributes) ? copy : (struct sigevent *)event;
}

INTERPOSED int timer_create(clockid_t clock, struct sigevent *event, timer_t *timer) {
    return LIBC(timer_create)(clock, with_room(event, &(struct sigevent){0}, &(pthread_attr_t){0}),
                              timer);
}

INTERPOSED int mq_notify(mqd_t queue, const struct sigevent *event) {
    return LIBC(mq_notify)(queue, with_room(event, &(struct sigevent){0}, &(pthread_attr_t){0}));
}

INTERPOSED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                              void *(*body)(void *), void *argument) {
    size_t bytes;
    const char *bottom = stack_supplied_in(attributes, &bytes);
    if (bottom)
        supply(bottom, bytes);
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
