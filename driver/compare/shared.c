#include "driver/compare/shared.h"

static bool is_shared(const Change *change) {
    return change != NULL && change->before->verdict != VERDICT_NONE &&
           change->after->verdict != VERDICT_NONE &&
           g_strcmp0(change->before->group->workload->baseline,
                     change->after->group->workload->baseline) == 0;
}

/* NULL unless it holds a comparison. */
static GroupSummary *copy_shared(const Pair *pair, const GroupSummary *original, Side side) {
    GroupSummary *group = g_new0(GroupSummary, 1);
    group->cells = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < original->cells->len; i++) {
        const Change *change = pair_find_change(pair, original->cells->pdata[i]);
        if (!is_shared(change))
            continue;
        CellSummary *cell =
            g_memdup2(side == SIDE_FIRST ? change->before : change->after, sizeof *cell);
        g_ptr_array_add(group->cells, cell);
        group->group = cell->group;
        if (summary_is_baseline(cell))
            group->baseline = cell;
    }
    if (group->cells->len < 2) {
        summary_free_group(group);
        return NULL;
    }
    summary_compare_with_best_aot(group);
    return group;
}

Shared shared_part(const Pair *pair, Side side) {
    const Summary part = {.groups = g_ptr_array_new_with_free_func(summary_free_group)};
    for (guint i = 0; i < pair->first->summary->groups->len; i++) {
        GroupSummary *group = copy_shared(pair, pair->first->summary->groups->pdata[i], side);
        if (group != NULL)
            g_ptr_array_add(part.groups, group);
    }
    return (Shared){part.groups, standings_new(&part, false), standings_new(&part, true)};
}

void shared_clear(Shared *shared) {
    standings_free(shared->kernels);
    standings_free(shared->programs);
    g_ptr_array_unref(shared->groups);
}
