#include "driver/analyse/overtake.h"

double overtake_length_ns(const GroupSummary *job) {
    return job->baseline->steady_ns.value;
}

static int compare_lengths(const void *a, const void *b) {
    const double first = overtake_length_ns(*(GroupSummary *const *)a);
    const double second = overtake_length_ns(*(GroupSummary *const *)b);
    return (first > second) - (first < second);
}

GPtrArray *overtake_jobs(const WorkloadSummary *workload) {
    GPtrArray *jobs = g_ptr_array_new();
    for (guint i = 0; i < workload->groups->len; i++)
        if (summary_is_steady(((GroupSummary *)workload->groups->pdata[i])->baseline))
            g_ptr_array_add(jobs, workload->groups->pdata[i]);
    g_ptr_array_sort(jobs, compare_lengths);
    return jobs;
}

/* NAN if it has no time. */
static double lead_ns(const GroupSummary *job, const char *variant) {
    const CellSummary *cell = summary_find_ok(job, variant);
    return cell != NULL ? overtake_length_ns(job) - cell->steady_ns.value : NAN;
}

/* A fixed cost and a steady gain make the lead a straight line between two jobs. */
double overtake_at_ns(const GPtrArray *jobs, const char *variant) {
    const CellSummary *longest =
        jobs->len > 0 ? summary_find_ok(jobs->pdata[jobs->len - 1], variant) : NULL;
    if (longest == NULL || longest->verdict != VERDICT_FASTER)
        return NAN;
    for (guint i = jobs->len - 1; i > 0; i--) {
        const GroupSummary *shorter = jobs->pdata[i - 1], *longer = jobs->pdata[i];
        const double behind_ns = -lead_ns(shorter, variant);
        if (!(behind_ns <= 0))
            return overtake_length_ns(shorter) +
                   (overtake_length_ns(longer) - overtake_length_ns(shorter)) * behind_ns /
                       (behind_ns + lead_ns(longer, variant));
    }
    return NAN;
}
