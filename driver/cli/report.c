/* `aotjit report`: the statistics, plots and page again, from stored samples. */
#include "driver/report/report.h"
#include "driver/cli/command.h"

#include <stdlib.h>

/* OUT/results/NAME has its plots in OUT/plots/NAME; a run kept anywhere else, inside itself. Links
 * such as `latest` are followed first. */
static char *plots_directory_of(const char *run) {
    g_autofree char *resolved = realpath(run, NULL);
    g_autofree char *results = g_canonicalize_filename(resolved != NULL ? resolved : run, NULL);
    g_autofree char *name = g_path_get_basename(results);
    g_autofree char *parent = g_path_get_dirname(results);
    if (!g_str_has_suffix(parent, "/results"))
        return g_build_filename(results, "plots", NULL);
    g_autofree char *out = g_path_get_dirname(parent);
    return g_build_filename(out, "plots", name, NULL);
}

static ExitStatus run(char **argv, GError **error) {
    g_auto(GStrv) operands = command_parse(&command_report, NULL, argv, 1, 1, error);
    if (operands == NULL)
        return STATUS_USAGE;
    g_autofree char *plots = plots_directory_of(operands[0]);
    return report_run(operands[0], plots, error) ? STATUS_OK : STATUS_FAILED;
}

const Command command_report = {
    .name = "report",
    .arguments = "RUN",
    .summary = "make a run's statistics, plots and page again from its samples",
    .examples = "  aotjit report results/latest\n",
    .run = run,
};
