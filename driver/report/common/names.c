#include "driver/report/common/names.h"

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

/* Lower case, so that the folder can be copied to a file system that ignores case. */
char *workload_page(const RunWorkload *workload) {
    enum { LONGEST_NAME = 60 };
    g_autofree char *start = g_strndup(workload->name, LONGEST_NAME);
    g_autofree char *plain = g_ascii_strdown(start, -1);
    g_strcanon(plain, G_CSET_a_2_z G_CSET_DIGITS "-", '_');
    if (g_str_equal(plain, workload->name))
        return g_strdup_printf("workload-%s.html", plain);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, workload->name, -1);
    return g_strdup_printf("workload-%s.%.8s.html", plain, hash);
}

const char *cell_state_name(const CellSummary *cell) {
    return summary_is_ok(cell) && !cell->settled ? "not settled"
                                                 : cell_status_name(cell->cell->status);
}

const char *part_name(const Standings *standings) {
    return standings->of_programs ? "Whole programs" : "Kernels";
}
