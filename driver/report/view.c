#include "driver/report/view.h"

#include "driver/report/answer.h"
#include "driver/report/caveats.h"
#include "driver/report/curves.h"
#include "driver/report/findings_view.h"
#include "driver/report/machine.h"
#include "driver/report/names.h"
#include "driver/report/plots.h"
#include "driver/report/programs.h"
#include "driver/report/speculation.h"
#include "driver/report/tables.h"
#include "driver/text/table.h"

/* A summary lists every cell of a run up to the first size, and every case up to the second. */
enum { MOST_CELLS_IN_SUMMARY = 48, MOST_CASES_IN_SUMMARY = 100 };

/* Plots further down the page are fetched when the reader nears them. */
enum { WORKLOADS_LOADED_AT_ONCE = 4 };

/* Takes `plot`. */
static json_t *add_plot(Gallery *gallery, Plot *plot, const char *subject, const char *kind) {
    g_autoptr(Plot) owned = plot;
    return owned != NULL ? gallery_add(gallery, owned, subject, kind) : NULL;
}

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

static json_t *workload_view(const WorkloadSummary *summary, Palette *palette, Gallery *gallery) {
    static const struct {
        const char *kind;
        Plot *(*make)(const WorkloadSummary *workload);
        bool for_kernels, for_programs;
    } kinds[] = {
        {"total-time", plot_job_lengths, false, true}, {"speedup", plot_speedup, true, true},
        {"steady", plot_steady, true, true},           {"startup", plot_startup, true, false},
        {"warmup", plot_warmup, true, false},          {"total-time", plot_total_time, true, false},
    };
    const RunWorkload *workload = summary->workload;
    json_t *plots = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (workload->is_program ? kinds[i].for_programs : kinds[i].for_kernels)
            json_array_append_new(
                plots, add_plot(gallery, kinds[i].make(summary), workload->name, kinds[i].kind));
    json_t *notes = json_array();
    for (guint i = 0; i < workload->notes->len; i++)
        json_array_append_new(notes, json_string(workload->notes->pdata[i]));

    g_autofree char *overtaking = workload->is_program ? describe_overtaking(summary) : NULL;
    json_array_append_new(notes, json_string(overtaking));

    g_autofree char *anchor = workload_anchor(workload);
    g_autofree char *command = rerun_command(summary);
    return json_pack("{ss ss* sb ss ss? ss? ss so so so? so? so?}", "workload", workload->name,
                     "package", workload->package, "tuned", workload->tuned, "id", anchor,
                     "question", workload->summary, "baseline", workload->baseline, "rerun",
                     command, "notes", notes, "plots", plots, "attribution",
                     table_attribution(summary), "speculation", table_speculation(summary), "cells",
                     table_cells(summary, palette));
}

/* Those of the findings' views that belong in the section `id`. */
static json_t *claims_of(const json_t *findings, const char *id) {
    json_t *claims = json_array();
    const json_t *list = json_object_get(findings, "list");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_str_equal(field_text(json_array_get(list, i), "section"), id))
            json_array_append(claims, json_array_get(list, i));
    return claims;
}

static json_t *table_machine(const Run *run) {
    json_t *table = table_new();
    g_autoptr(json_t) facts = machine_facts(run);
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(facts, name, text) {
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        field_set(row_add_text(row, json_string_value(text)), "tone", "prose");
    }
    return table_unless_empty(table);
}

static json_t *table_variants(const Run *run, Palette *palette) {
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_text_column(table, "what it is");
    table_add_text_column(table, "how it was built and run");
    for (guint i = 0; i < run->variants->len; i++) {
        const RunVariant *variant = run->variants->pdata[i];
        json_t *row = table_add_row(table);
        row_add_variant(row, variant->name, palette);
        field_set(row_add_text(row, variant->summary), "tone", "prose");
        json_t *flags = row_add_text(row, variant->flags);
        field_set(flags, "tone", "lines");
        field_set(flags, "aside", variant->version);
    }
    return table_unless_empty(table);
}

static void add_overview(json_t *view, const Results *results, Palette *palette, Gallery *gallery) {
    const Summary *summary = results->summary;
    const Standings *standings = results->standings;
    json_object_set_new(view, "answers", answer_view(summary, standings));
    if (results->program_standings != NULL) {
        g_autoptr(json_t) more = answer_view(summary, results->program_standings);
        for (size_t i = 1; i < json_array_size(more); i++)
            field_printf(json_array_get(more, i), "sentence", "Among the whole programs: %s",
                         field_text(json_array_get(more, i), "sentence"));
        json_array_extend(json_object_get(view, "answers"), more);
    }
    if (results->program_standings != NULL)
        json_object_set_new(view, "program_standings",
                            table_standings(results->program_standings, palette));
    field_set(view, "time_of",
              standings->of_programs ? "time from launch to exit" : "time per call");
    json_object_set_new(view, "standings", table_standings(standings, palette));
    json_t *plot = add_plot(gallery, plot_overview(standings), "all", "overview");
    json_object_set_new(plot, "at_once", json_true());
    json_object_set_new(view, "overview_plot", plot);
    json_object_set_new(view, "overview", table_overview(standings, palette));
    field_set(view, "baseline", standings->baseline);
    if (standings->groups->len > 0 && standings->groups->len < summary->groups->len)
        field_printf(
            view, "scope",
            "This covers the %u of %u cases in which all of these variants have a steady time.",
            standings->groups->len, summary->groups->len);

    if (summary->cells->len <= MOST_CELLS_IN_SUMMARY)
        json_object_set_new(view, "brief", table_brief(summary, standings->of_programs));
    else if (standings->groups->len <= MOST_CASES_IN_SUMMARY)
        json_object_set(view, "short_overview", json_object_get(view, "overview"));
}

static guint count_failed(const Summary *summary) {
    guint failed = 0;
    for (guint i = 0; i < summary->cells->len; i++)
        failed += cell_failed(((CellSummary *)summary->cells->pdata[i])->cell);
    return failed;
}

json_t *report_view(const Results *results, Palette *palette, Gallery *gallery) {
    const Run *run = results->run;
    const Summary *summary = results->summary;
    g_autofree char *line = machine_line(run);
    json_t *view =
        json_pack("{ss ss so so so so* so*}", "run", run->name, "machine_line", line, "failures",
                  caveats_failures(summary), "remarks", caveats_remarks(summary), "warnings",
                  caveats_warnings(summary), "machine", table_machine(run), "variants",
                  table_variants(run, palette));
    field_printf(view, "cell_count", "%s cell%s", format_count(summary->cells->len).text,
                 summary->cells->len == 1 ? "" : "s");
    field_printf(view, "same_within", "%g%%", (SAME_WITHIN - 1) * 100);
    const guint failed = count_failed(summary);
    if (failed > 0)
        field_printf(view, "failed", "%u of %s failed", failed, field_text(view, "cell_count"));
    add_overview(view, results, palette, gallery);
    json_object_set_new(view, "findings", findings_view(results->findings, gallery));

    json_t *workloads = json_array();
    for (guint i = 0; i < summary->workloads->len; i++) {
        json_t *workload = workload_view(summary->workloads->pdata[i], palette, gallery);
        json_object_set_new(workload, "at_once", json_boolean(i < WORKLOADS_LOADED_AT_ONCE));
        json_object_set_new(
            workload, "claims",
            claims_of(json_object_get(view, "findings"), field_text(workload, "id")));
        json_array_append_new(workloads, workload);
    }
    json_object_set_new(view, "workloads", workloads);
    return view;
}
