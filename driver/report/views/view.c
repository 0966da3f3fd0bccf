#include "driver/report/views/view.h"

#include "driver/report/answers/advice.h"
#include "driver/report/answers/answer.h"
#include "driver/report/answers/caveats.h"
#include "driver/report/charts/opening.h"
#include "driver/report/charts/plots.h"
#include "driver/report/common/machine.h"
#include "driver/report/common/names.h"
#include "driver/report/views/findings_view.h"
#include "driver/report/views/setup.h"
#include "driver/report/views/tables.h"
#include "driver/report/views/workload.h"
#include "driver/text/units.h"

/* A summary lists every cell of a run up to the first size, and every case up to the second. */
enum { MOST_CELLS_IN_SUMMARY = 48, MOST_CASES_IN_SUMMARY = 100 };

static guint count_cases(const Summary *summary, bool of_programs) {
    guint count = 0;
    for (guint i = 0; i < summary->groups->len; i++)
        count +=
            ((GroupSummary *)summary->groups->pdata[i])->group->workload->is_program == of_programs;
    return count;
}

/* The kernels, or the whole programs. */
static json_t *part_view(const Summary *summary, const Standings *standings, bool is_first,
                         Palette *palette, Gallery *gallery) {
    json_t *view = json_pack(
        "{ss ss? ss so so* so* so* sb}", "kind", part_name(standings), "baseline",
        standings->baseline,                                                              //
        "time_of", standings->of_programs ? "time from launch to exit" : "time per call", //
        "answers", answer_view(summary, standings),                                       //
        "standings", table_standings(standings, palette),                                 //
        "overview", table_overview(standings, palette),                                   //
        "overview_plot",
        gallery_take(gallery, plot_overview(standings), is_first ? "all" : "programs",
                     "overview"), //
        "has_few_cases", standings->groups->len <= MOST_CASES_IN_SUMMARY);
    const guint all = count_cases(summary, standings->of_programs);
    if (standings->groups->len > 0 && standings->groups->len < all)
        field_printf(
            view, "scope",
            "This covers the %u of %u cases in which all of these variants have a steady time.",
            standings->groups->len, all);
    return view;
}

static bool is_in_standings(Parts parts, const char *variant) {
    for (guint i = 0; i < parts.count; i++)
        if (standings_find(parts.of[i], variant) != NULL)
            return true;
    return false;
}

/* Says what each variant that the front page names is; first those in its picture. */
static void add_glossary(json_t *view, const Results *results, const Plot *opening,
                         Palette *palette) {
    json_t *drawn = json_array(), *others = json_array();
    for (guint i = 0; i < results->run->variants->len; i++) {
        const RunVariant *variant = results->run->variants->pdata[i];
        if (is_in_standings(results_parts(results), variant->name))
            json_array_append_new(
                opening->panels->len == 0 || opening_draws(opening, variant->name) ? drawn : others,
                variant_view(variant, palette));
    }
    json_object_update_new(view,
                           json_pack("{so so}", "drawn_variants", drawn, "other_variants", others));
}

static void add_parts(json_t *view, const Results *results, Palette *palette, Gallery *gallery) {
    const Parts parts = results_parts(results);
    const bool one_baseline =
        g_strcmp0(parts.of[0]->baseline, parts.of[parts.count - 1]->baseline) == 0;
    g_autoptr(Plot) opening = opening_new(
        one_baseline && parts.of[0]->baseline != NULL ? parts.of[0]->baseline : "the baseline");
    json_t *views = json_array();
    for (guint i = 0; i < parts.count; i++) {
        json_t *part = part_view(results->summary, parts.of[i], i == 0, palette, gallery);
        json_array_append_new(views, part);
        g_autoptr(JobRace) race = job_race_new(results->run, parts.of[i]);
        if (race == NULL)
            continue;
        json_object_update_new(part, advice_view(race, palette));
        opening_add_panel(opening, parts.count > 1 ? part_name(parts.of[i]) : NULL, race);
    }
    json_object_set_new(view, "parts", views);
    json_object_set_new(view, "has_both", json_boolean(parts.count > 1));
    if (opening->panels->len > 0)
        json_object_set_new(view, "opening_plot",
                            gallery_add(gallery, opening, "all", "job-length"));
    else
        json_object_set(view, "opening_plot",
                        json_object_get(json_array_get(views, 0), "overview_plot"));
    add_glossary(view, results, opening, palette);
}

static void add_to_list(GString *list, const char *item) {
    if (item != NULL)
        g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", item);
}

static void add_workloads(json_t *view, const Results *results, Palette *palette,
                          Gallery *gallery) {
    json_t *workloads = json_array();
    g_autoptr(GString) tuned = g_string_new(NULL);
    g_autoptr(GString) packages = g_string_new(NULL);
    size_t remarks = json_array_size(json_object_get(view, "remarks"));
    for (guint i = 0; i < results->summary->workloads->len; i++) {
        const WorkloadSummary *summary = results->summary->workloads->pdata[i];
        json_array_append_new(workloads,
                              workload_view(results->run, summary,
                                            json_object_get(view, "findings"), palette, gallery));
        remarks += summary->workload->notes->len;
        add_to_list(tuned, summary->workload->tuned ? summary->workload->name : NULL);
        add_to_list(packages, summary->workload->package);
    }
    json_object_update_new(view, json_pack("{so ss ss}", "workloads", workloads, "tuned_on",
                                           tuned->str, "packages", packages->str));
    if (remarks > 0)
        field_printf(view, "remark_count", "%zu", remarks);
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
    json_t *view = json_pack(
        "{ss ss so so so so so* so* so* so*}", "run", run->name, "machine_line", line,            //
        "failures", caveats_failures(summary->cells), "remarks", caveats_remarks(summary->cells), //
        "alerts", caveats_alerts(summary), "warnings", caveats_warnings(summary),                 //
        "machine", table_machine(run), "variants", table_variants(run, palette),                  //
        "rivals", table_rivals(results_parts(results), palette),                                  //
        "findings", findings_view(results->findings, gallery));
    field_printf(view, "cell_count", "%s cell%s", format_count(summary->cells->len).text,
                 summary->cells->len == 1 ? "" : "s");
    field_printf(view, "same_within", "%g%%", (SAME_WITHIN - 1) * 100);
    const guint failed = count_failed(summary);
    if (failed > 0)
        field_printf(view, "failed", "%u of %s failed", failed, field_text(view, "cell_count"));
    if (summary->cells->len <= MOST_CELLS_IN_SUMMARY)
        json_object_set_new(view, "brief", table_brief(summary, results->standings->of_programs));
    add_parts(view, results, palette, gallery);
    add_workloads(view, results, palette, gallery);
    return view;
}
