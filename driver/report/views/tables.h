/* The report's tables, as views (driver/text/table.h). Each is NULL when it has no rows. */
#pragma once

#include "driver/plot/colours.h"
#include "driver/report/common/results.h"

/* A row a variant. */
json_t *table_standings(const Standings *standings, Palette *palette);

/* A row for each of the standings' groups, and a column a variant. */
json_t *table_overview(const Standings *standings, Palette *palette);

/* The JIT against the best AOT build, in each of the standings' cases. */
json_t *table_rivals(Parts parts, Palette *palette);

/* A row a cell, narrow enough for a terminal. */
json_t *table_brief(const Summary *summary, bool only_programs);

/* A row a cell, with every figure. */
json_t *table_cells(const WorkloadSummary *workload, Palette *palette);

/* A row a group, and a column for each step of the ladder. */
json_t *table_attribution(const WorkloadSummary *workload);

/* A variant's name behind its colour. */
json_t *row_add_variant(json_t *row, const char *variant, Palette *palette);

/* How many are faster, the same, slower and unclear. `counts` is indexed by Verdict, or NULL. */
void table_add_verdict_columns(json_t *table);
void row_add_verdict_counts(json_t *row, const guint *counts);
