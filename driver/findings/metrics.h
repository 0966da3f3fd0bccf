/* What a claim can measure in a cell. Every metric is a pure function of the stored samples. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/plot/plot.h"

typedef struct Metric {
    const char *name;
    const char *label; /* for an axis or a legend */
    Unit unit;         /* UNIT_NS, UNIT_BYTES, or UNIT_NUMBER for a count */
    /* One of these is set. `of_process` gives NAN where the metric does not apply. */
    double (*of_process)(const ProcessSummary *process);
    void (*of_cell)(const Cell *cell, GArray *values);
    /* The cell's figure as the tables show it; without this, the median of the values. */
    Estimate (*figure)(const CellSummary *cell);
    bool needs_steady; /* it means nothing in a cell that has not settled */
    bool needs_work;   /* it would time the harness in a `no-work` cell */
    bool judges_model; /* it means nothing on a program that the model was trained on */
    bool once;         /* measured once for the cell, so it has no interval */
} Metric;

/* NULL when there is none. */
const Metric *metric_find(const char *name);

/* NULL-terminated. The caller frees the array, but not the names. */
const char **metric_names(void);

/* An array of double, one for each process of a cell that has samples. */
GArray *metric_values(const Metric *metric, const CellSummary *cell);

/* The cell's figure, given those values. Only times and sizes have an interval. */
Estimate metric_figure(const Metric *metric, const CellSummary *cell, const GArray *values);
