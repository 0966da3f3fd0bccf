#include "driver/analyse/span.h"

#include "driver/analyse/interval.h"

#include <glib.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* The mean distance, on the log scale, of a span's cost from that of the others. A span of one
 * slice saves so much that it may be rougher. */
static const double SPAN_WITHIN = 0.04, SLICE_WITHIN = 0.08, UNUSUAL_SLICE = 0.3;
static const double MILD = 1.35;
static const double LOOKS_AGREE_WITHIN = 0.01;

/* With a long workload_reset, a slice may time so little that it shows only the clock's noise. */
static const double UNSURE_NS = 5000;

/* A machine seldom makes a tall spike without taking the CPU away, which a look leaves out. So if
 * two looks both have many, they are the kernel's, even at other calls. */
static const double SPIKE = 1.7, TALL_SPIKE = 3, NOTABLE_SHARE = 0.05;

/* A slow call that comes by the clock is not at quite the same call in each process. */
enum { DRIFT_ONE_IN = 32 };
enum { SPANS_IN_LOOK = 3, EARLY_SLICES = 8, NEAR_ONE_IN = 8, PARTS = 8 };

void span_make_room(Look *look) {
    if (look->count < MOST_SLICES)
        return;
    look->count /= 2;
    look->slice_calls *= 2;
    for (size_t i = 0; i < look->count; i++)
        look->elapsed_ns[i] = look->elapsed_ns[2 * i] + look->elapsed_ns[2 * i + 1];
}

/* Of the look's time, in slices that take over `factor` times the usual. */
static double share_in_spikes(const Look *look, double factor) {
    const double usual_ns = median_of(look->elapsed_ns, look->count);
    double total_ns = 0, extra_ns = 0;
    for (size_t i = 0; i < look->count; i++) {
        total_ns += look->elapsed_ns[i];
        if (look->elapsed_ns[i] > factor * usual_ns + UNSURE_NS)
            extra_ns += look->elapsed_ns[i] - usual_ns;
    }
    return extra_ns / total_ns;
}

bool span_has_spikes(const Look *look) {
    return share_in_spikes(look, SPIKE) >= NOTABLE_SHARE;
}

bool span_is_mild(const Look *look) {
    double least_ns = INFINITY, most_ns = 0;
    for (size_t part = 0; part < PARTS; part++) {
        const size_t begin = part * look->count / PARTS, end = (part + 1) * look->count / PARTS;
        const double mean_ns = gsl_stats_mean(look->elapsed_ns + begin, 1, MAX(end - begin, 1));
        least_ns = fmin(least_ns, mean_ns);
        most_ns = fmax(most_ns, mean_ns);
    }
    return most_ns <= MILD * least_ns && !span_has_spikes(look);
}

bool span_confirm(Look *look, const Look *other) {
    if (fmin(share_in_spikes(look, TALL_SPIKE), share_in_spikes(other, TALL_SPIKE)) >=
        2 * NOTABLE_SHARE)
        return true;
    double total_ns = 0, unconfirmed_ns = 0;
    for (size_t i = 0; i < MIN(look->count, other->count); i++) {
        const size_t drift = i / DRIFT_ONE_IN;
        double slowest_ns = 0;
        for (size_t near = i - drift; near <= i + drift && near < other->count; near++)
            slowest_ns = fmax(slowest_ns, other->elapsed_ns[near]);
        total_ns += look->elapsed_ns[i];
        unconfirmed_ns += fmax(look->elapsed_ns[i] - slowest_ns, 0);
        look->elapsed_ns[i] = fmin(look->elapsed_ns[i], slowest_ns);
    }
    return unconfirmed_ns <= total_ns * LOOKS_AGREE_WITHIN;
}

static double distance_of(double time_ns, double expected_ns) {
    return fabs(log((time_ns + UNSURE_NS) / (expected_ns + UNSURE_NS)));
}

/* `before_ns[i]` is the time of the first i slices. Each doubling of the number of calls weighs the
 * same, because a slow variant sees only the early ones. */
static double roughness(const double *before_ns, size_t count, size_t length) {
    double expected_ns = 0;
    for (size_t i = 0; i + length <= count; i++)
        expected_ns += (before_ns[i + length] - before_ns[i]) / (double)(count - length + 1);
    double distance = 0, weights = 0;
    for (size_t i = 0; i + length <= count; i++) {
        const double weight = 1.0 / (double)(i + length + EARLY_SLICES);
        distance += weight * distance_of(before_ns[i + length] - before_ns[i], expected_ns);
        weights += weight;
    }
    return distance / weights;
}

/* A span just short of a period would now and then miss its slow call. */
static size_t smoothest_near(const double *before_ns, size_t count, size_t length) {
    const size_t longest = length + length / NEAR_ONE_IN;
    while (length < longest &&
           roughness(before_ns, count, length + 1) < roughness(before_ns, count, length))
        length++;
    return length;
}

/* In slices; 0 if there is none under `limit`. */
static size_t shortest_span(const double *before_ns, size_t count, size_t limit) {
    for (size_t length = 1; length * SPANS_IN_LOOK <= count && length < limit; length++)
        if (roughness(before_ns, count, length) <= (length == 1 ? SLICE_WITHIN : SPAN_WITHIN))
            return smoothest_near(before_ns, count, length);
    return 0;
}

/* The last few slices before a change hardly make a look rough, so they are passed one by one. */
static size_t first_usual_slice(const double *before_ns, size_t count, size_t first) {
    const double usual_ns = (before_ns[count] - before_ns[first]) / (double)(count - first);
    while (first < count / 2 &&
           distance_of(before_ns[first + 1] - before_ns[first], usual_ns) > UNUSUAL_SLICE)
        first++;
    return first;
}

bool span_find(const Look *look, CallSpan *span) {
    double before_ns[MOST_SLICES + 1] = {0};
    for (size_t i = 0; i < look->count; i++)
        before_ns[i + 1] = before_ns[i] + look->elapsed_ns[i];

    size_t end = SIZE_MAX;
    for (size_t first = 0; first <= look->count / 2 && first < end; first += first / 4 + 1) {
        const size_t length = shortest_span(before_ns + first, look->count - first, end - first);
        if (length == 0)
            continue;
        end = first + length;
        const size_t start = length == 1 ? first_usual_slice(before_ns, look->count, first) : first;
        span->first_call = (int64_t)(start + (start + 3) / 4) * look->slice_calls; /* to be safe */
        span->calls = length > 1 ? (int64_t)length * look->slice_calls : 0;
    }
    return end != SIZE_MAX;
}
