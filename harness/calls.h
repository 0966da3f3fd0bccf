/* Timing calls of a kernel, and checking what they return. */
#pragma once

#include "harness/kernels.h"

#include <stdbool.h>

enum { MAX_BATCHES = 8192 }; /* more than a day's worth, as batches keep growing */

typedef struct {
    int64_t start_ns, elapsed_ns, calls;
} Batch;

/* The calls before workload_shift, or those after it. */
typedef struct {
    Kernel *kernel;
    void (*reset)(void *state);
    void *state;
    int64_t calls_made;
    uint64_t checksum;        /* of the first call */
    uint64_t lowest, highest; /* of all calls; the driver judges them against the tolerance */
    bool settled;
    bool vm_unfinished;
    double pace_ns; /* from one call to the next, with workload_reset, in the last batch */
    int batch_count;
    Batch batches[MAX_BATCHES];
} Phase;

int64_t harness_now_ns(void);

/* The phase's first batch must be of one call. */
Batch harness_run_batch(Phase *phase, int64_t calls);

/* The best of several batches of a kernel that does nothing. */
Batch harness_time_empty_kernel(void);

/* Whether a VM is compiling, or has changed any code since this was last asked. */
bool harness_vm_was_active(void);
