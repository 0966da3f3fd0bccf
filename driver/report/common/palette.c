#include "driver/report/common/palette.h"

/* The variants of every workload that has `variant`; one that it meets often is there often. */
static GPtrArray *neighbours_of(const Summary *summary, const char *variant) {
    GPtrArray *neighbours = g_ptr_array_new();
    for (guint w = 0; w < summary->workloads->len; w++) {
        const WorkloadSummary *workload = summary->workloads->pdata[w];
        const Group *group = ((GroupSummary *)workload->groups->pdata[0])->group;
        if (group_find_cell(group, variant) == NULL)
            continue;
        for (guint i = 0; i < group->cells->len; i++)
            g_ptr_array_add(neighbours, ((Cell *)group->cells->pdata[i])->variant);
    }
    return neighbours;
}

void palette_add_run(Palette *palette, const Summary *summary) {
    for (guint i = 0; i < summary->run->variants->len; i++) {
        const RunVariant *variant = summary->run->variants->pdata[i];
        g_autoptr(GPtrArray) neighbours = neighbours_of(summary, variant->name);
        palette_assign(palette, variant->name, neighbours);
    }
}
