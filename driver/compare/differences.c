#include "driver/compare/differences.h"

#include "driver/compare/noise.h"
#include "driver/report/common/machine.h"
#include "driver/report/common/names.h"
#include "driver/report/views/findings_view.h"
#include "driver/text/table.h"

/* A table with a heading for the thing compared, and one for each run. */
static json_t *pair_table_new(const Pair *pair, const char *heading) {
    json_t *table = table_new();
    table_add_text_column(table, heading);
    table_add_text_column(table, pair->first_name);
    table_add_text_column(table, pair->later_name);
    return table;
}

static void row_add_verdict(json_t *row, const CellSummary *cell) {
    const bool judged = cell->verdict != VERDICT_NONE;
    json_t *entry = row_add_text(row, judged ? verdict_name(cell->verdict)
                                             : cell_status_name(cell->cell->status));
    field_set(entry, "tone", cell_failed(cell->cell) ? "failed" : table_tone(cell->speedup));
    field_set(entry, "aside", format_ratio(cell->speedup.value).text);
}

static bool was_or_is_unclear(const Change *change) {
    return change->before->verdict == VERDICT_UNCLEAR || change->after->verdict == VERDICT_UNCLEAR;
}

/* Those that only gained or lost precision come last. */
json_t *table_changed_verdicts(const Pair *pair) {
    json_t *table = pair_table_new(pair, "cell");
    for (int unclear = 0; unclear <= 1; unclear++) {
        for (guint i = 0; i < pair->changes->len; i++) {
            const Change *change = &g_array_index(pair->changes, Change, i);
            if (!change_alters_verdict(change) || was_or_is_unclear(change) != unclear)
                continue;
            g_autofree char *name = cell_name(change->before);
            json_t *row = table_add_row(table);
            row_add_text(row, name);
            row_add_verdict(row, change->before);
            row_add_verdict(row, change->after);
        }
    }
    return table_unless_empty(table);
}

json_t *table_changed_findings(const Pair *pair) {
    json_t *table = pair_table_new(pair, "claim");
    for (guint b = 0; b < pair->first->findings->len; b++) {
        const Finding *before = pair->first->findings->pdata[b];
        const Finding *after = pair_find_finding(pair, before);
        if (after == NULL || before->outcome == after->outcome)
            continue;
        json_t *row = table_add_row(table);
        json_t *name = row_add_text(row, before->experiment);
        field_printf(name, "aside", "on %s", before->runtime);
        field_set(name, "hint", before->claim);
        field_set(row_add_outcome(row, before->outcome), "hint", before->evidence);
        field_set(row_add_outcome(row, after->outcome), "hint", after->evidence);
    }
    return table_unless_empty(table);
}

static void add_if_different(json_t *table, const char *name, const char *before,
                             const char *after) {
    if (g_strcmp0(before, after) == 0)
        return;
    json_t *row = table_add_row(table);
    row_add_text(row, name);
    field_set(row_add_text(row, before), "tone", "prose");
    field_set(row_add_text(row, after), "tone", "prose");
}

/* Of a long list, such as the CPU's features, only what the other lacks is worth reading. */
static char *words_not_in(const char *text, const char *other) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_auto(GStrv) others = g_strsplit(other, " ", -1);
    GString *own = g_string_new(NULL);
    for (char **word = words; *word != NULL; word++)
        if (!g_strv_contains((const char *const *)others, *word))
            g_string_append_printf(own, "%s%s", own->len > 0 ? " " : "", *word);
    return g_string_free(own, FALSE);
}

static void add_fact(json_t *table, const char *name, const char *before, const char *after) {
    if (!g_str_equal(name, "features")) {
        add_if_different(table, name, before, after);
        return;
    }
    g_autofree char *only_before = words_not_in(before, after);
    g_autofree char *only_after = words_not_in(after, before);
    add_if_different(table, "features only here", only_before, only_after);
}

json_t *table_changed_machine(const Pair *pair) {
    json_t *table = pair_table_new(pair, "fact");
    g_autoptr(json_t) before = machine_facts(pair->first->run);
    g_autoptr(json_t) after = machine_facts(pair->later->run);
    g_autoptr(json_t) either = json_copy(before);
    json_object_update(either, after);
    for (void *each = json_object_iter(either); each != NULL;
         each = json_object_iter_next(either, each)) {
        const char *name = json_object_iter_key(each);
        add_fact(table, name, field_text(before, name), field_text(after, name));
    }
    for (guint i = 0; i < pair->first->run->variants->len; i++) {
        const RunVariant *variant = pair->first->run->variants->pdata[i];
        const RunVariant *other = run_find_variant(pair->later->run, variant->name);
        g_autofree char *name = g_strconcat("flags of ", variant->name, NULL);
        if (other != NULL)
            add_if_different(table, name, variant->flags, other->flags);
    }
    return table_unless_empty(table);
}

static void warn_of_sources(json_t *warnings, const Pair *pair) {
    for (guint i = 0; i < pair->first->run->workloads->len; i++) {
        const RunWorkload *before = pair->first->run->workloads->pdata[i];
        const RunWorkload *after = run_find_workload(pair->later->run, before->name);
        if (after != NULL && !pair->same_rounds && g_strcmp0(before->hash, after->hash) != 0)
            json_array_append_new(warnings,
                                  json_sprintf("%s: its source differs between the runs, so its "
                                               "times may describe different work.",
                                               before->name));
        if (after != NULL && g_strcmp0(before->baseline, after->baseline) != 0)
            json_array_append_new(warnings,
                                  json_sprintf("%s: its baseline differs between the runs, so its "
                                               "verdicts are not compared.",
                                               before->name));
    }
}

/* Once for each workload. */
static void warn_of_checksums(json_t *warnings, const Pair *pair) {
    const RunWorkload *warned = NULL;
    for (guint i = 0; i < pair->changes->len; i++) {
        const Change *change = &g_array_index(pair->changes, Change, i);
        if (change->before->group->workload == warned || !change_alters_checksum(change))
            continue;
        warned = change->before->group->workload;
        g_autofree char *name = cell_name(change->before);
        json_array_append_new(warnings,
                              json_sprintf("%s: its checksum differs between the runs, so "
                                           "they did not compute the same thing.",
                                           name));
    }
}

static void warn_of_damage(json_t *warnings, const Run *run, const char *name) {
    for (guint i = 0; i < run->damaged->len; i++)
        json_array_append_new(warnings,
                              json_sprintf("In %s, %s is damaged, so its cells are left out.", name,
                                           (char *)run->damaged->pdata[i]));
}

static void warn_if_unfinished(json_t *warnings, const char *name, const Run *run) {
    if ((int)(run->groups->len + run->damaged->len) < run->planned_groups)
        json_array_append_new(warnings, json_sprintf("%s is unfinished: it has %u of its %d cases.",
                                                     name, run->groups->len, run->planned_groups));
}

static void warn_of_noise(json_t *warnings, const Pair *pair) {
    g_autofree char *noise = noise_describe(pair);
    if (noise_was_noted(pair) && !pair->same_rounds)
        json_array_append_new(
            warnings,
            json_sprintf("%s Load during one run can fake a difference, or hide one.", noise));
}

json_t *pair_warnings(const Pair *pair) {
    json_t *warnings = json_array();
    warn_if_unfinished(warnings, pair->first_name, pair->first->run);
    warn_if_unfinished(warnings, pair->later_name, pair->later->run);
    warn_of_noise(warnings, pair);
    warn_of_damage(warnings, pair->first->run, pair->first_name);
    warn_of_damage(warnings, pair->later->run, pair->later_name);
    warn_of_sources(warnings, pair);
    warn_of_checksums(warnings, pair);
    return warnings;
}
