/* The main program that every C variant links, built once with the same flags for all. It uses libc
 * alone, and writes nothing until it has finished. docs/architecture.md describes its protocol. */
#include "harness/train.h"
#include "harness/turns.h"
#include "harness/warm_up.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long aotjit_vm_compiler_rss_kb(void) __attribute__((weak));

enum { PAGE_BYTES = 4096 };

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

static void time_phase(Phase *phase, int64_t steady_ns, int64_t limit_ns, int64_t least_calls) {
    harness_run_until_steady(phase, steady_ns, limit_ns, least_calls);
    if (harness_take_turns)
        harness_take_turns(phase, steady_ns, limit_ns);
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

    const int64_t least_calls = harness_join_turns ? harness_join_turns() : 0;
    shift_heap();
    const int64_t setup_start_ns = harness_now_ns();
    void *state = harness_setup(argv[3]);
    const int64_t setup_ns = harness_now_ns() - setup_start_ns;

    begin_phase(&first, kernel, state);
    if (counted) {
        harness_run_batch(&first, 1);
        harness_run_batch(&first, amount - 1);
    } else if (training) {
        harness_train(&first, amount);
    } else {
        const int64_t limit_ns = strtoll(argv[6], NULL, 10);
        time_phase(&first, amount, limit_ns, least_calls);
        if (workload_shift) {
            workload_shift(state);
            begin_phase(&shifted, kernel, state);
            time_phase(&shifted, amount, limit_ns, 0);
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
    if (shifted.calls_made > 0)
        report_phase(report, &shifted);
    if (timed) {
        Batch empty = harness_time_empty_kernel();
        fprintf(report, "setup %" PRId64 " %" PRId64 "\nempty %" PRId64 " %" PRId64 "\nrss %ld\n",
                setup_start_ns, setup_ns, empty.elapsed_ns, empty.calls, peak_rss_kb());
    }
    return fclose(report) == 0 ? 0 : 1;
}
