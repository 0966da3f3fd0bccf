#include "driver/report/answers/caveats.h"

#include "driver/report/common/names.h"
#include "driver/support/fields.h"

#include <string.h>

static bool is_unsettled(const CellSummary *summary) {
    return summary_is_ok(summary) && !summary->settled;
}

static const char *message_of(const CellSummary *summary) {
    if (!is_unsettled(summary))
        return summary->cell->message;
    const json_t *counts = summary_typical_process(summary)->event_counts;
    if (json_object_size(counts) > 0 && field_number(counts, "compiled") == 0 &&
        !strstr(summary->cell->variant, "interp") && !strstr(summary->cell->variant, "baseline"))
        return "the VM compiled nothing in the time allowed, so there is no verdict; look for "
               "longer with --min-time";
    return "its calls kept changing in speed, or its VM kept compiling, so there is no verdict; "
           "look for longer with --min-time";
}

static json_t *describe_cell(const CellSummary *summary) {
    const Cell *cell = summary->cell;
    g_autofree char *name = cell_name(summary);
    g_autofree char *command =
        cell->status != CELL_SKIPPED ? cell_command(summary->group, cell) : NULL;
    return json_pack("{ss ss ss* ss*}", "status",
                     summary_is_steady(summary) ? "warning" : cell_state_name(summary), "subject",
                     name, "message", message_of(summary), "command", command);
}

/* Messages about no work differ only in their figures. */
static char *likeness(const CellSummary *summary) {
    return g_strjoin("\n", summary->group->workload->name, cell_state_name(summary),
                     summary->cell->status == CELL_NO_WORK ? NULL : message_of(summary), NULL);
}

static json_t *describe_cells(const GPtrArray *cells, bool (*wanted)(const CellSummary *cell)) {
    json_t *entries = json_array();
    g_autoptr(json_t) seen = json_object();
    for (guint i = 0; i < cells->len; i++) {
        const CellSummary *each = cells->pdata[i];
        if (!wanted(each))
            continue;
        g_autofree char *key = likeness(each);
        json_t *entry = json_object_get(seen, key);
        if (entry == NULL) {
            entry = describe_cell(each);
            json_array_append_new(entries, entry);
            json_object_set(seen, key, entry);
            continue;
        }
        const json_int_t others = json_integer_value(json_object_get(entry, "other_count")) + 1;
        json_object_set_new(entry, "other_count", json_integer(others));
        field_printf(entry, "others", " and %lld more like it", others);
    }
    return entries;
}

static bool has_failed(const CellSummary *summary) {
    return cell_failed(summary->cell);
}

static bool deserves_remark(const CellSummary *summary) {
    return !has_failed(summary) && (!summary_is_steady(summary) || summary->cell->message != NULL);
}

json_t *caveats_failures(const GPtrArray *cells) {
    return describe_cells(cells, has_failed);
}

json_t *caveats_remarks(const GPtrArray *cells) {
    return describe_cells(cells, deserves_remark);
}

json_t *caveats_alerts(const Summary *summary) {
    json_t *alerts = json_array();
    const RunWorkload *last = NULL;
    for (guint i = 0; i < summary->cells->len; i++) {
        const CellSummary *cell = summary->cells->pdata[i];
        const char *message = cell->cell->message;
        if (cell->group->workload == last || !summary_is_ok(cell) || message == NULL ||
            !g_str_has_prefix(message, EXIT_STATUS_WARNING))
            continue;
        last = cell->group->workload;
        g_autofree char *name = group_name(cell->group);
        json_array_append_new(alerts,
                              json_sprintf("%s may be timing an error message: %s", name, message));
    }
    return alerts;
}

static void warn_of_unclear(json_t *warnings, const Summary *summary) {
    guint compared = 0;
    guint unclear = 0;
    guint most_processes = 0;
    for (guint i = 0; i < summary->cells->len; i++) {
        const CellSummary *cell = summary->cells->pdata[i];
        compared += cell->verdict != VERDICT_NONE && !summary_is_baseline(cell);
        if (cell->verdict == VERDICT_UNCLEAR) {
            unclear++;
            most_processes = MAX(most_processes, cell->processes->len);
        }
    }
    if (unclear == 0)
        return;
    json_array_append_new(
        warnings,
        json_sprintf("%u of %u verdicts %s unclear: the interval is too wide to decide. To "
                     "look longer, run again with --processes %u or a larger --min-time, "
                     "and choose cases with --filter.",
                     unclear, compared, unclear == 1 ? "is" : "are",
                     CLAMP(2 * most_processes, 10, MAX_ROUNDS)));
}

json_t *caveats_warnings(const Summary *summary) {
    const Run *run = summary->run;
    json_t *warnings = json_array();
    if (run->planned_groups > (int)run->groups->len)
        json_array_append_new(
            warnings, json_sprintf("This run is unfinished: %u of %d cases were measured. The same "
                                   "command with --resume continues it.",
                                   run->groups->len, run->planned_groups));
    for (guint i = 0; i < run->damaged->len; i++)
        json_array_append_new(warnings,
                              json_sprintf("%s is damaged, so its cells are left out. The same "
                                           "command with --resume measures them again.",
                                           (char *)run->damaged->pdata[i]));
    json_array_extend(warnings, json_object_get(run->machine, "warnings"));
    warn_of_unclear(warnings, summary);
    return warnings;
}
