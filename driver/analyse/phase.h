/* What one process's batches say: its steady time, when it got there, and by what path. */
#pragma once

#include "driver/analyse/warmup.h"
#include "driver/store/run.h"

typedef struct {
    double steady_ns;  /* a call; NAN for a phase without batches */
    guint peak_batch;  /* the first from which calls run within 10% of steady_ns */
    double peak_at_ns; /* when that batch began, from the launch */
} Peak;

double batch_call_ns(const Batch *batch);
double batch_end_at_ns(const Batch *batch);

/* The median time of a call once the phase has settled, or towards its end if it never did. */
double phase_steady_ns(const Phase *phase);

/* A call in the fastest of the last batches, which noise disturbs least. */
double phase_fastest_late_ns(const Phase *phase);

Peak phase_peak(const Phase *phase);

/* `peak` is the phase's own. */
WarmupClass phase_class(const Phase *phase, Peak peak);

/* From the start of the first batch to the end of the last. */
double phase_duration_ns(const Phase *phase);
