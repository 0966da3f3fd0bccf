#include "jit/runtime/system/word.h"

#include "jit/common/clock.h"
#include "jit/runtime/system/libraries.h"

#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

void word_wait(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_ns) {
    struct timespec timeout = {(time_t)(timeout_ns / NS_PER_SECOND),
                               (long)(timeout_ns % NS_PER_SECOND)};
    LIBC(syscall)(SYS_futex, word, FUTEX_WAIT, value, &timeout);
}

void word_wake(_Atomic uint32_t *word) {
    LIBC(syscall)(SYS_futex, word, FUTEX_WAKE, INT_MAX);
}
