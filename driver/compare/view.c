#include "driver/compare/view.h"

#include "driver/compare/noise.h"
#include "driver/report/machine.h"
#include "driver/report/names.h"
#include "driver/report/plots.h"
#include "driver/report/tables.h"
#include "driver/text/table.h"

/* One variant's cells that have a time in both runs. */
typedef struct {
    const char *variant;
    GArray *speedups;     /* double: the later run over the first */
    GArray *leads_before; /* double: over the baseline, within each run */
    GArray *leads_after;
    Estimate log_sum; /* of the speed-ups, and of each end of their intervals */
    guint verdicts[VERDICT_UNCLEAR + 1];
} Tally;

static GArray *doubles_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static double mean_of(const GArray *ratios) {
    return geometric_mean_of((const double *)ratios->data, ratios->len);
}

static Estimate add_estimates(Estimate a, Estimate b) {
    return (Estimate){a.value + b.value, a.low + b.low, a.high + b.high};
}

/* A machine's phases move cells together, so their errors are not taken to cancel. */
static Estimate mean_speedup(Estimate log_sum, guint count) {
    return (Estimate){exp(log_sum.value / count), exp(log_sum.low / count),
                      exp(log_sum.high / count)};
}

static void tally_clear(void *data) {
    Tally *tally = data;
    g_array_unref(tally->speedups);
    g_array_unref(tally->leads_before);
    g_array_unref(tally->leads_after);
}

static Tally *tally_for(GArray *tallies, const char *variant) {
    for (guint i = 0; i < tallies->len; i++)
        if (g_str_equal(g_array_index(tallies, Tally, i).variant, variant))
            return &g_array_index(tallies, Tally, i);
    const Tally tally = {variant, doubles_new(), doubles_new(), doubles_new(), {0, 0, 0}, {0}};
    g_array_append_val(tallies, tally);
    return &g_array_index(tallies, Tally, tallies->len - 1);
}

/* Experiments choose baselines of their own, and speed-ups over those cannot be averaged. */
static bool has_main_baseline(const Pair *pair, const CellSummary *cell) {
    return cell->verdict != VERDICT_NONE &&
           g_strcmp0(cell->group->workload->baseline, pair->first->standings->baseline) == 0;
}

static GArray *tally_variants(const Pair *pair) {
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    g_array_set_clear_func(tallies, tally_clear);
    for (guint i = 0; i < pair->changes->len; i++) {
        const Change *change = &g_array_index(pair->changes, Change, i);
        if (isnan(change->speedup.value))
            continue;
        Tally *tally = tally_for(tallies, change->before->cell->variant);
        tally->verdicts[verdict_of(change->speedup)]++;
        g_array_append_val(tally->speedups, change->speedup.value);
        const Estimate logs = {log(change->speedup.value), log(change->speedup.low),
                               log(change->speedup.high)};
        tally->log_sum = add_estimates(tally->log_sum, logs);
        if (has_main_baseline(pair, change->before) && has_main_baseline(pair, change->after)) {
            g_array_append_val(tally->leads_before, change->before->speedup.value);
            g_array_append_val(tally->leads_after, change->after->speedup.value);
        }
    }
    return tallies;
}

static json_t *table_tallies(const Pair *pair, const GArray *tallies, Palette *palette) {
    const char *baseline = pair->first->standings->baseline;
    g_autofree char *heading =
        g_strdup_printf("over %s, before", baseline != NULL ? baseline : "baseline");
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_column(table, "speed");
    table_add_verdict_columns(table);
    table_add_column(table, heading);
    table_add_column(table, "after");
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        json_t *row = table_add_row(table);
        row_add_variant(row, tally->variant, palette);
        row_add_speedup(row, mean_speedup(tally->log_sum, tally->speedups->len));
        row_add_verdict_counts(row, tally->verdicts);
        row_add_figure(row, format_ratio, mean_of(tally->leads_before));
        row_add_figure(row, format_ratio, mean_of(tally->leads_after));
    }
    return table_unless_empty(table);
}

static json_t *add_swarms(const Pair *pair, const GArray *tallies, Gallery *gallery) {
    if (tallies->len == 0)
        return NULL;
    g_autofree char *title = g_strdup_printf("%s against %s", pair->later_name, pair->first_name);
    g_autoptr(Plot) plot = plot_new(title, "Each dot is one cell that has a time in both runs.");
    axis_set(&plot->x, "steady-state speed over the first run (log scale; right is faster)",
             UNIT_RATIO, SCALE_LOG);
    Panel *panel = plot_add_panel(plot, NULL);
    panel->rule = 1;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        plot_add_swarm(plot, panel, tally->variant, tally->speedups);
    }
    return gallery_add(gallery, plot, pair->later_name, "change");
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

static char *describe_pair(const Pair *pair, const GArray *tallies, const json_t *view) {
    Estimate log_sum = {0, 0, 0};
    guint count = 0, verdicts[VERDICT_UNCLEAR + 1] = {0};
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        log_sum = add_estimates(log_sum, tally->log_sum);
        count += tally->speedups->len;
        for (size_t v = 0; v < G_N_ELEMENTS(verdicts); v++)
            verdicts[v] += tally->verdicts[v];
    }
    GString *text = g_string_new(NULL);
    if (count == 0) {
        g_string_printf(text, "No cell has a time in both %s and %s.", pair->first_name,
                        pair->later_name);
    } else {
        append_headline(text, pair, mean_speedup(log_sum, count));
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

static json_t *pair_view(const Pair *pair, Palette *palette, Gallery *gallery) {
    g_autoptr(GArray) tallies = tally_variants(pair);
    json_t *view =
        json_pack("{ss so so* so* so* so* so*}", "later", pair->later_name, "warnings",
                  pair_warnings(pair), "plot", add_swarms(pair, tallies, gallery), "tallies",
                  table_tallies(pair, tallies, palette), "verdicts", table_changed_verdicts(pair),
                  "findings", table_changed_findings(pair), "machine", table_changed_machine(pair));
    g_autofree char *sentence = describe_pair(pair, tallies, view);
    field_set(view, "sentence", sentence);
    return view;
}

static void row_add_outcome(json_t *row, const CellSummary *cell) {
    if (is_unsettled(cell))
        row_add_text(row, "not settled");
    else if (cell == NULL || summary_is_ok(cell))
        row_add_figure(row, format_time, cell != NULL ? cell->steady_ns.value : NAN);
    else
        row_add_text(row, cell_status_name(cell->cell->status));
}

/* A row for each of the first run's cells that some other run has too. */
static json_t *table_side_by_side(const GArray *pairs) {
    const Pair *all = (const Pair *)pairs->data;
    json_t *table = table_new();
    table_add_text_column(table, "cell");
    table_add_column(table, all->first_name);
    for (guint p = 0; p < pairs->len; p++) {
        table_add_column(table, all[p].later_name);
        table_add_column(table, "speed");
    }
    g_autofree guint *next = g_new0(guint, pairs->len);
    g_autofree const Change **here = g_new(const Change *, pairs->len);
    for (guint i = 0; i < all->first->summary->cells->len; i++) {
        const CellSummary *cell = all->first->summary->cells->pdata[i];
        bool matched = false;
        for (guint p = 0; p < pairs->len; p++) {
            const Change *changes = (const Change *)all[p].changes->data;
            const bool has = next[p] < all[p].changes->len && changes[next[p]].before == cell;
            here[p] = has ? &changes[next[p]++] : NULL;
            matched |= has;
        }
        if (!matched)
            continue;
        g_autofree char *name = cell_name(cell);
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        row_add_outcome(row, cell);
        for (guint p = 0; p < pairs->len; p++) {
            row_add_outcome(row, here[p] != NULL ? here[p]->after : NULL);
            row_add_speedup(row, here[p] != NULL ? here[p]->speedup : NO_ESTIMATE);
        }
    }
    return table_unless_empty(table);
}

static json_t *run_view(const char *name, const Results *results) {
    g_autofree char *line = machine_line(results->run);
    return json_pack("{ss ss}", "run", name, "machine_line", line);
}

json_t *compare_view(const GArray *pairs, Palette *palette, Gallery *gallery) {
    const Pair *all = (const Pair *)pairs->data;
    json_t *runs = json_pack("[o]", run_view(all->first_name, all->first));
    json_t *views = json_array();
    for (guint p = 0; p < pairs->len; p++) {
        json_array_append_new(runs, run_view(all[p].later_name, all[p].later));
        json_array_append_new(views, pair_view(&all[p], palette, gallery));
    }
    return json_pack("{ss so so so* sb}", "first", all->first_name, "runs", runs, "pairs", views,
                     "cells", table_side_by_side(pairs), "at_once", true);
}
