/* A stored run with all that is computed from it. */
#pragma once

#include "driver/analyse/standings.h"
#include "driver/findings/findings.h"

typedef struct {
    Run *run;
    Summary *summary;
    Standings *standings;
    GPtrArray *findings; /* Finding */
} Results;

Results *results_load(const char *directory, GError **error);
void results_free(Results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_free)
