#include "driver/report/names.h"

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

const char *cell_state_name(const CellSummary *cell) {
    return summary_is_ok(cell) && !cell->settled ? "not settled"
                                                 : cell_status_name(cell->cell->status);
}
