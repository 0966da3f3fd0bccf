#include "driver/compare/change.h"

#include "driver/support/private.h"

/* A run of format 1 may spell out the home directory. */
static char *key_of(const CellSummary *cell) {
    g_autofree char *key = g_strjoin("\n", cell->group->workload->name, cell->group->kernel,
                                     cell->group->size, cell->cell->variant, NULL);
    return private_abbreviate(key);
}

static Estimate speedup_between(const CellSummary *before, const CellSummary *after,
                                bool same_rounds) {
    const Estimate apart = summary_speedup(before, after);
    if (!same_rounds || isnan(apart.value))
        return apart;
    const size_t rounds = MIN(before->main.rounds, after->main.rounds);
    return estimate_moved_to(
        estimate_paired_ratio(before->main.times_ns, after->main.times_ns, rounds), apart.value);
}

GArray *changes_between(const Summary *first, const Summary *later, bool same_rounds) {
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < later->cells->len; i++)
        g_hash_table_insert(by_key, key_of(later->cells->pdata[i]), later->cells->pdata[i]);

    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    for (guint i = 0; i < first->cells->len; i++) {
        const CellSummary *before = first->cells->pdata[i];
        g_autofree char *key = key_of(before);
        const CellSummary *after = g_hash_table_lookup(by_key, key);
        if (after == NULL)
            continue;
        const Change change = {before, after, speedup_between(before, after, same_rounds)};
        g_array_append_val(changes, change);
    }
    return changes;
}

Estimate cell_memory_bytes(const CellSummary *cell) {
    const GPtrArray *processes = cell->cell->processes;
    g_autofree double *bytes = g_new(double, processes->len);
    for (guint i = 0; i < processes->len; i++)
        bytes[i] = 1024 * (double)((const Process *)processes->pdata[i])->peak_rss_kb;
    return cell->peak_rss_kb > 0 ? estimate_median(bytes, processes->len) : NO_ESTIMATE;
}

bool is_unsettled(const CellSummary *cell) {
    return summary_is_ok(cell) && isnan(summary_speedup(cell, cell).value);
}

bool change_alters_verdict(const Change *change) {
    const CellSummary *before = change->before;
    const CellSummary *after = change->after;
    if (before->cell->status != after->cell->status)
        return true;
    return g_strcmp0(before->group->workload->baseline, after->group->workload->baseline) == 0 &&
           before->verdict != VERDICT_NONE && after->verdict != VERDICT_NONE &&
           before->verdict != after->verdict;
}

/* NULL for a cell without a shift. All of a cell's processes agree on the checksum. */
static const Phase *shifted_phase(const Cell *cell) {
    const Process *process = cell->processes->len > 0 ? cell->processes->pdata[0] : NULL;
    return process != NULL && process->shifted.batches->len > 0 ? &process->shifted : NULL;
}

bool change_alters_checksum(const Change *change) {
    const Cell *before = change->before->cell;
    const Cell *after = change->after->cell;
    const double tolerance =
        fmax(change->before->group->workload->tolerance, change->after->group->workload->tolerance);
    if (before->has_checksum && after->has_checksum &&
        !checksums_agree(before->checksum, after->checksum, tolerance))
        return true;
    const Phase *shifted_before = shifted_phase(before), *shifted_after = shifted_phase(after);
    return shifted_before != NULL && shifted_after != NULL &&
           !checksums_agree(shifted_before->checksum, shifted_after->checksum, tolerance);
}
