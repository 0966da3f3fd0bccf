#include "jit/runtime/system/lock.h"

#include "jit/common/clock.h"
#include "jit/common/futex.h"
#include "jit/runtime/system/system.h"

#include <pthread.h>
#include <signal.h>

static _Atomic uint32_t is_held;
/* What the holder had before. */
static sigset_t signal_mask;
static int cancel_state;

bool lock_try(void) {
    if (is_held)
        return false;
    sigset_t previous = system_block_signals();
    if (atomic_exchange(&is_held, true)) {
        pthread_sigmask(SIG_SETMASK, &previous, NULL);
        return false;
    }
    signal_mask = previous;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    system_is_in_vm = true;
    return true;
}

void lock_take(void) {
    while (!lock_try())
        futex_wait(&is_held, true, NS_PER_SECOND);
}

void lock_release(void) {
    sigset_t previous_mask = signal_mask;
    int previous_state = cancel_state;
    system_is_in_vm = false;
    is_held = false;
    futex_wake(&is_held);
    pthread_setcancelstate(previous_state, NULL);
    pthread_sigmask(SIG_SETMASK, &previous_mask, NULL);
}
