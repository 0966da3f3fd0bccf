/* Where, as a whole program's jobs get longer, a variant that starts behind gets ahead. */
#pragma once

#include "driver/analyse/summary.h"

/* A job is as long as the baseline takes for it. */
double overtake_length_ns(const GroupSummary *job);

/* The workload's groups (GroupSummary) whose baseline is steady, shortest job first. */
GPtrArray *overtake_jobs(const WorkloadSummary *workload);

/* The baseline's time for the job from which `variant` stays ahead. NAN unless it is `faster` on
 * the longest of `jobs` and behind on a shorter one. */
double overtake_at_ns(const GPtrArray *jobs, const char *variant);
