/* From a stored run to all that people read. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads the run in `results_directory` and writes the CSV files, summary.md and benchmark.json
 * there. Makes `plots_directory` and puts the plots and pages in it. Prints the summary and the
 * page's path on standard output. Failed cells are no error here. */
bool report_run(const char *results_directory, const char *plots_directory, GError **error);

/* The same in the run's usual place, printing only where that is. */
bool report_refresh(const char *results_directory, GError **error);

/* OUT/results/NAME has its plots in OUT/plots/NAME; a run kept anywhere else, inside itself. Links
 * such as `latest` are followed first. The caller frees the path. */
char *report_plots_directory(const char *run);
