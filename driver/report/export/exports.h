/* A run's figures for other programs. The caller frees each text. */
#pragma once

#include "driver/analyse/summary.h"

/* summary.csv: a row a cell. */
char *export_summary_csv(const Summary *summary);

/* findings.csv: a row for each Finding. */
char *export_findings_csv(const GPtrArray *findings);

/* attribution.csv: a row for each group and step of the ladder. */
char *export_attribution_csv(const Summary *summary);

/* benchmark.json, in Google Benchmark's format: a row a process. */
char *export_benchmark_json(const Summary *summary);
