/* `aotjit compare`: runs side by side. */
#include "driver/compare/compare.h"
#include "driver/cli/command.h"
#include "driver/support/number.h"

#include <math.h>
#include <string.h>

static bool parse_percent(const char *text, double *percent, GError **error) {
    g_autofree char *number = g_strndup(text, strlen(text) - (size_t)g_str_has_suffix(text, "%"));
    return number_parse(number, 0, G_MAXDOUBLE, percent, NULL) ||
           fail(error, STATUS_USAGE, "--fail-if-slower \"%s\": give a percentage, such as 10",
                text);
}

static ExitStatus run(char **argv, GError **error) {
    g_autofree char *limit = NULL;
    g_autofree char *out = NULL;
    const GOptionEntry options[] = {
        TEXT_OPTION(
            "fail-if-slower", &limit,
            "Exit with 1 if a cell is this much slower, differs or is unchecked; 3 if too noisy",
            "PERCENT"),
        TEXT_OPTION("out", &out, "Put the page under DIR/plots (default .)", "DIR"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) runs = command_parse(&command_compare, options, argv, 2, ANY_NUMBER, error);
    double percent = NAN;
    if (runs == NULL || (limit != NULL && !parse_percent(limit, &percent, error)))
        return STATUS_USAGE;
    return compare_runs(runs, out, percent, error) ? STATUS_OK : STATUS_FAILED;
}

const Command command_compare = {
    .name = "compare",
    .arguments = "RUN RUN...",
    .summary = "put runs from other CPUs, compilers or commits beside the first",
    .examples = "  aotjit compare results/reference results/latest\n"
                "  aotjit compare results/main results/branch --fail-if-slower 10\n",
    .run = run,
};
