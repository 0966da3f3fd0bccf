/* What one process's batches say: its steady time, when it got there, and by what path. */
#pragma once

#include "driver/analyse/warmup.h"
#include "driver/store/run.h"

typedef struct {
    double steady_ns;  /* a call; NAN for a phase without batches */
    guint peak_batch;  /* the first from which calls run within 10% of their final level */
    double peak_at_ns; /* when that batch began, from the launch */
} Peak;

double batch_call_ns(const Batch *batch);
double batch_end_at_ns(const Batch *batch);

/* Total time over calls: of the turns, or without any, of the later batches since the peak. */
double phase_steady_ns(const Phase *phase);

/* A call in the fastest of the last batches, which noise disturbs least. */
double phase_fastest_late_ns(const Phase *phase);

/* The usual time from one call to the next towards the end, with workload_reset; above 0. */
double phase_pace_ns(const Phase *phase);

int64_t phase_calls_before(const Phase *phase, guint batch);

/* The longest time for which a VM installed no code, before it installed some that paid. */
double phase_longest_rest_ns(const Process *process);

Peak phase_peak(const Phase *phase);

/* `peak` is the phase's own. */
WarmupClass phase_class(const Phase *phase, Peak peak);

/* From the start of the first batch to the end of the last, or of the last turn. */
double phase_duration_ns(const Phase *phase);
