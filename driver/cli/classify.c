/* `aotjit classify`: the warm-up class of series measured elsewhere. */
#include "driver/analyse/warmup.h"
#include "driver/cli/command.h"
#include "driver/support/number.h"
#include "driver/text/series.h"

#include <stdio.h>
#include <string.h>

static bool parse_tolerance(const char *text, Tolerance *tolerance, GError **error) {
    const bool relative = g_str_has_suffix(text, "%");
    g_autofree char *number = g_strndup(text, strlen(text) - relative);
    double amount = 0;
    if (!number_parse(number, 0, G_MAXDOUBLE, &amount, NULL))
        return fail(error, STATUS_USAGE,
                    "--tolerance \"%s\": give a percentage such as 5%%, or an amount in the "
                    "series' own unit such as 0.001",
                    text);
    *tolerance = (Tolerance){relative ? amount / 100 : amount, relative};
    return true;
}

static bool classify_file(const char *path, Tolerance tolerance, GError **error) {
    g_autoptr(GArray) times = series_read(path, error);
    if (times == NULL)
        return false;
    const Warmup warmup = warmup_classify((const double *)times->data, times->len, tolerance);
    printf("%s\t%s\t", path, warmup_class_name(warmup.kind));
    if (warmup.kind != WARMUP_NO_STEADY_STATE)
        printf("%zu", warmup.first_steady);
    putchar('\n');
    return true;
}

static ExitStatus run(char **argv, GError **error) {
    g_autofree char *tolerance_text = NULL;
    const GOptionEntry options[] = {
        TEXT_OPTION(
            "tolerance", &tolerance_text,
            "Smaller changes do not count: a share of the median (default 5%), or an amount",
            "5%|AMOUNT"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = command_parse(&command_classify, options, argv, 1, ANY_NUMBER, error);
    Tolerance tolerance = DEFAULT_TOLERANCE;
    if (files == NULL ||
        (tolerance_text != NULL && !parse_tolerance(tolerance_text, &tolerance, error)))
        return STATUS_USAGE;

    ExitStatus status = STATUS_OK;
    for (char **file = files; *file != NULL; file++) {
        g_autoptr(GError) problem = NULL;
        if (!classify_file(*file, tolerance, &problem)) {
            fprintf(stderr, "aotjit: %s\n", problem->message);
            status = STATUS_USAGE;
        }
    }
    return status;
}

const Command command_classify = {
    .name = "classify",
    .arguments = "FILE...",
    .summary = "print the warm-up class and first steady index of series with one time a line",
    .examples = "  aotjit classify iterations.txt\n"
                "  aotjit classify --tolerance 0.001 seconds/*.txt\n",
    .run = run,
};
