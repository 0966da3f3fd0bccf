/* The value of a claim's expression in each process of a run. */
#pragma once

#include "driver/findings/claims.h"

/* A claim under one of its runtimes, and the figures to judge it by. */
typedef struct {
    const Run *run;
    const WorkloadSummary *workload;
    const Claim *claim;
    const Runtime *runtime;
} Inquiry;

typedef struct {
    /* Finite doubles, at least one. Entry i comes from process i of every cell involved, so the
     * cells of one size, which are measured in the same rounds, are paired. */
    GArray *values;
    Estimate
        figure; /* the same worked out from the cells' figures; only a cell's has an interval */
    bool once;  /* a single value that goes with every process: a constant or a build's figure */
} Sample;

void sample_free(Sample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

/* How many processes two samples have in common, and a sample's value in one of them. */
guint sample_pairs(const Sample *a, const Sample *b);
double sample_at(const Sample *sample, guint index);

/* Whether a test of any of `claims` (Claim) measures the group's cell of that variant. */
bool claims_test_cell(const GPtrArray *claims, const Group *group, const char *variant);

/* The CellSummary of every cell that the measurement names, whatever its status. */
GPtrArray *inquiry_cells(const Inquiry *inquiry, const Measurement *measurement);

/* Both give NULL, with the reason, when the run lacks what they need. A measurement that names
 * several cells is their geometric mean. */
Sample *sample_of_cell(const Metric *metric, const CellSummary *cell, GError **error);
Sample *sample_of_node(const Inquiry *inquiry, const Node *node, GError **error);
