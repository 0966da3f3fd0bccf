#include "driver/report/report.h"

#include "driver/report/console.h"
#include "driver/report/exports.h"
#include "driver/report/page.h"
#include "driver/report/palette.h"
#include "driver/report/view.h"
#include "driver/support/files.h"
#include "driver/text/template.h"

static bool write_exports(const Results *results, const char *directory, GError **error) {
    g_autofree char *cells = export_summary_csv(results->summary);
    g_autofree char *findings = export_findings_csv(results->findings);
    g_autofree char *attribution = export_attribution_csv(results->summary);
    g_autofree char *benchmark = export_benchmark_json(results->summary);
    return file_write(directory, "summary.csv", cells, error) &&
           file_write(directory, "findings.csv", findings, error) &&
           file_write(directory, "attribution.csv", attribution, error) &&
           file_write(directory, "benchmark.json", benchmark, error);
}

bool report_run(const char *results_directory, const char *plots_directory, GError **error) {
    g_autoptr(Results) results = results_load(results_directory, error);
    if (results == NULL)
        return false;
    g_autoptr(Palette) palette = palette_new();
    palette_add_run(palette, results->summary);
    g_autoptr(Gallery) gallery = gallery_new(palette);
    g_autoptr(json_t) view = report_view(results, palette, gallery);

    /* The figures come first, so that they survive a missing or failing gnuplot. */
    return write_exports(results, results_directory, error) &&
           template_write("summary.md", view, escape_markdown, results_directory, "summary.md",
                          error) &&
           page_write("report.html", view, gallery, plots_directory, console_print_summary, error);
}
