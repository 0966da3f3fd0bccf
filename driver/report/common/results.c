#include "driver/report/common/results.h"

#include "driver/store/store.h"

static bool has_kind(const Run *run, bool is_program) {
    for (guint i = 0; i < run->groups->len; i++)
        if (((const Group *)run->groups->pdata[i])->workload->is_program == is_program)
            return true;
    return false;
}

Results *results_load(const char *directory, GError **error) {
    Run *run = store_load(directory, error);
    if (run == NULL)
        return NULL;
    g_autoptr(Results) results = g_new(Results, 1);
    results->run = run;
    results->summary = summary_new(run);
    results->standings =
        standings_new(results->summary, has_kind(run, true) && !has_kind(run, false));
    results->program_standings =
        has_kind(run, true) && has_kind(run, false) ? standings_new(results->summary, true) : NULL;
    results->findings = findings_of_run(results->summary, error);
    return results->findings != NULL ? g_steal_pointer(&results) : NULL;
}

Parts results_parts(const Results *results) {
    return (Parts){{results->standings, results->program_standings},
                   results->program_standings != NULL ? 2 : 1};
}

void results_free(Results *results) {
    g_clear_pointer(&results->findings, g_ptr_array_unref);
    standings_free(results->standings);
    g_clear_pointer(&results->program_standings, standings_free);
    summary_free(results->summary);
    run_free(results->run);
    g_free(results);
}
