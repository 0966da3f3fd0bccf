/* A stored run with all that is computed from it. */
#pragma once

#include "driver/analyse/standings.h"
#include "driver/findings/findings.h"

typedef struct {
    Run *run;
    Summary *summary;
    Standings *standings; /* of the kernels, or in a run without any, of the whole programs */
    Standings *program_standings; /* in a run with both; else NULL */
    GPtrArray *findings;          /* Finding */
} Results;

/* The standings of each kind of workload that the run has: one or two. */
typedef struct {
    const Standings *of[2];
    guint count;
} Parts;

Parts results_parts(const Results *results);

Results *results_load(const char *directory, GError **error);
void results_free(Results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_free)
