#include "driver/compare/view.h"

#include "driver/compare/charts.h"
#include "driver/compare/conclusions.h"
#include "driver/compare/differences.h"
#include "driver/compare/noise.h"
#include "driver/compare/tally.h"
#include "driver/report/common/names.h"
#include "driver/report/views/tables.h"
#include "driver/text/table.h"

#include <string.h>

/* Of more runs than this, only the last is shown in full. */
enum { MOST_PAIRS_IN_FULL = 3, MOST_CHANGES_LISTED = 25 };

static json_t *table_tallies(const Pair *pair, Palette *palette) {
    g_autoptr(GArray) tallies = tally_variants(pair);
    const char *baseline = pair->first->standings->baseline;
    g_autofree char *heading =
        g_strdup_printf("over %s, before", baseline != NULL ? baseline : "baseline");
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_column(table, "speed");
    table_add_verdict_columns(table);
    table_add_column(table, "start-up");
    table_add_column(table, "memory");
    table_add_column(table, heading);
    table_add_column(table, "after");
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        json_t *row = table_add_row(table);
        row_add_variant(row, tally->variant, palette);
        row_add_speedup(row, mean_of(tally->speedup));
        row_add_verdict_counts(row, tally->verdicts);
        const Mean means[] = {tally->startup, tally->memory, tally->lead_before, tally->lead_after};
        for (size_t m = 0; m < G_N_ELEMENTS(means); m++)
            row_add_figure(row, format_ratio, mean_of(means[m]).value);
    }
    return table_unless_empty(table);
}

static int compare_sizes_of_change(const void *a, const void *b) {
    const double first = fabs(log((*(const Change *const *)a)->speedup.value));
    const double second = fabs(log((*(const Change *const *)b)->speedup.value));
    return (first < second) - (first > second);
}

/* The cells that are clearly faster or slower, the largest change first. */
static json_t *table_changed_times(const Pair *pair) {
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    for (guint i = 0; i < pair->changes->len; i++) {
        Change *change = &g_array_index(pair->changes, Change, i);
        const Verdict verdict = verdict_of(change->speedup);
        if (verdict == VERDICT_FASTER || verdict == VERDICT_SLOWER)
            g_ptr_array_add(changed, change);
    }
    g_ptr_array_sort(changed, compare_sizes_of_change);
    json_t *table = table_new();
    table_add_text_column(table, "cell");
    table_add_column(table, pair->first_name);
    table_add_column(table, pair->later_name);
    table_add_column(table, "speed, 95% interval");
    for (guint i = 0; i < changed->len; i++) {
        const Change *change = changed->pdata[i];
        g_autofree char *name = cell_name(change->before);
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        row_add_figure(row, format_time, change->before->steady_ns.value);
        row_add_figure(row, format_time, change->after->steady_ns.value);
        json_t *speed = row_add_speedup(row, change->speedup);
        field_set(speed, "aside", field_text(speed, "hint"));
    }
    return table_unless_empty(table);
}

static size_t count_rows(const json_t *view, const char *table) {
    return json_array_size(json_object_get(json_object_get(view, table), "rows"));
}

/* Names a winner only where neither the interval nor the recorded noise allows for none. */
static void append_headline(GString *text, const Pair *pair, Estimate speedup) {
    const Verdict verdict = verdict_of(speedup);
    const double noise = noise_factor(pair);
    if (verdict == VERDICT_SAME)
        g_string_append(text, "The runs are equally fast overall");
    else if (verdict == VERDICT_UNCLEAR)
        g_string_append(text, "Neither run is clearly faster");
    else if (speedup.low <= noise && speedup.high >= 1 / noise)
        g_string_append(text, "The runs differ by no more than their machines' noise");
    else
        g_string_append_printf(text, "%s is %s", pair->later_name, verdict_name(verdict));
    g_string_append_printf(text, ": %s runs at %s the speed of %s (geometric mean; ",
                           pair->later_name, format_ratio(speedup.value).text, pair->first_name);
    if (isnan(speedup.low))
        g_string_append(text, "one process gives no interval).");
    else
        g_string_append_printf(text, "95%% interval %s to %s).", format_ratio(speedup.low).text,
                               format_ratio(speedup.high).text);
}

static char *describe_speed(const Pair *pair, const json_t *view) {
    const Tally all = tally_all(pair);
    const guint *verdicts = all.verdicts;
    GString *text = g_string_new(NULL);
    if (all.speedup.count == 0) {
        g_string_printf(text, "No cell has a time in both %s and %s.", pair->first_name,
                        pair->later_name);
    } else {
        append_headline(text, pair, mean_of(all.speedup));
        g_string_append_printf(text, " Cells: %u faster, %u the same, %u slower, %u unclear.",
                               verdicts[VERDICT_FASTER], verdicts[VERDICT_SAME],
                               verdicts[VERDICT_SLOWER], verdicts[VERDICT_UNCLEAR]);
    }
    g_string_append_printf(text, " Verdicts changed: %zu. Findings changed: %zu.",
                           count_rows(view, "verdicts"), count_rows(view, "findings"));
    const guint only_first = pair->first->summary->cells->len - pair->changes->len;
    const guint only_later = pair->later->summary->cells->len - pair->changes->len;
    if (only_first + only_later > 0)
        g_string_append_printf(text, " Cells left out: %u only in %s, %u only in %s.", only_first,
                               pair->first_name, only_later, pair->later_name);
    return g_string_free(text, FALSE);
}

/* Between CPUs the conclusions matter most, and between commits the speed. */
static json_t *opening_sentences(const Pair *pair, const json_t *view) {
    g_autofree char *speed = describe_speed(pair, view);
    const char *conclusions = field_text(json_object_get(view, "conclusions"), "sentence");
    if (!pair_has_one_cpu(pair))
        return json_pack("[s o]", conclusions, json_sprintf("Raw speed. %s", speed));
    return json_pack("[s s*]", speed,
                     pair->same_rounds
                         ? "Both took turns in the same rounds, so the machine's load cancels."
                         : NULL);
}

static json_t *pair_view(const Pair *pair, bool in_full, Palette *palette, Gallery *gallery) {
    json_t *view = json_pack(
        "{ss sb sb so so so* so* so* so* so*}", "later", pair->later_name, "in_full", in_full,
        "other_cpu", !pair_has_one_cpu(pair), "warnings", pair_warnings(pair), "conclusions",
        conclusions_view(pair), "plot",
        in_full ? gallery_take(gallery, plot_change(pair), pair->later_name, "change") : NULL,
        "tallies", table_tallies(pair, palette), "verdicts", table_changed_verdicts(pair),
        "findings", table_changed_findings(pair), "machine", table_changed_machine(pair));
    json_object_set_new(view, "sentences", opening_sentences(pair, view));
    g_autoptr(json_t) times = table_changed_times(pair);
    json_object_set_new(view, "first_times", table_excerpt(times, MOST_CHANGES_LISTED));
    json_object_set_new(view, "first_verdicts",
                        table_excerpt(json_object_get(view, "verdicts"), MOST_CHANGES_LISTED));
    return view;
}

static void row_add_time_or_status(json_t *row, const CellSummary *cell) {
    if (is_unsettled(cell))
        row_add_text(row, "not settled");
    else if (cell == NULL || summary_is_ok(cell))
        row_add_figure(row, format_time, cell != NULL ? cell->steady_ns.value : NAN);
    else
        row_add_text(row, cell_status_name(cell->cell->status));
}

static bool any_has(const Pair *pairs, guint count, const CellSummary *cell) {
    for (guint p = 0; p < count; p++)
        if (pair_find_change(&pairs[p], cell) != NULL)
            return true;
    return false;
}

/* A row for each of the first run's cells that some other run has too. */
static json_t *table_side_by_side(const Pair *pairs, guint count) {
    json_t *table = table_new();
    table_add_text_column(table, "cell");
    table_add_column(table, pairs->first_name);
    for (guint p = 0; p < count; p++) {
        table_add_column(table, pairs[p].later_name);
        table_add_column(table, "speed");
    }
    for (guint i = 0; i < pairs->first->summary->cells->len; i++) {
        const CellSummary *cell = pairs->first->summary->cells->pdata[i];
        if (!any_has(pairs, count, cell))
            continue;
        g_autofree char *name = cell_name(cell);
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        row_add_time_or_status(row, cell);
        for (guint p = 0; p < count; p++) {
            const Change *change = pair_find_change(&pairs[p], cell);
            const Estimate speedup = change != NULL ? change->speedup : NO_ESTIMATE;
            row_add_time_or_status(row, change != NULL ? change->after : NULL);
            row_add_speedup(row, speedup);
            if (p + 1 == count)
                row_set_verdict(row, verdict_of(speedup));
        }
    }
    table_offer_filter(table, "the last run is");
    return table_unless_empty(table);
}

static void add_run_row(json_t *table, const char *name, const char *cpu, const Run *run,
                        Estimate speedup) {
    json_t *row = table_add_row(table);
    row_add_text(row, name);
    row_add_text(row, cpu);
    row_add_text(row, run_commit(run));
    g_autofree char *day = g_strndup(run->started, strlen("2000-01-01"));
    row_add_text(row, day);
    row_add_speedup(row, speedup);
}

static json_t *table_runs(const GArray *pairs) {
    const Pair *all = (const Pair *)pairs->data;
    json_t *table = table_new();
    table_add_text_column(table, "run");
    table_add_text_column(table, "CPU");
    table_add_text_column(table, "commit");
    table_add_text_column(table, "date");
    table_add_column(table, "speed");
    add_run_row(table, all->first_name, all->first_cpu, all->first->run, NO_ESTIMATE);
    for (const Pair *pair = all; pair < all + pairs->len; pair++)
        add_run_row(table, pair->later_name, pair->later_cpu, pair->later->run,
                    mean_of(tally_all(pair).speedup));
    return table;
}

json_t *compare_view(const GArray *pairs, Palette *palette, Gallery *gallery) {
    const Pair *all = (const Pair *)pairs->data;
    const guint first_in_full = pairs->len > MOST_PAIRS_IN_FULL ? pairs->len - 1 : 0;
    json_t *views = json_array();
    for (guint p = 0; p < pairs->len; p++)
        json_array_append_new(views, pair_view(&all[p], p >= first_in_full, palette, gallery));
    return json_pack("{ss sb so so so* so*}", "first", all->first_name, "same_rounds",
                     all[pairs->len - 1].same_rounds, "runs", table_runs(pairs), "pairs", views,
                     "trend", gallery_take(gallery, plot_trend(pairs), "all", "trend"), "cells",
                     table_side_by_side(all + first_in_full, pairs->len - first_in_full));
}
