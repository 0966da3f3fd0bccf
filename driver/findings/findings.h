/* What a run says about its workloads' claims: a pure function of its samples. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/findings/outcome.h"
#include "driver/plot/plot.h"

/* One of the tests behind a finding. */
typedef struct {
    char *label;
    char *figures;
    char *readings; /* a line for each measurement behind the figures; may be NULL */
    Outcome outcome;
} Check;

/* One claim on one runtime. */
typedef struct {
    char *experiment; /* the workload's name, and "/name" after it for a claim in a section */
    const RunWorkload *workload;
    char *claim; /* a sentence */
    char *runtime;
    bool is_first_runtime;
    char *because;      /* why it should hold, or NULL */
    char *unless;       /* if it does not, a known reason; or NULL */
    char *variants;     /* those that it measures, separated by commas */
    bool demonstration; /* the runtime was built to behave so: no evidence about any other */
    Outcome outcome;
    GPtrArray *checks; /* Check */
    char *evidence;    /* the checks on one line */
    Plot *plot;        /* NULL when there is nothing to draw */
} Finding;

/* An array of Finding, by workload, claim and runtime. A claim's first runtime always has one, and
 * the others when they were measured. NULL if a stored claims.ini is invalid. */
GPtrArray *findings_of_run(const Summary *summary, GError **error);
