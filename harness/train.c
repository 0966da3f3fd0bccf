#include "harness/train.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LIGHT_RESET_NS = 1000,
    RESET_ALLOWANCE = 4, /* with its resets, training may take this many times as long */
};

/* The harness's clock, less the time that this thread was ready to run and had no CPU. CPU time
 * would not do, since a kernel may sleep, or wait for a child. */
static int64_t own_time_ns(void) {
    char line[128] = "", *waited = line;
    FILE *statistics = fopen("/proc/self/schedstat", "r");
    if (statistics) {
        if (fgets(line, sizeof line, statistics))
            (void)strtoll(line, &waited, 10);
        fclose(statistics);
    }
    return harness_now_ns() - strtoll(waited, NULL, 10);
}

/* Leaving a reset out of the profile means writing that to disk, which would leave a quick kernel
 * time for few calls. So a reset that is too light to mislead the compiler stays in. */
static struct {
    int64_t last_ns, ended_ns, shortest_call_ns;
    int64_t total_ns; /* with the writing */
} resets = {.shortest_call_ns = INT64_MAX};

static void reset_outside_profile(void *state) {
    const int64_t entered_ns = harness_now_ns();
    const bool first = resets.ended_ns == 0;
    if (!first && entered_ns - resets.ended_ns < resets.shortest_call_ns)
        resets.shortest_call_ns = entered_ns - resets.ended_ns;
    const bool heavy =
        first || (resets.last_ns > LIGHT_RESET_NS && resets.last_ns > resets.shortest_call_ns / 4);
    if (heavy)
        harness_profile_count(false);
    const int64_t start_ns = harness_now_ns();
    workload_reset(state);
    resets.last_ns = harness_now_ns() - start_ns;
    if (heavy)
        harness_profile_count(true);
    resets.ended_ns = harness_now_ns();
    resets.total_ns += resets.ended_ns - entered_ns;
}

static void make_calls(Phase *phase, int64_t duration_ns) {
    int64_t start_ns = own_time_ns(), calls = 1;
    const int64_t wall_start_ns = harness_now_ns();
    for (;;) {
        const int64_t batch_start_ns = harness_now_ns();
        harness_run_batch(phase, calls);
        if ((harness_now_ns() - batch_start_ns) * 32 < duration_ns)
            calls += calls / 8 + 1;
        if (harness_vm_was_active())
            start_ns = own_time_ns();
        const int64_t wall_ns = harness_now_ns() - wall_start_ns;
        if (wall_ns < duration_ns)
            continue;
        const double in_resets = (double)resets.total_ns / (double)wall_ns;
        const double spent = (double)(own_time_ns() - start_ns) / (double)duration_ns;
        if (spent * (1 - in_resets) >= 1 || spent >= RESET_ALLOWANCE)
            return;
    }
}

void harness_train(Phase *phase, int64_t duration_ns) {
    if (!harness_profile_count) {
        make_calls(phase, duration_ns);
        return;
    }
    if (phase->reset)
        phase->reset = reset_outside_profile;
    else
        harness_profile_count(true);
    make_calls(phase, duration_ns);
    harness_profile_end();
}
