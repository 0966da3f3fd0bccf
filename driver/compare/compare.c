#include "driver/compare/compare.h"

#include "driver/compare/gate.h"
#include "driver/compare/view.h"
#include "driver/report/console.h"
#include "driver/report/page.h"
#include "driver/report/palette.h"
#include "driver/support/paths.h"
#include "driver/text/table.h"
#include "driver/text/terminal.h"

enum { MOST_CELLS_PRINTED = 60, MOST_CHANGES_PRINTED = 25, LONGEST_DIRECTORY = 120 };

static void print_section(const char *heading, const json_t *table, size_t most_rows) {
    if (table == NULL)
        return;
    terminal_heading(heading);
    terminal_table(table, most_rows);
}

static void print_comparison(const json_t *view) {
    const json_t *pairs = json_object_get(view, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++)
        terminal_paragraph(field_text(json_array_get(pairs, i), "sentence"));
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const json_t *pair = json_array_get(pairs, i);
        g_autofree char *heading =
            g_strdup_printf("Each variant in %s, against itself in %s", field_text(pair, "later"),
                            field_text(view, "first"));
        print_section(heading, json_object_get(pair, "tallies"), ALL_ROWS);
        print_section("Verdicts that changed", json_object_get(pair, "verdicts"),
                      MOST_CHANGES_PRINTED);
        print_section("Findings that changed", json_object_get(pair, "findings"), ALL_ROWS);
        print_section("What differs between the machines", json_object_get(pair, "machine"),
                      ALL_ROWS);
        console_print_warnings(json_object_get(pair, "warnings"));
    }
    const json_t *cells = json_object_get(view, "cells");
    if (json_array_size(json_object_get(cells, "rows")) <= MOST_CELLS_PRINTED)
        print_section("Time per call (≈ is the same, ? is unclear)", cells, ALL_ROWS);
}

/* Each run's own name, numbered where it repeats, as when machines share a CPU model. */
static GPtrArray *name_runs(const GPtrArray *runs) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < runs->len; i++) {
        const char *name = ((Results *)runs->pdata[i])->run->name;
        const bool taken = g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
        g_ptr_array_add(names, taken ? g_strdup_printf("%s (%u)", name, i + 1) : g_strdup(name));
    }
    return names;
}

static char *page_directory(const char *out, const GPtrArray *names) {
    g_autoptr(GString) name = g_string_new("compare");
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(name, "%s%s", i == 0 ? "-" : "-vs-", (const char *)names->pdata[i]);
    g_strcanon(name->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-.", '_');
    return g_build_filename(out, "plots", g_string_truncate(name, LONGEST_DIRECTORY)->str, NULL);
}

/* The command line of a whole program is typed in its directory, which is never written to. */
static char *default_out(const Run *first) {
    for (guint i = 0; i < first->workloads->len; i++) {
        const RunWorkload *workload = first->workloads->pdata[i];
        if (workload->typed != NULL)
            return paths_program_results(workload->name);
    }
    return g_strdup(".");
}

static void pair_clear(void *pair) {
    g_array_unref(((Pair *)pair)->changes);
}

bool compare_runs(char *const *directories, const char *out, double slower_percent,
                  GError **error) {
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)results_free);
    g_autoptr(Palette) palette = palette_new();
    for (; *directories != NULL; directories++) {
        Results *results = results_load(*directories, error);
        if (results == NULL)
            return false;
        g_ptr_array_add(runs, results);
        palette_add_run(palette, results->summary);
    }
    g_autoptr(GPtrArray) names = name_runs(runs);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_array_set_clear_func(pairs, pair_clear);
    for (guint i = 1; i < runs->len; i++) {
        Pair pair = {runs->pdata[0], runs->pdata[i], names->pdata[0], names->pdata[i], NULL};
        pair.changes = changes_between(pair.first->summary, pair.later->summary);
        g_array_append_val(pairs, pair);
    }

    g_autoptr(Gallery) gallery = gallery_new(palette);
    g_autoptr(json_t) view = compare_view(pairs, palette, gallery);
    g_autofree char *usual_out = default_out(((Results *)runs->pdata[0])->run);
    g_autofree char *directory = page_directory(out != NULL ? out : usual_out, names);
    return page_write("compare.html", view, gallery, directory, print_comparison, error) &&
           (isnan(slower_percent) || gate_check(pairs, slower_percent, error));
}
