#include "driver/compare/compare.h"

#include "driver/compare/console.h"
#include "driver/compare/json.h"
#include "driver/compare/view.h"
#include "driver/report/common/palette.h"
#include "driver/report/export/page.h"
#include "driver/support/paths.h"
#include "driver/text/template.h"

#include <stdio.h>

enum { LONGEST_DIRECTORY = 120 };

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

static bool print(const GArray *pairs, const json_t *view, CompareFormat format, GError **error) {
    if (format == FORMAT_TEXT) {
        console_print_comparison(view);
        return true;
    }
    g_autoptr(json_t) json = format == FORMAT_JSON ? compare_json(pairs, view) : NULL;
    g_autofree char *text = json != NULL
                                ? json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(6))
                                : template_text("compare.md", view, escape_markdown, error);
    if (text != NULL)
        puts(g_strchomp(text));
    return text != NULL;
}

static bool present(const GArray *pairs, Palette *palette, const char *directory,
                    CompareOptions options, GError **error) {
    g_autoptr(Gallery) gallery = gallery_new(palette);
    g_autoptr(json_t) view = compare_view(pairs, palette, gallery);
    g_autoptr(GError) objection = NULL;
    json_object_set_new(view, "gate", gate_check(pairs, options.limits, &objection));

    /* Printing is last, so that `| head` costs no file. */
    const bool written = page_write("compare.html", view, directory, FRONT_PAGE, error) &&
                         gallery_draw(gallery, directory, error);
    if (!print(pairs, view, options.format, written ? error : NULL) || !written)
        return false;
    page_announce(options.format == FORMAT_TEXT ? stdout : stderr, directory);
    if (objection == NULL)
        return true;
    g_propagate_error(error, g_steal_pointer(&objection));
    return false;
}

bool compare_runs(const char *const *directories, CompareOptions options, GError **error) {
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
    g_array_set_clear_func(pairs, (GDestroyNotify)pair_clear);
    for (guint i = 1; i < runs->len; i++) {
        const Pair pair =
            pair_new(runs->pdata[0], names->pdata[0], runs->pdata[i], names->pdata[i]);
        g_array_append_val(pairs, pair);
    }
    g_autofree char *usual_out = default_out(((Results *)runs->pdata[0])->run);
    g_autofree char *directory =
        page_directory(options.out != NULL ? options.out : usual_out, names);
    return present(pairs, palette, directory, options, error);
}
