#include "jit/runtime/tiering/safepoint.h"

#include "jit/common/futex.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/system.h"

#include <errno.h>
#include <pthread.h>

enum {
    STOPPED_BITS = 16,
    STOPPED_MASK = (1 << STOPPED_BITS) - 1,
    /* A thread that sleeps or runs native code never polls, so the others wait for it only so long.
     */
    STRAGGLER_NS = NS_PER_MS,
    PATIENCE_NS = 100 * NS_PER_MS,
};

/* 0, or the number of the safepoint above the count of the threads that have stopped. */
EXPORTED _Atomic uint32_t aotjit_safepoint_requested;
static Time first_stop_ns;

EXPORTED void aotjit_safepoint(void) {
    uint32_t state = aotjit_safepoint_requested;
    do {
        if (!state)
            return;
        if (!(state & STOPPED_MASK))
            first_stop_ns = clock_now_ns();
    } while (!atomic_compare_exchange_weak(&aotjit_safepoint_requested, &state, state + 1));
    int saved_errno = errno;
    futex_wake(&aotjit_safepoint_requested);
    for (uint32_t now; (now = aotjit_safepoint_requested) >> STOPPED_BITS == state >> STOPPED_BITS;)
        futex_wait(&aotjit_safepoint_requested, now, PATIENCE_NS);
    errno = saved_errno;
}

/* False once the program has no thread left. */
static bool hold_safepoint(uint32_t request) {
    uint32_t threads = system_program_threads();
    uint64_t requested_ns = clock_now_ns();
    aotjit_safepoint_requested = request;
    while (threads && aotjit_safepoint_requested == request) {
        futex_wait(&aotjit_safepoint_requested, request, PATIENCE_NS);
        if (aotjit_safepoint_requested == request)
            threads = system_program_threads();
    }
    uint64_t reached_ns = first_stop_ns;
    for (uint32_t state; ((state = aotjit_safepoint_requested) & STOPPED_MASK) < threads &&
                         clock_now_ns() < reached_ns + STRAGGLER_NS;)
        futex_wait(&aotjit_safepoint_requested, state, STRAGGLER_NS);
    uint32_t stopped = atomic_exchange(&aotjit_safepoint_requested, 0) & STOPPED_MASK;
    futex_wake(&aotjit_safepoint_requested);
    if (stopped)
        events_safepoint(reached_ns > requested_ns ? reached_ns - requested_ns : 0, stopped);
    return threads != 0;
}

static void request_safepoints(void) {
    pthread_setname_np(pthread_self(), "aotjit polls");
    uint32_t number = 0;
    do {
        futex_wait(&aotjit_safepoint_requested, 0, vm.options.safepoint_interval_ms * NS_PER_MS);
        number = number % STOPPED_MASK + 1;
    } while (hold_safepoint(number << STOPPED_BITS));
}

/* Nobody would end a safepoint in the child. */
static void after_fork_in_child(void) {
    aotjit_safepoint_requested = 0;
    system_forget_threads();
}

void safepoint_start(void) {
    pthread_atfork(NULL, NULL, after_fork_in_child);
    if (!system_start_thread(request_safepoints))
        events_failed("cannot start the safepoint thread");
}
