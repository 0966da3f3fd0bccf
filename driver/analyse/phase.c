#include "driver/analyse/phase.h"

#include "driver/analyse/interval.h"

static const double PEAK_WITHIN = 1.1, COMPILE_PAYS = 1.02;
static const double PEAK_LASTS_NS = 50e6;
enum { PEAK_LASTS_BATCHES = 5, FEWEST_FOR_GUESS = 5, MOST_FOR_GUESS = 40 };

/* For its class a phase is cut into at most this many points, none shorter than this. */
enum { CLASS_POINTS = 200 };
static const double SHORTEST_POINT_NS = 200e3, SPIKE = 1.25;
static const double LONG_WARMUP = 0.1; /* of the phase */

static const Batch *batch_at(const Phase *phase, guint index) {
    return &g_array_index(phase->batches, Batch, index);
}

double batch_call_ns(const Batch *batch) {
    return (double)batch->elapsed_ns / (double)batch->calls;
}

double batch_end_at_ns(const Batch *batch) {
    return (double)batch->start_at_ns + (double)batch->elapsed_ns;
}

static double duration_until_ns(const Phase *phase, const GArray *batches) {
    return batch_end_at_ns(&g_array_index(batches, Batch, batches->len - 1)) -
           (double)batch_at(phase, 0)->start_at_ns;
}

double phase_duration_ns(const Phase *phase) {
    if (phase->batches->len == 0)
        return NAN;
    return duration_until_ns(phase, phase->turns->len > 0 ? phase->turns : phase->batches);
}

static double median_from(const Phase *phase, guint begin) {
    const guint count = phase->batches->len - begin;
    g_autofree double *times = g_new(double, count);
    for (guint i = 0; i < count; i++)
        times[i] = batch_call_ns(batch_at(phase, begin + i));
    return median_of(times, count);
}

/* Even plain native code has slow batches, so the peak cannot be "never slow again". It is the
 * first fast batch after which most of the next few, and most of the next 50 ms, are fast too. */
static guint first_fast_batch(const Phase *phase, double steady_ns) {
    const guint count = phase->batches->len;
    g_autofree guint *fast_before = g_new0(guint, count + 1);
    for (guint i = 0; i < count; i++)
        fast_before[i + 1] =
            fast_before[i] + (batch_call_ns(batch_at(phase, i)) <= steady_ns * PEAK_WITHIN);

    guint later = 0;
    for (guint i = 0; i < count; i++) {
        const double horizon_ns = (double)batch_at(phase, i)->start_at_ns + PEAK_LASTS_NS;
        while (later < count && (double)batch_at(phase, later)->start_at_ns <= horizon_ns)
            later++;
        const guint soon = MIN(i + PEAK_LASTS_BATCHES, count);
        if (fast_before[i + 1] > fast_before[i] &&
            2 * (fast_before[soon] - fast_before[i]) >= soon - i &&
            2 * (fast_before[later] - fast_before[i]) >= later - i)
            return i;
    }
    return count - 1;
}

/* The first batch from `begin` on that is still running `share` of the way to the phase's end. */
static guint skip_share(const Phase *phase, guint begin, double share) {
    const guint count = phase->batches->len;
    const double begin_ns = (double)batch_at(phase, begin)->start_at_ns;
    const double from_ns =
        begin_ns + share * (batch_end_at_ns(batch_at(phase, count - 1)) - begin_ns);
    while (begin + 1 < count && batch_end_at_ns(batch_at(phase, begin)) < from_ns)
        begin++;
    return begin;
}

/* The last batches give a first guess, which finds the peak. They are counted by time, since a
 * process that is kept waiting fits few batches into its steady stretch. That stretch is the later
 * two thirds of the time since the peak. */
static guint first_steady_batch(const Phase *phase) {
    const guint count = phase->batches->len;
    const guint in_last_third = count - skip_share(phase, 0, 2.0 / 3);
    const guint last_few = MIN(count, CLAMP(in_last_third, FEWEST_FOR_GUESS, MOST_FOR_GUESS));
    const guint peak = first_fast_batch(phase, median_from(phase, count - last_few));
    return MAX(peak, MIN(skip_share(phase, peak, 1.0 / 3), count - last_few));
}

static double mean_call_ns(const GArray *batches, guint begin) {
    double elapsed_ns = 0, calls = 0;
    for (guint i = begin; i < batches->len; i++) {
        elapsed_ns += (double)g_array_index(batches, Batch, i).elapsed_ns;
        calls += (double)g_array_index(batches, Batch, i).calls;
    }
    return elapsed_ns / calls;
}

double phase_steady_ns(const Phase *phase) {
    if (phase->batches->len == 0)
        return NAN;
    return phase->turns->len > 0 ? mean_call_ns(phase->turns, 0)
                                 : mean_call_ns(phase->batches, first_steady_batch(phase));
}

double phase_pace_ns(const Phase *phase) {
    /* A pace is from one batch to the next, so the last batch has none. */
    const guint count = phase->batches->len;
    const guint begin = MIN(first_steady_batch(phase), MAX(count, 2) - 2);
    g_autofree double *paces_ns = g_new(double, count);
    for (guint i = begin; i + 1 < count; i++)
        paces_ns[i] =
            (double)(batch_at(phase, i + 1)->start_at_ns - batch_at(phase, i)->start_at_ns) /
            (double)batch_at(phase, i)->calls;
    return fmax(fmax(median_of(paces_ns + begin, count - 1 - begin), median_from(phase, begin)),
                0.1);
}

int64_t phase_calls_before(const Phase *phase, guint batch) {
    int64_t calls = 0;
    for (guint i = 0; i < batch; i++)
        calls += batch_at(phase, i)->calls;
    return calls;
}

/* A call in the fastest batch that began in this time. */
static double fastest_between(const Phase *phase, int64_t from_ns, int64_t until_ns) {
    double fastest_ns = INFINITY;
    for (guint i = 0; i < phase->batches->len; i++)
        if (batch_at(phase, i)->start_at_ns >= from_ns &&
            batch_at(phase, i)->start_at_ns < until_ns)
            fastest_ns = fmin(fastest_ns, batch_call_ns(batch_at(phase, i)));
    return fastest_ns;
}

double phase_longest_rest_ns(const Process *process) {
    const Phase *phase = &process->main;
    int64_t longest_ns = 0, previous_ns = -1;
    for (guint i = 0; i < process->events->len; i++) {
        const VmEvent *event = &g_array_index(process->events, VmEvent, i);
        if (!g_str_equal(event->kind, "compiled"))
            continue;
        const int64_t began_ns = event->at_ns - (int64_t)field_number(event->fields, "duration_ns");
        if (previous_ns >= 0 && fastest_between(phase, event->at_ns, INT64_MAX) * COMPILE_PAYS <
                                    fastest_between(phase, 0, event->at_ns))
            longest_ns = MAX(longest_ns, began_ns - previous_ns);
        previous_ns = event->at_ns;
    }
    return (double)longest_ns;
}

double phase_fastest_late_ns(const Phase *phase) {
    double fastest_ns = INFINITY;
    for (guint i = phase->batches->len * 7 / 8; i < phase->batches->len; i++)
        fastest_ns = fmin(fastest_ns, batch_call_ns(batch_at(phase, i)));
    return fastest_ns;
}

Peak phase_peak(const Phase *phase) {
    if (phase->batches->len == 0)
        return (Peak){NAN, 0, NAN};
    const guint batch = first_fast_batch(phase, median_from(phase, first_steady_batch(phase)));
    return (Peak){phase_steady_ns(phase), batch, (double)batch_at(phase, batch)->start_at_ns};
}

/* A point far slower than both its neighbours is an outlier, as when the CPU was taken away. The
 * classifier's own window is too short to tell in so few points. Returns how many remain. */
static size_t drop_spikes(double *times, size_t count) {
    size_t kept = MIN(count, 1);
    for (size_t i = 1; i < count; i++)
        if (times[i] <= SPIKE * fmax(times[kept - 1], i + 1 < count ? times[i + 1] : 0))
            times[kept++] = times[i];
    return kept;
}

/* The first batches are so short that they time the clock as much as the kernel. Merging them also
 * makes "the final quarter" of the series a quarter of the time. */
static WarmupClass class_of_points(const Phase *phase) {
    const double shortest_ns =
        fmax(SHORTEST_POINT_NS, duration_until_ns(phase, phase->batches) / CLASS_POINTS);
    g_autofree double *times = g_new(double, phase->batches->len);
    size_t count = 0;
    double elapsed_ns = 0;
    double calls = 0;
    double begin_ns = NAN;
    for (guint i = 0; i < phase->batches->len; i++) {
        const Batch *batch = batch_at(phase, i);
        begin_ns = calls == 0 ? (double)batch->start_at_ns : begin_ns;
        elapsed_ns += (double)batch->elapsed_ns;
        calls += (double)batch->calls;
        if (batch_end_at_ns(batch) - begin_ns >= shortest_ns || i + 1 == phase->batches->len) {
            times[count++] = elapsed_ns / calls;
            elapsed_ns = calls = 0;
        }
    }
    count = drop_spikes(times, count);
    /* If turns followed, a change at the very end was one of the workload's rare slow calls, or the
     * machine's: the survey has found what is steady. */
    Warmup warmup = warmup_classify(times, count, DEFAULT_TOLERANCE);
    while (warmup.kind == WARMUP_NO_STEADY_STATE && phase->turns->len > 0)
        warmup = warmup_classify(times, warmup.first_steady, DEFAULT_TOLERANCE);
    return warmup.kind;
}

/* Calls of many milliseconds make too few points for any changepoint, however slow the first. */
WarmupClass phase_class(const Phase *phase, Peak peak) {
    if (!phase->settled)
        return WARMUP_NO_STEADY_STATE;
    const WarmupClass kind = class_of_points(phase);
    const double before_peak_ns = peak.peak_at_ns - (double)batch_at(phase, 0)->start_at_ns;
    return kind == WARMUP_FLAT && before_peak_ns > LONG_WARMUP * phase_duration_ns(phase)
               ? WARMUP_WARMUP
               : kind;
}
