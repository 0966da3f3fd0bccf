#include "driver/compare/change.h"

static char *key_of(const CellSummary *cell) {
    return g_strjoin("\n", cell->group->workload->name, cell->group->kernel, cell->group->size,
                     cell->cell->variant, NULL);
}

GArray *changes_between(const Summary *first, const Summary *later) {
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
        const Change change = {before, after, summary_speedup(before, after)};
        g_array_append_val(changes, change);
    }
    return changes;
}

bool change_broke(const Change *change) {
    return cell_has_samples(change->before->cell) && cell_failed(change->after->cell);
}

bool change_is_slower(const Change *change, double percent) {
    return 1 / change->speedup.value > 1 + percent / 100 && !(change->speedup.high >= 1);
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

bool change_alters_checksum(const Change *change) {
    const Cell *before = change->before->cell;
    const Cell *after = change->after->cell;
    return before->has_checksum && after->has_checksum &&
           !checksums_agree(before->checksum, after->checksum,
                            change->before->group->workload->tolerance);
}
