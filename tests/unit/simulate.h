/* Runs whose truth is known, for the tests of the analysis and the report. */
#pragma once

#include "driver/store/run.h"

/* A process that starts at `launch_ns`, runs `slow_ns` a call until `fast_at_ns`, and `fast_ns` a
 * call for `steady_for_ns` more. */
typedef struct {
    double launch_ns;
    double slow_ns;
    double fast_at_ns;
    double fast_ns;
    double steady_for_ns;
    double jitter; /* the standard deviation of a batch's log time */
} Life;

double simulate_normal(GRand *random);

/* Appends batches as the harness would, from one call up to half a millisecond. Returns their end.
 */
double simulate_phase(Phase *phase, Life life, GRand *random);

Process *simulate_process(Cell *cell, Life life, GRand *random);

/* A run with one workload "w" whose baseline is "aot", and one group without cells. */
Run *simulate_empty_run(Group **group);
