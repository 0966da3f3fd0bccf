#include "driver/report/views/tables.h"

#include "driver/analyse/ladder.h"
#include "driver/report/common/names.h"
#include "driver/text/table.h"

json_t *row_add_variant(json_t *row, const char *variant, Palette *palette) {
    json_t *entry = row_add_text(row, variant);
    field_set(entry, "swatch", palette_colour(palette, variant)->rgb);
    return entry;
}

static const Verdict COUNTED[] = {VERDICT_FASTER, VERDICT_SAME, VERDICT_SLOWER, VERDICT_UNCLEAR};

void table_add_verdict_columns(json_t *table) {
    for (size_t i = 0; i < G_N_ELEMENTS(COUNTED); i++)
        table_add_column(table, verdict_name(COUNTED[i]));
}

void row_add_verdict_counts(json_t *row, const guint *counts) {
    for (size_t i = 0; i < G_N_ELEMENTS(COUNTED); i++)
        row_add_figure(row, format_count, counts != NULL ? (double)counts[COUNTED[i]] : NAN);
}

static void add_columns(json_t *table, const char *const *headings) {
    for (; *headings != NULL; headings++)
        table_add_column(table, *headings);
}

#define ADD_COLUMNS(table, ...) add_columns(table, (const char *const[]){__VA_ARGS__, NULL})

static void row_add_time(json_t *row, Estimate time_ns) {
    json_t *entry = row_add_figure(row, format_time, time_ns.value);
    if (!isnan(time_ns.high))
        field_printf(
            entry, "aside", "±%s",
            format_percent(fmax(time_ns.high / time_ns.value, time_ns.value / time_ns.low) - 1)
                .text);
}

static void row_add_ratio(json_t *row, Estimate ratio, bool is_baseline) {
    json_t *entry = row_add_figure(row, format_ratio, ratio.value);
    if (!is_baseline && !isnan(ratio.low))
        field_printf(entry, "aside", "%s–%s", format_number(ratio.low).text,
                     format_number(ratio.high).text);
}

/* The speed-up, its interval, and the verdict or else the status. */
static void row_add_comparison(json_t *row, const CellSummary *cell) {
    row_add_ratio(row, cell->speedup, summary_is_baseline(cell));
    if (!summary_is_steady(cell))
        field_set(row_add_text(row, cell_state_name(cell)), "tone",
                  cell_failed(cell->cell) ? "failed" : "same");
    else if (summary_is_baseline(cell))
        field_set(row_add_text(row, "baseline"), "tone", "same");
    else
        field_set(row_add_text(row, verdict_name(cell->verdict)), "tone",
                  table_tone(cell->speedup));
}

static void row_add_class(json_t *row, const CellSummary *cell) {
    field_set(row_add_text(row, warmup_class_name(cell->warmup_class)), "aside",
              format_time(cell->watched_ns).text);
}

json_t *table_standings(const Standings *standings, Palette *palette) {
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_column(table, "speed-up, 95%");
    table_add_column(table, "median");
    table_add_verdict_columns(table);
    table_add_column(table, "against best AOT");
    if (!standings->of_programs)
        ADD_COLUMNS(table, "start-up", "at peak after", "break-even calls");
    for (guint i = 0; standings->variants->len > 1 && i < standings->variants->len; i++) {
        const Standing *standing = &g_array_index(standings->variants, Standing, i);
        const bool baseline = g_str_equal(standing->variant, standings->baseline);
        json_t *row = table_add_row(table);
        field_set(row_add_variant(row, standing->variant, palette), "aside",
                  baseline ? "(baseline)" : NULL);
        row_add_ratio(row, standing->over_baseline.mean, baseline);
        row_add_figure(row, format_ratio, standing->over_baseline.median);
        row_add_verdict_counts(row, baseline ? NULL : standing->over_baseline.cases);
        row_add_figure(row, format_ratio, standing->over_best_aot.mean.value);
        if (standings->of_programs)
            continue;
        row_add_figure(row, format_time, standing->startup_ns.value);
        row_add_figure(row, format_time, standing->time_to_peak_ns.value);
        row_add_figure(row, format_about, standing->break_even_calls);
    }
    return table_unless_empty(table);
}

static const char *training_mark(Training training) {
    return training == TRAINING_UNKNOWN ? NULL : training == TRAINING_SEEN ? "trained" : "unseen";
}

static json_t *row_add_case(json_t *row, const char *name, Training training) {
    json_t *entry = row_add_text(row, name);
    field_set(entry, "aside", training_mark(training));
    return entry;
}

/* A row that begins with a link to the case's workload, and has the JIT's verdict against the best
 * AOT. */
static json_t *table_add_case(json_t *table, const GroupSummary *group) {
    g_autofree char *name = group_name(group->group);
    g_autofree char *page = workload_page(group->group->workload);
    json_t *row = table_add_row(table);
    field_set(row_add_case(row, name, group->group->training), "link", page);
    const CellSummary *jit = summary_find_cell(group, JIT_VARIANT);
    if (jit != NULL)
        row_set_verdict(row, verdict_of(jit->best_aot_speedup));
    table_offer_filter(table, "against the best AOT, " JIT_VARIANT " is");
    return row;
}

static void row_add_verdict(json_t *row, Estimate speedup) {
    field_set(row_add_text(row, verdict_name(verdict_of(speedup))), "tone", table_tone(speedup));
}

static void add_rival_rows(json_t *table, const Standings *standings, Palette *palette) {
    for (guint g = 0; g < standings->groups->len; g++) {
        const GroupSummary *group = standings->groups->pdata[g];
        const CellSummary *jit = summary_find_cell(group, JIT_VARIANT);
        if (jit == NULL || isnan(jit->best_aot_speedup.value))
            continue;
        json_t *row = table_add_case(table, group);
        row_add_verdict(row, jit->best_aot_speedup);
        row_add_ratio(row, jit->best_aot_speedup, false);
        row_add_variant(row, group->best_aot->cell->variant, palette);
        row_add_figure(row, format_time, group->best_aot->steady_ns.value);
        row_add_figure(row, format_time, jit->steady_ns.value);
        json_t *kind =
            row_add_text(row, group->group->workload->is_program ? "whole program" : "kernel");
        field_set(kind, "aside", group->group->workload->tuned ? "tuned on" : NULL);
    }
}

json_t *table_rivals(Parts parts, Palette *palette) {
    json_t *table = table_new();
    table_add_text_column(table, "case");
    table_add_text_column(table, "verdict");
    table_add_column(table, "speed-up, 95% interval");
    table_add_text_column(table, "best AOT build");
    ADD_COLUMNS(table, "its time", JIT_VARIANT "’s time");
    table_add_text_column(table, "workload");
    for (guint i = 0; i < parts.count; i++)
        add_rival_rows(table, parts.of[i], palette);
    return table_unless_empty(table);
}

json_t *table_overview(const Standings *standings, Palette *palette) {
    json_t *table = table_new();
    table_add_text_column(table, "case");
    for (guint v = 0; v < standings->variants->len; v++) {
        const char *variant = g_array_index(standings->variants, Standing, v).variant;
        field_set(table_add_column(table, variant), "swatch",
                  palette_colour(palette, variant)->rgb);
    }
    for (guint g = 0; g < standings->groups->len; g++) {
        const GroupSummary *group = standings->groups->pdata[g];
        json_t *row = table_add_case(table, group);
        for (guint v = 0; v < standings->variants->len; v++) {
            const CellSummary *cell =
                summary_find_cell(group, g_array_index(standings->variants, Standing, v).variant);
            if (summary_is_baseline(cell))
                row_add_figure(row, format_time, cell->steady_ns.value);
            else
                row_add_speedup(row, cell->speedup);
        }
    }
    return table_unless_empty(table);
}

static void row_add_memory_and_build(json_t *row, const CellSummary *cell) {
    row_add_figure(row, format_bytes, cell->peak_rss_kb * 1024);
    row_add_figure(row, format_time, cell->cell->build_ms > 0 ? cell->cell->build_ms * 1e6 : NAN);
}

#define PROGRAM_COLUMNS "CPU time", "memory", "build", "size"

static void row_add_program_costs(json_t *row, const CellSummary *cell) {
    row_add_figure(row, format_time, cell->cpu_ns);
    row_add_memory_and_build(row, cell);
    row_add_figure(row, format_bytes,
                   cell->cell->binary_bytes > 0 ? (double)cell->cell->binary_bytes : NAN);
}

json_t *table_brief(const Summary *summary, bool only_programs) {
    json_t *table = table_new();
    table_add_text_column(table, "case and variant");
    ADD_COLUMNS(table, only_programs ? "time" : "time per call", "speed-up, 95%");
    table_add_text_column(table, "verdict");
    if (only_programs) {
        ADD_COLUMNS(table, PROGRAM_COLUMNS);
    } else {
        table_add_column(table, "start-up");
        table_add_text_column(table, "class, watched for");
    }
    for (guint g = 0; g < summary->groups->len; g++) {
        const GroupSummary *group = summary->groups->pdata[g];
        g_autofree char *name = group_name(group->group);
        const char *mark = training_mark(group->group->training);
        field_printf(row_add_text(table_add_row(table), NULL), "text",
                     mark != NULL ? "%s (%s)" : "%s", name, mark);
        for (guint i = 0; i < group->cells->len; i++) {
            const CellSummary *cell = group->cells->pdata[i];
            g_autofree char *indented = g_strconcat("  ", cell->cell->variant, NULL);
            json_t *row = table_add_row(table);
            const Training training = cell_training(group->group, cell->cell);
            field_set(row_add_text(row, indented), "aside",
                      training != group->group->training ? "(trained)" : NULL);
            row_add_time(row, cell->steady_ns);
            row_add_comparison(row, cell);
            if (only_programs) {
                row_add_program_costs(row, cell);
                continue;
            }
            row_add_figure(row, format_time, cell->startup_ns.value);
            row_add_class(row, cell);
        }
    }
    return table_unless_empty(table);
}

static void add_cell_row(json_t *table, const CellSummary *cell, Palette *palette, bool shifts) {
    g_autofree char *name = group_short_name(cell->group);
    json_t *row = table_add_row(table);
    field_set(row_add_case(row, name, cell_training(cell->group, cell->cell)), "also",
              cell->cell->variant);
    row_add_variant(row, cell->cell->variant, palette);
    row_add_time(row, cell->steady_ns);
    row_add_comparison(row, cell);
    row_add_speedup(row, cell->best_aot_speedup);
    row_set_verdict(row, verdict_of(cell->best_aot_speedup));
    if (cell->group->workload->is_program) {
        row_add_program_costs(row, cell);
        return;
    }
    row_add_figure(row, format_time, cell->startup_ns.value);
    row_add_figure(row, format_time, cell->time_to_peak_ns.value);
    row_add_figure(row, format_about, cell->break_even_calls);
    row_add_class(row, cell);
    row_add_memory_and_build(row, cell);
    if (shifts) {
        row_add_time(row, cell->shifted_ns);
        row_add_figure(row, format_time, cell->recovery_ns);
    }
}

json_t *table_cells(const WorkloadSummary *workload, Palette *palette) {
    const bool shifts = summary_has_shift(workload);
    json_t *table = table_new();
    table_add_text_column(table, "kernel/size");
    table_add_text_column(table, "variant");
    const bool is_program = workload->workload->is_program;
    ADD_COLUMNS(table, is_program ? "launch to exit" : "time per call", "speed-up, 95% interval");
    table_add_text_column(table, "verdict");
    table_add_column(table, "against best AOT");
    table_offer_filter(table, "against the best AOT it is");
    if (is_program) {
        ADD_COLUMNS(table, PROGRAM_COLUMNS);
    } else {
        ADD_COLUMNS(table, "start-up", "at peak after", "break-even calls");
        table_add_text_column(table, "warm-up class, watched for");
        ADD_COLUMNS(table, "memory", "build");
    }
    if (shifts)
        ADD_COLUMNS(table, "per call after the shift", "back at peak in");
    for (guint g = 0; g < workload->groups->len; g++) {
        const GroupSummary *group = workload->groups->pdata[g];
        for (guint i = 0; i < group->cells->len; i++)
            add_cell_row(table, group->cells->pdata[i], palette, shifts);
    }
    return table_unless_empty(table);
}

/* `reached` says which rungs have a column. A step over a rung that this group lacks fills the
 * column of its upper end, and says so. */
static void add_attribution_row(json_t *table, const Rung *ladder, const GroupSummary *group,
                                const bool *reached) {
    const Attribution attribution = ladder_attribute(ladder, group);
    if (attribution.step_count < 2)
        return;
    g_autofree char *name = group_short_name(group->group);
    json_t *row = table_add_row(table);
    row_add_case(row, name, group->group->training);
    const LadderStep *step = attribution.steps;
    for (int previous = 0, rung = 1; rung < LADDER_RUNGS; rung++) {
        if (!reached[rung])
            continue;
        json_t *entry = row_add_speedup(row, step->to == rung ? step->speedup : NO_ESTIMATE);
        if (step->to == rung && step->from != previous)
            field_printf(entry, "aside", "from %s", ladder[step->from].variant);
        step += step->to == rung;
        previous = rung;
    }
    row_add_speedup(row, attribution.total);
}

json_t *table_attribution(const WorkloadSummary *workload) {
    const Rung *ladder = ladder_for(workload->groups);
    bool reached[LADDER_RUNGS] = {false};
    for (guint g = 0; g < workload->groups->len; g++) {
        const Attribution attribution = ladder_attribute(ladder, workload->groups->pdata[g]);
        for (int i = 0; i < attribution.step_count; i++)
            reached[attribution.steps[i].to] = true;
    }
    json_t *table = table_new();
    table_add_text_column(table, "kernel/size");
    for (int previous = 0, rung = 1; rung < LADDER_RUNGS; rung++) {
        if (!reached[rung])
            continue;
        g_autofree char *cause = ladder_describe(ladder, previous, rung);
        field_printf(table_add_column(table, cause), "aside", "→ %s", ladder[rung].variant);
        previous = rung;
    }
    field_printf(table_add_column(table, "in all"), "aside", "%s → %s", ladder[0].variant,
                 ladder[LADDER_RUNGS - 1].variant);
    for (guint g = 0; g < workload->groups->len; g++)
        add_attribution_row(table, ladder, workload->groups->pdata[g], reached);
    return table_unless_empty(table);
}
