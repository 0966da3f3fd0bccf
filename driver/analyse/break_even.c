#include "driver/analyse/break_even.h"

/* The search walks down from more calls than anyone makes, in steps of this factor. */
static const double MOST_CALLS = 1e15;
static const double STEP = 1.5;

/* Sums the batches' own times, so workload_reset and the harness's work between them are left out.
 */
static double process_total_ns(const ProcessSummary *process, guint recorded, double steady_ns,
                               double calls) {
    const Batch *batches = (const Batch *)process->process->main.batches->data;
    double total_ns = (double)batches[0].start_at_ns;
    for (guint i = 0; i < recorded && calls > 0; i++) {
        const double taken = fmin(calls, (double)batches[i].calls);
        total_ns += taken * batch_call_ns(&batches[i]);
        calls -= taken;
    }
    return total_ns + calls * steady_ns;
}

/* A cell as it was measured, or at either end of what the intervals allow. */
typedef struct {
    const CellSummary *cell;
    double steady_ns;
    int luck; /* -1 for the slow end of its warm-up, 1 for the fast end, or 0 */
} Racer;

static double racer_total_ns(Racer racer, double calls) {
    const GArray *processes = racer.cell->processes;
    g_autofree double *totals = g_new(double, processes->len);
    for (guint i = 0; i < processes->len; i++) {
        const ProcessSummary *each = &g_array_index(processes, ProcessSummary, i);
        /* Code that slows down passes its peak long before it is steady. */
        const guint recorded = racer.cell->warmup_class == WARMUP_SLOWDOWN
                                   ? each->process->main.batches->len
                                   : each->main.peak_batch;
        totals[i] = process_total_ns(each, recorded, racer.steady_ns, calls);
    }
    if (racer.luck == 0)
        return median_of(totals, processes->len);
    const Estimate total = estimate_median(totals, processes->len);
    return racer.luck > 0 ? total.low : total.high;
}

double total_time_ns(const CellSummary *cell, double calls) {
    return racer_total_ns((Racer){cell, cell->steady_ns.value, 0}, calls);
}

static bool is_ahead(const CellSummary *baseline, Racer racer, double calls) {
    return racer_total_ns(racer, calls) < total_time_ns(baseline, calls);
}

static double calls_to_overtake(const CellSummary *baseline, Racer racer) {
    if (!is_ahead(baseline, racer, MOST_CALLS))
        return NAN;
    double ahead = MOST_CALLS;
    double behind = floor(ahead / STEP);
    while (behind >= 1 && is_ahead(baseline, racer, behind)) {
        ahead = behind;
        behind = floor(ahead / STEP);
    }
    while (ahead - behind > 1) {
        const double middle = floor((ahead + behind) / 2);
        if (is_ahead(baseline, racer, middle))
            ahead = middle;
        else
            behind = middle;
    }
    return ahead;
}

double break_even_calls(const CellSummary *baseline, const CellSummary *cell) {
    return calls_to_overtake(baseline, (Racer){cell, cell->steady_ns.value, 0});
}

Estimate break_even_estimate(const CellSummary *baseline, const CellSummary *cell) {
    if (isnan(cell->break_even_calls))
        return NO_ESTIMATE;
    const double baseline_ns = baseline->steady_ns.value;
    return (Estimate){
        cell->break_even_calls,
        calls_to_overtake(baseline, (Racer){cell, baseline_ns / cell->speedup.high, 1}),
        calls_to_overtake(baseline, (Racer){cell, baseline_ns / cell->speedup.low, -1})};
}
