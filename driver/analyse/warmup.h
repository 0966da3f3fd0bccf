/* Warm-up classes, after Barrett et al., "Virtual Machine Warmup Blows Hot and Cold". */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    WARMUP_NONE, /* nothing was measured */
    WARMUP_FLAT,
    WARMUP_WARMUP,
    WARMUP_SLOWDOWN,
    WARMUP_NO_STEADY_STATE,
    WARMUP_INCONSISTENT, /* of a cell only: its processes disagree */
} WarmupClass;

/* How far a segment's mean may lie from the last one's and still count as equal to it. */
typedef struct {
    double amount;
    bool relative; /* a share of the series' median, or else an amount in the series' own unit */
} Tolerance;

#define DEFAULT_TOLERANCE ((Tolerance){0.05, true})

typedef struct {
    WarmupClass kind;
    size_t first_steady; /* an index into the series; meaningless without a steady state */
} Warmup;

/* Classifies one process's times, which are finite and not negative. */
Warmup warmup_classify(const double *times, size_t count, Tolerance tolerance);

/* The class of a cell whose processes had these. */
WarmupClass warmup_combine(const WarmupClass *classes, size_t count);

/* As in summary.csv: "" for WARMUP_NONE. */
const char *warmup_class_name(WarmupClass kind);
