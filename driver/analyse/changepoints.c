#include "driver/analyse/changepoints.h"

#include <math.h>

enum { SHORTEST_SEGMENT = 2 };
static const double PENALTY_PER_LOG_POINT = 15;

/* Equal values have no variance, and would be infinitely likely. */
static const double SMALLEST_VARIANCE = 1e-11;

/* What is known about the first i points, for each i. */
typedef struct {
    long double sum; /* long, since a variance is a small difference of these large sums */
    long double sum_of_squares;
    double best_cost;
    size_t last_change; /* where the last segment of the best split begins */
} Prefix;

/* A place where the segment that is now growing may have begun. */
typedef struct {
    size_t begin;
    double cost;
} Candidate;

static Segment segment_between(const Prefix *prefixes, size_t begin, size_t end) {
    const long double share = 1.0 / (double)(end - begin);
    const long double mean = (prefixes[end].sum - prefixes[begin].sum) * share;
    const long double squares = prefixes[end].sum_of_squares - prefixes[begin].sum_of_squares;
    const double variance = (double)(squares * share - mean * mean);
    return (Segment){begin, end, (double)mean, MAX(variance, SMALLEST_VARIANCE)};
}

/* Twice the negative log likelihood of a normal sample, without the terms that all splits share. */
static double segment_cost(Segment segment, double hidden_variance) {
    return (double)(segment.end - segment.begin) * log(segment.variance + hidden_variance);
}

static void find_best_splits(Prefix *prefixes, size_t count, double tick) {
    /* A rounded value stands for any within its tick, so a run of ties is not free of noise. */
    const double hidden_variance = tick * tick / 12;
    const double penalty = PENALTY_PER_LOG_POINT * log((double)count);
    g_autofree Candidate *candidates = g_new0(Candidate, count + 1);
    size_t candidate_count = 1;

    for (size_t end = SHORTEST_SEGMENT; end <= count; end++) {
        if (end - SHORTEST_SEGMENT >= SHORTEST_SEGMENT)
            candidates[candidate_count++].begin = end - SHORTEST_SEGMENT;

        Prefix *here = &prefixes[end];
        here->best_cost = INFINITY;
        for (Candidate *each = candidates; each < candidates + candidate_count; each++) {
            each->cost = prefixes[each->begin].best_cost +
                         segment_cost(segment_between(prefixes, each->begin, end), hidden_variance);
            if (each->cost + penalty < here->best_cost) {
                here->best_cost = each->cost + penalty;
                here->last_change = each->begin;
            }
        }

        /* One that is a whole penalty behind can never catch up. */
        size_t kept = 0;
        for (size_t i = 0; i < candidate_count; i++)
            if (candidates[i].cost <= here->best_cost)
                candidates[kept++] = candidates[i];
        candidate_count = kept;
    }
}

GArray *changepoints_segment_rounded(const double *values, size_t count, double tick) {
    g_autofree Prefix *prefixes = g_new0(Prefix, count + 1);
    for (size_t i = 0; i < count; i++) {
        const long double value = values[i];
        prefixes[i + 1].sum = prefixes[i].sum + value;
        prefixes[i + 1].sum_of_squares = prefixes[i].sum_of_squares + value * value;
    }
    find_best_splits(prefixes, count, tick);

    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    for (size_t end = count; end > 0; end = prefixes[end].last_change) {
        const Segment segment = segment_between(prefixes, prefixes[end].last_change, end);
        g_array_prepend_val(segments, segment);
    }
    return segments;
}

GArray *changepoints_segment(const double *values, size_t count) {
    return changepoints_segment_rounded(values, count, 0);
}
