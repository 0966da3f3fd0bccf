#include "driver/findings/curve.h"

#include "driver/analyse/changepoints.h"

static const double STEP_FACTOR = 1.5;
static const double SPIKE_FACTOR = 2;

/* Fewer batches than this are the passage from one level to the next, and no level themselves. */
enum { SHORTEST_LEVEL = 5, BATCHES_PAST_PEAK = 30 };

static double call_ns(const ProcessSummary *summary, size_t batch) {
    return batch_call_ns(&g_array_index(summary->process->main.batches, Batch, batch));
}

double curve_steps(const ProcessSummary *summary) {
    const size_t count =
        MIN(summary->process->main.batches->len, summary->main.peak_batch + BATCHES_PAST_PEAK);
    g_autofree double *logs = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        logs[i] = log1p(call_ns(summary, i));

    g_autoptr(GArray) segments = changepoints_segment(logs, count);
    double best_level = NAN;
    int steps = 0;
    for (guint i = 0; i < segments->len; i++) {
        const Segment *segment = &g_array_index(segments, Segment, i);
        if (segment->end - segment->begin < SHORTEST_LEVEL)
            continue;
        const double level = median_of(logs + segment->begin, segment->end - segment->begin);
        steps += best_level - level >= log(STEP_FACTOR);
        best_level = fmin(best_level, level);
    }
    return steps;
}

double curve_spikes(const ProcessSummary *summary) {
    int spikes = 0;
    for (size_t i = 1; i < summary->main.peak_batch; i++)
        spikes += call_ns(summary, i) >
                  SPIKE_FACTOR * fmax(call_ns(summary, i - 1), call_ns(summary, i + 1));
    return spikes;
}
