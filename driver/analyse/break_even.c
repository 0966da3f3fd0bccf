#include "driver/analyse/break_even.h"

/* The search walks down from more calls than anyone makes, in steps of this factor. */
static const double MOST_CALLS = 1e15;
static const double STEP = 1.5;

/* Sums the batches' own times, so workload_reset and the harness's work between them are left out.
 */
static double process_total_ns(const ProcessSummary *process, double steady_ns, double calls) {
    const Batch *batches = (const Batch *)process->process->main.batches->data;
    double total_ns = (double)batches[0].start_at_ns;
    for (guint i = 0; i < process->main.peak_batch && calls > 0; i++) {
        const double taken = fmin(calls, (double)batches[i].calls);
        total_ns += taken * batch_call_ns(&batches[i]);
        calls -= taken;
    }
    return total_ns + calls * steady_ns;
}

double total_time_ns(const CellSummary *cell, double calls) {
    g_autofree double *totals = g_new(double, cell->processes->len);
    for (guint i = 0; i < cell->processes->len; i++)
        totals[i] = process_total_ns(&g_array_index(cell->processes, ProcessSummary, i),
                                     cell->steady_ns.value, calls);
    return median_of(totals, cell->processes->len);
}

static bool is_ahead(const CellSummary *baseline, const CellSummary *cell, double calls) {
    return total_time_ns(cell, calls) < total_time_ns(baseline, calls);
}

double break_even_calls(const CellSummary *baseline, const CellSummary *cell) {
    if (!is_ahead(baseline, cell, MOST_CALLS))
        return NAN;
    double ahead = MOST_CALLS;
    double behind = floor(ahead / STEP);
    while (behind >= 1 && is_ahead(baseline, cell, behind)) {
        ahead = behind;
        behind = floor(ahead / STEP);
    }
    while (ahead - behind > 1) {
        const double middle = floor((ahead + behind) / 2);
        if (is_ahead(baseline, cell, middle))
            ahead = middle;
        else
            behind = middle;
    }
    return ahead;
}
