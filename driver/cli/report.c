/* `aotjit report`: the statistics, plots and page again, from stored samples. */
#include "driver/report/report.h"
#include "driver/cli/command.h"

static ExitStatus run(char **argv, GError **error) {
    g_auto(GStrv) operands = command_parse(&command_report, NULL, argv, 1, 1, error);
    if (operands == NULL)
        return STATUS_USAGE;
    g_autofree char *plots = report_plots_directory(operands[0]);
    return report_run(operands[0], plots, error) ? STATUS_OK : STATUS_FAILED;
}

const Command command_report = {
    .name = "report",
    .arguments = "RUN",
    .summary = "make a run's statistics, plots and page again from its samples",
    .examples = "  aotjit report results/latest\n",
    .run = run,
};
