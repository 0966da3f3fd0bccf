#include "jit/runtime/system/lock.h"

#include "jit/common/clock.h"
#include "jit/common/futex.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/signals.h"
#include "jit/runtime/system/threads.h"

#include <stdatomic.h>

static struct {
    _Atomic uint32_t is_held;
    /* What the holder had before. */
    sigset_t signal_mask;
    int cancel_state;
} lock;

bool lock_try(void) {
    if (lock.is_held)
        return false;
    sigset_t previous = signals_block();
    if (atomic_exchange(&lock.is_held, true)) {
        pthread_sigmask(SIG_SETMASK, &previous, NULL);
        return false;
    }
    lock.signal_mask = previous;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &lock.cancel_state);
    threads_is_in_vm = true;
    return true;
}

void lock_take(void) {
    while (!lock_try())
        futex_wait(LIBC(syscall), &lock.is_held, true, NS_PER_SECOND);
}

void lock_release(void) {
    sigset_t previous_mask = lock.signal_mask;
    int previous_state = lock.cancel_state;
    threads_is_in_vm = false;
    lock.is_held = false;
    futex_wake(LIBC(syscall), &lock.is_held);
    pthread_setcancelstate(previous_state, NULL);
    pthread_sigmask(SIG_SETMASK, &previous_mask, NULL);
}
