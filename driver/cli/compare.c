/* `aotjit compare`: runs side by side. */
#include "driver/compare/compare.h"
#include "driver/cli/command.h"
#include "driver/support/number.h"

#include <string.h>

static bool parse_limit(Cost cost, const char *text, Limits *limits, GError **error) {
    if (text == NULL)
        return true;
    g_autofree char *number = g_strndup(text, strlen(text) - (size_t)g_str_has_suffix(text, "%"));
    return number_parse(number, 0, G_MAXDOUBLE, &limits->percent[cost], NULL) ||
           fail(error, STATUS_USAGE, "--%s \"%s\": give a percentage, such as 10",
                gate_option(cost), text);
}

static bool parse_format(const char *text, CompareFormat *format, GError **error) {
    static const char *const names[] = {
        [FORMAT_TEXT] = "text", [FORMAT_MARKDOWN] = "markdown", [FORMAT_JSON] = "json"};
    for (*format = 0; *format < G_N_ELEMENTS(names); ++*format)
        if (text == NULL || g_str_equal(text, names[*format]))
            return true;
    return fail(error, STATUS_USAGE, "--format \"%s\": give text, markdown or json", text);
}

static ExitStatus run(char **argv, GError **error) {
    g_autofree char *time = NULL, *startup = NULL, *memory = NULL, *format = NULL, *out = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION(
            gate_option(COST_TIME), &time,
            "Exit with 1 if a cell is this much slower, differs or is unchecked; 3 if too noisy",
            "PERCENT"),
        TEXT_OPTION(gate_option(COST_STARTUP), &startup, "The same for its start-up", "PERCENT"),
        TEXT_OPTION(gate_option(COST_MEMORY), &memory, "The same for its peak memory", "PERCENT"),
        TEXT_OPTION("format", &format, "For a terminal, a pull request or a program",
                    "text|markdown|json"),
        TEXT_OPTION("out", &out, "Put the page under DIR/plots (default .)", "DIR"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) runs = command_parse(&command_compare, entries, argv, 2, ANY_NUMBER, error);
    CompareOptions options = {.out = out, .limits = NO_LIMITS};
    if (runs == NULL || !parse_format(format, &options.format, error) ||
        !parse_limit(COST_TIME, time, &options.limits, error) ||
        !parse_limit(COST_STARTUP, startup, &options.limits, error) ||
        !parse_limit(COST_MEMORY, memory, &options.limits, error))
        return STATUS_USAGE;
    return compare_runs((const char *const *)runs, options, error) ? STATUS_OK : STATUS_FAILED;
}

const Command command_compare = {
    .name = "compare",
    .arguments = "RUN RUN...",
    .summary = "put runs from other CPUs, compilers or commits beside the first",
    .examples =
        "  aotjit compare results/reference results/latest\n"
        "  aotjit compare results/main results/branch --fail-if-slower 10 --format markdown\n"
        "  aotjit compare results/nightly-*\n",
    .run = run,
};
