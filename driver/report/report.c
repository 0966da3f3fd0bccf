#include "driver/report/report.h"

#include "driver/report/console.h"
#include "driver/report/exports.h"
#include "driver/report/names.h"
#include "driver/report/view.h"
#include "driver/store/store.h"
#include "driver/text/files.h"
#include "driver/text/template.h"

#include <stdio.h>

static bool write_exports(const Summary *summary, const char *directory, GError **error) {
    g_autofree char *cells = export_summary_csv(summary);
    g_autofree char *attribution = export_attribution_csv(summary);
    g_autofree char *benchmark = export_benchmark_json(summary);
    return file_write(directory, "summary.csv", cells, error) &&
           file_write(directory, "attribution.csv", attribution, error) &&
           file_write(directory, "benchmark.json", benchmark, error);
}

bool report_run(const char *results_directory, const char *plots_directory, GError **error) {
    g_autoptr(Run) run = store_load(results_directory, error);
    if (run == NULL)
        return false;
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Palette) palette = palette_new();
    palette_add_run(palette, summary);
    g_autoptr(Gallery) gallery = gallery_new(palette);
    g_autoptr(json_t) view = report_view(summary, palette, gallery);

    /* The figures come first, so that they survive a missing or failing gnuplot. */
    console_print_summary(view);
    fflush(stdout);
    if (!write_exports(summary, results_directory, error) ||
        !template_write("summary.md", view, escape_markdown, results_directory, "summary.md",
                        error) ||
        !file_make_directory(plots_directory, error) ||
        !template_write("report.html", view, escape_html, plots_directory, "index.html", error) ||
        !gallery_draw(gallery, plots_directory, error))
        return false;
    printf("\nReport: %s/index.html\n", plots_directory);
    return true;
}
