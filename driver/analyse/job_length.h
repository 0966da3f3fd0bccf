/* Total time from launch against the length of a job, over a run's standings, and which variant is
 * the one to use for each length. A job's length is the baseline's time for it. */
#pragma once

#include "driver/analyse/standings.h"

enum { JOB_LENGTHS = 25 };

typedef struct {
    const Standing *standing;
    double shares[JOB_LENGTHS]; /* its total time over the baseline's; each workload counts once */
} JobCurve;

/* The lengths over which one variant is in front. */
typedef struct {
    const JobCurve *curve;
    double from_ns, to_ns;
    double from_share, to_share;
} JobLead;

typedef struct {
    double lengths_ns[JOB_LENGTHS]; /* evenly spaced on a log scale */
    guint workloads, tuned; /* how many it rests on, and of those our compiler was tuned on */
    GArray *curves;         /* JobCurve, the baseline's first */
    GArray *leads;          /* JobLead, shortest jobs first; at least one */
} JobRace;

/* Of the variants that build the workloads' own C, unless the baseline alone does. NULL when there
 * is no race: with one variant, or whole programs with one job each. */
JobRace *job_race_new(const Run *run, const Standings *standings);
void job_race_free(JobRace *race);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JobRace, job_race_free)
