#include "jit/runtime/tiering/safepoint.h"

#include "jit/common/futex.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/threads.h"

#include <errno.h>
#include <string.h>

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

static struct {
    pthread_t thread;
    atomic_bool has_thread;
    _Atomic uint32_t should_end; /* a futex */
    Time first_stop_ns;
} safepoints;

EXPORTED void aotjit_safepoint(void) {
    if (aotjit_safepoint_requested && process_standing() == PROCESS_UNCLAIMED)
        safepoint_forget();
    uint32_t state = aotjit_safepoint_requested;
    do {
        if (!state)
            return;
        if (!(state & STOPPED_MASK))
            safepoints.first_stop_ns = clock_now_ns();
    } while (!atomic_compare_exchange_weak(&aotjit_safepoint_requested, &state, state + 1));
    int saved_errno = errno;
    futex_wake(LIBC(syscall), &aotjit_safepoint_requested);
    for (uint32_t now; (now = aotjit_safepoint_requested) >> STOPPED_BITS == state >> STOPPED_BITS;)
        futex_wait(LIBC(syscall), &aotjit_safepoint_requested, now, PATIENCE_NS);
    errno = saved_errno;
}

/* False once the program has no thread left. */
static bool hold_safepoint(uint32_t request) {
    uint32_t threads = threads_in_program();
    uint64_t requested_ns = clock_now_ns();
    aotjit_safepoint_requested = request;
    while (threads && !safepoints.should_end && aotjit_safepoint_requested == request) {
        futex_wait(LIBC(syscall), &aotjit_safepoint_requested, request, PATIENCE_NS);
        if (aotjit_safepoint_requested == request)
            threads = threads_in_program();
    }
    uint64_t reached_ns = safepoints.first_stop_ns;
    for (uint32_t state; ((state = aotjit_safepoint_requested) & STOPPED_MASK) < threads &&
                         clock_now_ns() < reached_ns + STRAGGLER_NS;)
        futex_wait(LIBC(syscall), &aotjit_safepoint_requested, state, STRAGGLER_NS);
    uint32_t stopped = atomic_exchange(&aotjit_safepoint_requested, 0) & STOPPED_MASK;
    futex_wake(LIBC(syscall), &aotjit_safepoint_requested);
    if (stopped)
        events_safepoint(reached_ns > requested_ns ? reached_ns - requested_ns : 0, stopped);
    return threads != 0;
}

static void request_safepoints(void) {
    pthread_setname_np(pthread_self(), "aotjit polls");
    uint32_t number = 0;
    do {
        futex_wait(LIBC(syscall), &safepoints.should_end, false,
                   vm.options.safepoint_interval_ms * NS_PER_MS);
        number = number % STOPPED_MASK + 1;
    } while (!safepoints.should_end && hold_safepoint(number << STOPPED_BITS));
}

void safepoint_start(void) {
    safepoints.should_end = false;
    int error = threads_start(&safepoints.thread, request_safepoints);
    if (error)
        events_warn("there are no safepoints, as their thread cannot start: %s",
                    strerrordesc_np(error));
    safepoints.has_thread = !error;
}

bool safepoint_stop(void) {
    if (!atomic_exchange(&safepoints.has_thread, false))
        return false;
    safepoints.should_end = true;
    futex_wake(LIBC(syscall), &safepoints.should_end);
    futex_wake(LIBC(syscall), &aotjit_safepoint_requested);
    pthread_join(safepoints.thread, NULL);
    return true;
}

void safepoint_forget(void) {
    aotjit_safepoint_requested = 0;
    safepoints.has_thread = false;
    threads_forget();
}
