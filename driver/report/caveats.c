#include "driver/report/caveats.h"

#include "driver/report/names.h"
#include "driver/support/fields.h"

static json_t *describe_cell(const CellSummary *summary) {
    const Cell *cell = summary->cell;
    g_autofree char *name = cell_name(summary);
    g_autofree char *command =
        cell->status != CELL_SKIPPED ? cell_command(summary->group, cell) : NULL;
    return json_pack("{ss ss ss* ss*}", "status",
                     cell->status == CELL_OK ? "warning" : cell_status_name(cell->status),
                     "subject", name, "message", cell->message, "command", command);
}

/* Messages about no work differ only in their figures. */
static char *likeness(const CellSummary *summary) {
    const Cell *cell = summary->cell;
    return g_strjoin("\n", summary->group->workload->name, cell_status_name(cell->status),
                     cell->status == CELL_NO_WORK ? NULL : cell->message, NULL);
}

static json_t *describe_cells(const Summary *summary, bool (*wanted)(const Cell *cell)) {
    json_t *entries = json_array();
    g_autoptr(json_t) seen = json_object();
    for (guint i = 0; i < summary->cells->len; i++) {
        const CellSummary *each = summary->cells->pdata[i];
        const Cell *cell = each->cell;
        if (!wanted(cell))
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

static bool deserves_remark(const Cell *cell) {
    return !cell_failed(cell) && (cell->status != CELL_OK || cell->message != NULL);
}

json_t *caveats_failures(const Summary *summary) {
    return describe_cells(summary, cell_failed);
}

json_t *caveats_remarks(const Summary *summary) {
    return describe_cells(summary, deserves_remark);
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
                     unclear, compared, unclear == 1 ? "is" : "are", MAX(10, 2 * most_processes)));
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
