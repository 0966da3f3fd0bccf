/* Where one variant spends its time on a case: a kernel once it is warm, or a whole program from
 * launch to exit. */
#pragma once

#include "driver/explain/routine.h"
#include "driver/measure/trial.h"

typedef struct {
    const Program *program;
    Source *source;
    GPtrArray *routines; /* Routine: those with samples, the hottest first */
    guint samples;
    json_t *counts; /* see counters.h; for all of `processes` */
    int processes;
    json_t *events;   /* the VM's log of the first process; else empty */
    int64_t shift_ns; /* when that one's first phase ended, on the clock of the log */
} Profile;

/* Runs the trial's program with harness/sampler/sampler.c. A failure becomes the cell's. */
Profile *profile_take(Trial *trial);
void profile_free(Profile *profile);

/* The share of the samples in generated code of this function, with all that it has inlined. */
double profile_share_of_generated(const Profile *profile, const char *function);
