#include "harness/warm_up.h"

int aotjit_vm_cold(void) __attribute__((weak));

enum {
    SINGLE_CALLS = 32,      /* batches of one call, for a fine early curve */
    FULL_BATCH_NS = 500000, /* the clock costs about 0.01% of this */
    STEADY_WINDOWS = 3,
    COLD_WINDOWS = 8,
    VM_PATIENCE = 20, /* how many time limits to wait for a VM that keeps compiling */
};
static const double STEADY_WITHIN = 1.05;

/* Time is cut into windows. A stretch is a row of windows that agree, in which the VM was idle. */
typedef struct {
    int64_t vm_active_ns; /* when the VM last did something; at first, the start of the phase */
    int64_t window_start_ns, stretch_start_ns;
    double window_best_ns, stretch_best_ns; /* a call, in the window and the stretch's first one */
    int idle_windows, stretch_windows;
} Watch;

/* A batch lasts a quarter of the phase's age, up to FULL_BATCH_NS, but at least 1/256 of it. */
static int64_t next_batch_calls(int64_t calls, int64_t took_ns, int64_t age_ns) {
    int64_t target_ns = age_ns / 4 < FULL_BATCH_NS ? age_ns / 4 : FULL_BATCH_NS;
    if (target_ns < age_ns / 256)
        target_ns = age_ns / 256;
    if (took_ns * 3 < target_ns * 2)
        return calls * 2;
    return took_ns > target_ns * 3 ? (calls + 1) / 2 : calls;
}

/* Windows are compared by their fastest batches, which other processes disturb least. */
static void watch_batch(Watch *watch, Batch batch, int64_t end_ns, int64_t window_ns) {
    if (harness_vm_was_active()) {
        *watch = (Watch){.vm_active_ns = end_ns, .window_start_ns = end_ns};
        return;
    }
    double call_ns = (double)batch.elapsed_ns / (double)batch.calls;
    if (watch->window_best_ns == 0 || call_ns < watch->window_best_ns)
        watch->window_best_ns = call_ns;
    if (end_ns - watch->window_start_ns < window_ns)
        return;
    if (watch->stretch_windows == 0 ||
        watch->window_best_ns > watch->stretch_best_ns * STEADY_WITHIN ||
        watch->stretch_best_ns > watch->window_best_ns * STEADY_WITHIN) {
        watch->stretch_start_ns = watch->window_start_ns;
        watch->stretch_best_ns = watch->window_best_ns;
        watch->stretch_windows = 0;
    }
    watch->stretch_windows++;
    watch->idle_windows++;
    watch->window_start_ns = end_ns;
    watch->window_best_ns = 0;
}

void harness_run_until_steady(Phase *phase, int64_t steady_ns, int64_t limit_ns,
                              int64_t least_calls) {
    const int64_t start_ns = harness_now_ns();
    Watch watch = {.vm_active_ns = start_ns, .window_start_ns = start_ns};
    for (int64_t calls = 1; phase->batch_count < MAX_BATCHES;) {
        const int64_t before_ns =
            harness_now_ns(); /* a batch itself starts after its first reset */
        Batch batch = harness_run_batch(phase, calls);
        int64_t end_ns = harness_now_ns(), age_ns = end_ns - start_ns;
        phase->batches[phase->batch_count++] = batch;
        phase->pace_ns = (double)(end_ns - before_ns) / (double)calls;
        watch_batch(&watch, batch, end_ns, steady_ns / STEADY_WINDOWS);

        const bool vm_is_cold = aotjit_vm_cold && aotjit_vm_cold();
        phase->vm_unfinished = vm_is_cold || watch.idle_windows < STEADY_WINDOWS;
        /* A long warm-up needs a long look: the stretch must be a third of the phase. */
        phase->settled = !phase->vm_unfinished && watch.stretch_windows >= STEADY_WINDOWS &&
                         (end_ns - watch.stretch_start_ns) * 3 >= age_ns;
        /* A VM may need several calls to begin, however long they are. */
        const int windows =
            vm_is_cold && age_ns / VM_PATIENCE < limit_ns ? COLD_WINDOWS : STEADY_WINDOWS;
        bool out_of_time = watch.idle_windows >= windows && end_ns - watch.vm_active_ns > limit_ns;
        bool vm_never_rests = phase->batch_count > SINGLE_CALLS && age_ns / VM_PATIENCE > limit_ns;
        if (phase->calls_made >= least_calls && (phase->settled || out_of_time || vm_never_rests))
            return;
        if (phase->batch_count >= SINGLE_CALLS)
            calls = next_batch_calls(calls, end_ns - batch.start_ns, age_ns);
    }
}
