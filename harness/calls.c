#include "harness/calls.h"

#include <stddef.h>
#include <time.h>

int aotjit_vm_busy(void) __attribute__((weak));
unsigned aotjit_vm_changes(void) __attribute__((weak));

int64_t harness_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

bool harness_vm_was_active(void) {
    static unsigned seen_changes;
    if (!aotjit_vm_busy)
        return false;
    bool busy = aotjit_vm_busy(); /* read first: a compile installs its code before it ends */
    unsigned changes = aotjit_vm_changes();
    bool changed = changes != seen_changes;
    seen_changes = changes;
    return busy || changed;
}

static __attribute__((cold, noinline)) void note_checksum(Phase *phase, uint64_t checksum) {
    if (phase->calls_made == 0)
        phase->checksum = phase->lowest = phase->highest = checksum;
    if (checksum < phase->lowest)
        phase->lowest = checksum;
    if (checksum > phase->highest)
        phase->highest = checksum;
}

/* Inlined, so that the kernel and the empty kernel each have a call site with one target. */
static inline __attribute__((always_inline)) Batch time_calls(Phase *phase, int64_t calls) {
    Kernel *kernel = phase->kernel;
    void *state = phase->state;
    const uint64_t expected = phase->checksum;
    const int64_t calls_between_resets = phase->reset ? 1 : calls;
    Batch batch = {.calls = calls};
    for (int64_t done = 0; done < calls; done += calls_between_resets) {
        if (phase->reset)
            phase->reset(state);
        int64_t start_ns = harness_now_ns();
        for (int64_t left = calls_between_resets; left > 0; left--) {
            uint64_t checksum = kernel(state);
            if (__builtin_expect(checksum != expected, 0))
                note_checksum(phase, checksum);
        }
        batch.elapsed_ns += harness_now_ns() - start_ns;
        if (done == 0)
            batch.start_ns = start_ns;
    }
    phase->calls_made += calls;
    return batch;
}

__attribute__((noinline)) Batch harness_run_batch(Phase *phase, int64_t calls) {
    return time_calls(phase, calls);
}

static uint64_t empty_kernel(void *state) {
    return (uintptr_t)state;
}

static void empty_reset(void *state) {
    (void)state;
}

/* Where the harness itself runs in a VM (see peers/guest), this loop needs time to be compiled. */
#ifndef EMPTY_WARMUP_NS
#define EMPTY_WARMUP_NS 0
#endif

static __attribute__((noinline)) Batch run_empty_batch(Phase *empty) {
    return time_calls(empty, workload_reset ? 256 : 8192);
}

Batch harness_time_empty_kernel(void) {
    static Phase empty;
    static Kernel *volatile opaque = empty_kernel;
    empty.kernel = opaque;
    empty.reset = workload_reset ? empty_reset : NULL;
    Batch best = {.elapsed_ns = INT64_MAX};
    const int64_t warm_ns = harness_now_ns() + EMPTY_WARMUP_NS;
    for (int attempt = 0; attempt < 16 || harness_now_ns() < warm_ns; attempt++) {
        Batch batch = run_empty_batch(&empty);
        if (batch.elapsed_ns < best.elapsed_ns)
            best = batch;
    }
    return best;
}
