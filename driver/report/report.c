#include "driver/report/report.h"

#include "driver/report/common/palette.h"
#include "driver/report/export/console.h"
#include "driver/report/export/exports.h"
#include "driver/report/export/page.h"
#include "driver/report/views/view.h"
#include "driver/support/files.h"
#include "driver/support/parallel.h"
#include "driver/text/template.h"

#include <stdlib.h>

/* The pages link to the CSV files, so their folder has a copy. */
static bool write_exports(const Results *results, const char *directory, const char *pages,
                          GError **error) {
    g_autofree char *cells = export_summary_csv(results->summary);
    g_autofree char *findings = export_findings_csv(results->findings);
    g_autofree char *attribution = export_attribution_csv(results->summary);
    g_autofree char *benchmark = export_benchmark_json(results->summary);
    bool written = file_write(directory, "benchmark.json", benchmark, error);
    const char *const folders[] = {directory, pages};
    for (size_t i = 0; written && i < G_N_ELEMENTS(folders); i++)
        written = file_make_directory(folders[i], error) &&
                  file_write(folders[i], "summary.csv", cells, error) &&
                  file_write(folders[i], "findings.csv", findings, error) &&
                  file_write(folders[i], "attribution.csv", attribution, error);
    return written;
}

typedef struct {
    json_t *view;
    const Gallery *gallery;
    const char *directory;
} Folder;

/* The pages are written while gnuplot draws. */
static void write_folder(guint part, void *context, GError **error) {
    const Folder *folder = context;
    if (part == 0)
        page_write_report(folder->view, folder->directory, error);
    else
        gallery_draw(folder->gallery, folder->directory, error);
}

static bool write_report(const char *results_directory, const char *plots_directory,
                         bool with_summary, GError **error) {
    g_autoptr(Results) results = results_load(results_directory, error);
    if (results == NULL)
        return false;
    g_autoptr(Palette) palette = palette_new();
    palette_add_run(palette, results->summary);
    g_autoptr(Gallery) gallery = gallery_new(palette);
    g_autoptr(json_t) view = report_view(results, palette, gallery);

    /* The figures come first, so that they survive a missing or failing gnuplot. */
    if (!template_write("summary.md", view, escape_markdown, results_directory, "summary.md",
                        error) ||
        !write_exports(results, results_directory, plots_directory, error))
        return false;
    const bool drawn =
        parallel_for(2, write_folder, &(Folder){view, gallery, plots_directory}, error);

    /* Printing is last, so that `| head` costs no file. */
    if (with_summary)
        console_print_summary(view);
    if (drawn)
        page_announce(stdout, plots_directory);
    return drawn;
}

bool report_run(const char *results_directory, const char *plots_directory, GError **error) {
    return write_report(results_directory, plots_directory, true, error);
}

bool report_refresh(const char *results_directory, GError **error) {
    g_autofree char *plots = report_plots_directory(results_directory);
    return write_report(results_directory, plots, false, error);
}

char *report_plots_directory(const char *run) {
    g_autofree char *resolved = realpath(run, NULL);
    g_autofree char *results = g_canonicalize_filename(resolved != NULL ? resolved : run, NULL);
    g_autofree char *name = g_path_get_basename(results);
    g_autofree char *parent = g_path_get_dirname(results);
    if (!g_str_has_suffix(parent, "/results"))
        return g_build_filename(results, "plots", NULL);
    g_autofree char *out = g_path_get_dirname(parent);
    return g_build_filename(out, "plots", name, NULL);
}
