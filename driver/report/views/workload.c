#include "driver/report/views/workload.h"

#include "driver/report/answers/caveats.h"
#include "driver/report/answers/rivals.h"
#include "driver/report/answers/sentence.h"
#include "driver/report/charts/curves.h"
#include "driver/report/charts/plots.h"
#include "driver/report/charts/programs.h"
#include "driver/report/common/names.h"
#include "driver/report/views/explanation.h"
#include "driver/report/views/setup.h"
#include "driver/report/views/speculation.h"
#include "driver/report/views/tables.h"
#include "driver/support/quote.h"
#include "driver/text/table.h"

/* A longer file is folded away until the reader opens it. */
enum { MOST_OPEN_LINES = 150 };

static char *rerun_command(const WorkloadSummary *workload) {
    const GPtrArray *cells = ((GroupSummary *)workload->groups->pdata[0])->group->cells;
    const char *baseline = workload->workload->baseline;
    g_autoptr(GString) variants = g_string_new(baseline);
    for (guint i = 0; i < cells->len; i++) {
        const char *variant = ((Cell *)cells->pdata[i])->variant;
        if (g_strcmp0(variant, baseline) != 0)
            g_string_append_printf(variants, ",%s", variant);
    }
    return workload_command(workload->workload, "bench", variants->str);
}

static void add_plots(json_t *view, const WorkloadSummary *summary, Gallery *gallery) {
    const char *name = summary->workload->name;
    json_t *speed = json_array(), *warmup = json_array();
    if (summary->workload->is_program)
        json_array_append_new(speed,
                              gallery_take(gallery, plot_job_lengths(summary), name, "total-time"));
    json_array_append_new(speed, gallery_take(gallery, plot_speedup(summary), name, "speedup"));
    json_array_append_new(speed, gallery_take(gallery, plot_steady(summary), name, "steady"));
    if (!summary->workload->is_program) {
        json_array_append_new(warmup,
                              gallery_take(gallery, plot_total_time(summary), name, "total-time"));
        json_array_append_new(warmup,
                              gallery_take(gallery, plot_startup(summary), name, "startup"));
        Plot *plot = NULL;
        for (guint sheet = 0; (plot = plot_warmup(summary, sheet)) != NULL; sheet++)
            json_array_append_new(warmup, gallery_take(gallery, plot, name, "warmup"));
    }
    json_object_set_new(view, "speed_plots", speed);
    json_object_set_new(view, "warmup_plots", warmup);
    json_object_set_new(view, "has_warmup", json_boolean(json_array_size(warmup) > 0));
}

static void add_rival(json_t *view, const WorkloadSummary *summary) {
    g_autoptr(Standings) standings = standings_of_workload(summary);
    const Standing *jit = standings_find(standings, JIT_VARIANT);
    if (jit == NULL || !has_choice_of_rivals(standings))
        return;
    const Record *record = &jit->over_best_aot;
    g_autoptr(GString) sentence =
        g_string_new(summary->workload->is_program ? "From launch to exit, " : "Once warm, ");
    g_string_append_printf(sentence, JIT_VARIANT " runs at %s the speed of the best AOT build",
                           format_ratio(record->mean.value).text);
    append_mean_note(sentence, standings, record);
    g_string_append(sentence, ". It is ");
    append_record(sentence, standings, record);
    field_printf(view, "rival_sentence", "%s.", sentence->str);
    g_autoptr(json_t) table = table_new();
    json_object_set(view, "rival_figure", row_add_speedup(table_add_row(table), record->mean));
}

static void add_claims(json_t *view, const json_t *findings, const char *workload) {
    json_t *claims = json_array();
    const json_t *list = json_object_get(findings, "list");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_str_equal(field_text(json_array_get(list, i), "workload"), workload))
            json_array_append(claims, json_array_get(list, i));
    json_object_set_new(view, "claims", claims);
    json_object_set_new(view, "has_claims", json_boolean(json_array_size(claims) > 0));
}

static void add_caveats(json_t *view, const WorkloadSummary *summary) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint g = 0; g < summary->groups->len; g++)
        g_ptr_array_extend(cells, ((GroupSummary *)summary->groups->pdata[g])->cells, NULL, NULL);
    json_t *notes = json_array();
    for (guint i = 0; i < summary->workload->notes->len; i++)
        json_array_append_new(notes, json_string(summary->workload->notes->pdata[i]));
    json_object_update_new(view, json_pack("{so so so}", "notes", notes, "own_failures",
                                           caveats_failures(cells), "own_remarks",
                                           caveats_remarks(cells)));
}

static json_t *variants_view(const Run *run, const WorkloadSummary *summary, Palette *palette) {
    const GPtrArray *cells = ((GroupSummary *)summary->groups->pdata[0])->group->cells;
    json_t *variants = json_array();
    for (guint i = 0; i < cells->len; i++)
        if (((Cell *)cells->pdata[i])->status != CELL_SKIPPED)
            json_array_append_new(
                variants,
                variant_view(run_find_variant(run, ((Cell *)cells->pdata[i])->variant), palette));
    return variants;
}

/* Each line has the id FILE:LINE, for links to it. */
static json_t *file_view(const char *name, const char *text) {
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    g_auto(GStrv) lines = g_regex_split_simple("\r?\n", trimmed, G_REGEX_RAW, 0);
    g_autofree char *id = g_uri_escape_string(name, "/", FALSE);
    json_t *views = json_array();
    for (guint i = 0; lines[i] != NULL; i++)
        json_array_append_new(views, json_pack("{so ss}", "line_id",
                                               json_sprintf("%s:%u", id, i + 1), "code", lines[i]));
    return json_pack("{ss sb so}", "file", name, "is_short",
                     json_array_size(views) <= MOST_OPEN_LINES, "lines", views);
}

static json_t *sources_view(const RunWorkload *workload) {
    json_t *files = json_array();
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(workload->sources, name, text) {
        json_array_append_new(files, file_view(name, field_text(workload->sources, name)));
    }
    return files;
}

static void add_explanations(json_t *view, const Run *run, const WorkloadSummary *summary) {
    const RunWorkload *workload = summary->workload;
    json_t *views = json_array();
    for (size_t i = 0; i < json_array_size(run->explanations); i++) {
        const json_t *explanation = json_array_get(run->explanations, i);
        if (g_str_equal(field_text(explanation, "workload"), workload->name))
            json_array_append_new(views, explanation_view(explanation, workload->sources));
    }
    if (json_array_size(views) > 0)
        json_object_set_new(view, "has_why", json_true());
    json_object_set_new(view, "explanations", views);
    const Group *group = ((GroupSummary *)summary->groups->pdata[0])->group;
    g_autofree char *results = g_strconcat("results/", run->name, NULL);
    g_autofree char *command = QUOTE("aotjit", "explain", workload->location, group->kernel,
                                     group->size, "--run", results);
    field_set(view, "explain_command", workload->typed ? NULL : command);
}

json_t *workload_view(const Run *run, const WorkloadSummary *summary, const json_t *findings,
                      Palette *palette, Gallery *gallery) {
    const RunWorkload *workload = summary->workload;
    g_autofree char *anchor = workload_anchor(workload);
    g_autofree char *page = workload_page(workload);
    g_autofree char *command = rerun_command(summary);
    g_autofree char *overtaking = workload->is_program ? describe_overtaking(summary) : NULL;
    json_t *attribution = table_attribution(summary), *speculation = table_speculation(summary);
    json_t *view = json_pack(
        "{ss ss ss ss? ss? ss* ss* sb ss ss* so so sb so* so* so*}",                             //
        "workload", workload->name, "id", anchor, "page", page,                                  //
        "question", workload->summary, "baseline", workload->baseline,                           //
        "package", workload->package, "commit", workload->commit, "tuned", workload->tuned,      //
        "rerun", command, "overtaking", overtaking,                                              //
        "own_variants", variants_view(run, summary, palette), "sources", sources_view(workload), //
        "has_why", attribution != NULL || speculation != NULL,                                   //
        "attribution", attribution, "speculation", speculation,                                  //
        "cells", table_cells(summary, palette));
    add_rival(view, summary);
    add_plots(view, summary, gallery);
    add_claims(view, findings, workload->name);
    add_caveats(view, summary);
    add_explanations(view, run, summary);
    return view;
}
