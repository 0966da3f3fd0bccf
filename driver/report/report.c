#include "driver/report/report.h"

#include "driver/report/exports.h"
#include "driver/store/store.h"
#include "driver/text/files.h"

bool report_run(const char *results_directory, const char *plots_directory, GError **error) {
    g_autoptr(Run) run = store_load(results_directory, error);
    if (run == NULL)
        return false;
    g_autoptr(Summary) summary = summary_new(run);
    g_autofree char *cells = export_summary_csv(summary);
    g_autofree char *attribution = export_attribution_csv(summary);
    g_autofree char *benchmark = export_benchmark_json(summary);
    return file_write(results_directory, "summary.csv", cells, error) &&
           file_write(results_directory, "attribution.csv", attribution, error) &&
           file_write(results_directory, "benchmark.json", benchmark, error) &&
           file_make_directory(plots_directory, error);
}
