/* The timing loop that every C variant links, built once with the same flags for all. It uses libc
 * alone, and writes nothing until it has finished. docs/architecture.md describes its protocol. */
#include "harness/kernels.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int aotjit_vm_busy(void) __attribute__((weak));
unsigned aotjit_vm_changes(void) __attribute__((weak));
long aotjit_vm_compiler_rss_kb(void) __attribute__((weak));

enum {
    SINGLE_CALLS = 32,      /* batches of one call, for a fine early curve */
    FULL_BATCH_NS = 500000, /* the clock costs about 0.01% of this */
    MAX_BATCHES = 8192,     /* more than a day's worth, as batches keep growing */
    STEADY_WINDOWS = 3,
    VM_PATIENCE = 20, /* how many time limits to wait for a VM that keeps compiling */
    PAGE_BYTES = 4096,
};
static const double STEADY_WITHIN = 1.05;

typedef struct {
    int64_t start_ns, elapsed_ns, calls;
} Batch;

typedef struct {
    Kernel *kernel;
    void (*reset)(void *state);
    void *state;
    bool called;
    uint64_t checksum;        /* of the first call */
    uint64_t lowest, highest; /* of all calls; the driver judges them against the tolerance */
    bool settled;
    int batch_count;
    Batch batches[MAX_BATCHES];
} Phase;

/* Time is cut into windows. A stretch is a row of windows that agree, in which the VM was idle. */
typedef struct {
    int64_t vm_active_ns; /* when the VM last did something; at first, the start of the phase */
    int64_t window_start_ns, stretch_start_ns;
    double window_best_ns, stretch_best_ns; /* a call, in the window and the stretch's first one */
    int idle_windows, stretch_windows;
} Watch;

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool vm_was_active(void) {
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
    if (!phase->called)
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
        int64_t start_ns = now_ns();
        for (int64_t left = calls_between_resets; left > 0; left--) {
            uint64_t checksum = kernel(state);
            if (__builtin_expect(checksum != expected, 0))
                note_checksum(phase, checksum);
        }
        batch.elapsed_ns += now_ns() - start_ns;
        if (done == 0)
            batch.start_ns = start_ns;
    }
    phase->called = true;
    return batch;
}

static __attribute__((noinline)) Batch run_batch(Phase *phase, int64_t calls) {
    return time_calls(phase, calls);
}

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
    if (vm_was_active()) {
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

static void run_until_steady(Phase *phase, int64_t steady_ns, int64_t limit_ns) {
    const int64_t start_ns = now_ns();
    Watch watch = {.vm_active_ns = start_ns, .window_start_ns = start_ns};
    for (int64_t calls = 1; phase->batch_count < MAX_BATCHES;) {
        Batch batch = run_batch(phase, calls);
        int64_t end_ns = now_ns(), age_ns = end_ns - start_ns;
        phase->batches[phase->batch_count++] = batch;
        watch_batch(&watch, batch, end_ns, steady_ns / STEADY_WINDOWS);

        /* A long warm-up needs a long look: the stretch must be a third of the phase. */
        phase->settled = watch.stretch_windows >= STEADY_WINDOWS &&
                         (end_ns - watch.stretch_start_ns) * 3 >= age_ns;
        bool out_of_time =
            watch.idle_windows >= STEADY_WINDOWS && end_ns - watch.vm_active_ns > limit_ns;
        bool vm_never_rests = phase->batch_count > SINGLE_CALLS && age_ns / VM_PATIENCE > limit_ns;
        if (phase->settled || out_of_time || vm_never_rests)
            return;
        if (phase->batch_count >= SINGLE_CALLS)
            calls = next_batch_calls(calls, end_ns - batch.start_ns, age_ns);
    }
}

/* For training: a fixed time, which starts again whenever the VM does something. */
static void run_for(Phase *phase, int64_t duration_ns) {
    int64_t end_ns = now_ns() + duration_ns, calls = 1;
    do {
        if (run_batch(phase, calls).elapsed_ns * 32 < duration_ns)
            calls += calls / 8 + 1;
        if (vm_was_active())
            end_ns = now_ns() + duration_ns;
    } while (now_ns() < end_ns);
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

static Batch time_empty_kernel(void) {
    static Phase empty;
    static Kernel *volatile opaque = empty_kernel;
    empty.kernel = opaque;
    empty.reset = workload_reset ? empty_reset : NULL;
    Batch best = {.elapsed_ns = INT64_MAX};
    const int64_t warm_ns = now_ns() + EMPTY_WARMUP_NS;
    for (int attempt = 0; attempt < 16 || now_ns() < warm_ns; attempt++) {
        Batch batch = run_empty_batch(&empty);
        if (batch.elapsed_ns < best.elapsed_ns)
            best = batch;
    }
    return best;
}

/* Starts the workload's allocations at the offset in a page that the driver chose for this round,
 * whatever a VM has allocated before. The stack has moved by as much, since it holds the text. */
static void shift_heap(void) {
    static void *volatile spacer __attribute__((unused)); /* or the allocation would be removed */
    const char *padding = getenv("AOTJIT_PADDING");
    if (!padding)
        return;
    void *block = malloc(3 * PAGE_BYTES); /* what is cut off must be too big for malloc to keep */
    spacer = realloc(block, PAGE_BYTES + (strlen(padding) - (uintptr_t)block) % PAGE_BYTES);
}

/* With that of a VM's compiler. getrusage would count the memory of the process that launched this
 * one. */
static long peak_rss_kb(void) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    long peak_kb = 0;
    for (char line[256]; !peak_kb && fgets(line, sizeof line, status);)
        if (strncmp(line, "VmHWM:", 6) == 0)
            peak_kb = strtol(line + 6, NULL, 10);
    fclose(status);
    return peak_kb + (aotjit_vm_compiler_rss_kb ? aotjit_vm_compiler_rss_kb() : 0);
}

static void report_phase(FILE *report, const Phase *phase) {
    fprintf(report, "checksum %016" PRIx64 "\n", phase->checksum);
    if (phase->lowest != phase->highest)
        fprintf(report, "drift %016" PRIx64 " %016" PRIx64 "\n", phase->lowest, phase->highest);
    for (const Batch *batch = phase->batches; batch < phase->batches + phase->batch_count; batch++)
        fprintf(report, "batch %" PRId64 " %" PRId64 " %" PRId64 "\n", batch->start_ns,
                batch->elapsed_ns, batch->calls);
    if (phase->settled)
        fputs("settled\n", report);
}

static void begin_phase(Phase *phase, Kernel *kernel, void *state) {
    phase->kernel = kernel;
    phase->reset = workload_reset;
    phase->state = state;
}

int main(int argc, char **argv) {
    static Phase first, shifted;
    const bool timed = argc == 7 && strcmp(argv[1], "time") == 0;
    const bool counted = argc == 6 && strcmp(argv[1], "calls") == 0;
    const bool training = argc == 6 && strcmp(argv[1], "train") == 0;
    Kernel *kernel = timed || counted || training ? harness_find_kernel(argv[2]) : NULL;
    if (!kernel) {
        fputs("usage: PROGRAM calls KERNEL SIZE REPORT COUNT\n"
              "       PROGRAM time  KERNEL SIZE REPORT STEADY_NS LIMIT_NS\n"
              "       PROGRAM train KERNEL SIZE REPORT DURATION_NS\n",
              stderr);
        return 2;
    }
    const int64_t amount = strtoll(argv[5], NULL, 10);

    shift_heap();
    const int64_t setup_start_ns = now_ns();
    void *state = harness_setup(argv[3]);
    const int64_t setup_ns = now_ns() - setup_start_ns;

    begin_phase(&first, kernel, state);
    if (counted) {
        run_batch(&first, 1);
        run_batch(&first, amount - 1);
    } else if (training) {
        run_for(&first, amount);
    } else {
        const int64_t limit_ns = strtoll(argv[6], NULL, 10);
        run_until_steady(&first, amount, limit_ns);
        if (workload_shift) {
            workload_shift(state);
            begin_phase(&shifted, kernel, state);
            run_until_steady(&shifted, amount, limit_ns);
        }
    }
    if (workload_teardown)
        workload_teardown(state);

    fflush(stdout);
    FILE *report = fopen(argv[4], "a");
    if (!report) {
        perror(argv[4]);
        return 1;
    }
    report_phase(report, &first);
    if (shifted.called)
        report_phase(report, &shifted);
    if (timed) {
        Batch empty = time_empty_kernel();
        fprintf(report, "setup %" PRId64 " %" PRId64 "\nempty %" PRId64 " %" PRId64 "\nrss %ld\n",
                setup_start_ns, setup_ns, empty.elapsed_ns, empty.calls, peak_rss_kb());
    }
    return fclose(report) == 0 ? 0 : 1;
}
