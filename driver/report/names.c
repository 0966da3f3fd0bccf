#include "driver/report/names.h"

char *group_name(const Group *group) {
    return g_strjoin("/", group->workload->name, group->kernel, group->size, NULL);
}

char *group_short_name(const Group *group) {
    return g_strjoin("/", group->kernel, group->size, NULL);
}

char *cell_name(const CellSummary *cell) {
    g_autofree char *group = group_name(cell->group);
    return g_strjoin(" ", group, cell->cell->variant, NULL);
}

char *workload_anchor(const RunWorkload *workload) {
    g_autofree char *escaped = g_uri_escape_string(workload->name, NULL, FALSE);
    return g_strconcat("workload-", escaped, NULL);
}

void palette_add_run(Palette *palette, const Summary *summary) {
    for (guint w = 0; w < summary->workloads->len; w++) {
        const WorkloadSummary *workload = summary->workloads->pdata[w];
        const GPtrArray *cells = ((GroupSummary *)workload->groups->pdata[0])->group->cells;
        g_autoptr(GPtrArray) variants = g_ptr_array_new();
        for (guint i = 0; i < cells->len; i++)
            g_ptr_array_add(variants, ((Cell *)cells->pdata[i])->variant);
        palette_assign(palette, variants);
    }
}
