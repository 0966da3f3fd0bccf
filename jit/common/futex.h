/* Waiting for a word to change, between threads or processes. Safe in a signal handler. */
#pragma once

#include "jit/common/clock.h"

#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

/* libc's `syscall`. The runtime cannot call that by name, since the program may have its own. */
typedef long SystemCall(long number, ...);

/* Sleeps while `word` holds `value`, for `timeout_ns` at most. May return early. */
static inline void futex_wait(SystemCall *call, _Atomic uint32_t *word, uint32_t value,
                              uint64_t timeout_ns) {
    struct timespec timeout = {(time_t)(timeout_ns / NS_PER_SECOND),
                               (long)(timeout_ns % NS_PER_SECOND)};
    call(SYS_futex, word, FUTEX_WAIT, value, &timeout);
}

static inline void futex_wake(SystemCall *call, _Atomic uint32_t *word) {
    call(SYS_futex, word, FUTEX_WAKE, INT_MAX);
}
