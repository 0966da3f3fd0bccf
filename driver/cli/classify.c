/* `aotjit classify`: the warm-up class of series measured elsewhere. */
#include "driver/analyse/warmup.h"
#include "driver/cli/command.h"
#include "driver/support/number.h"
#include "driver/text/series.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

static void print_class(const char *path, const TimeSeries *series, Tolerance tolerance) {
    const Warmup warmup =
        warmup_classify((const double *)series->times->data, series->times->len, tolerance);
    fputs(path, stdout);
    if (series->name != NULL)
        putchar(':');
    for (const char *each = series->name; each != NULL && *each != '\0'; each++)
        putchar(g_ascii_iscntrl(*each) ? ' ' : *each);
    printf("\t%s\t", warmup_class_name(warmup.kind));
    if (warmup.kind != WARMUP_NO_STEADY_STATE)
        printf("%zu", warmup.first_steady);
    putchar('\n');
}

static bool classify_file(const char *path, Tolerance tolerance, GError **error) {
    g_autoptr(GPtrArray) all = series_read(path, error);
    for (guint i = 0; all != NULL && i < all->len; i++)
        print_class(path, all->pdata[i], tolerance);
    return all != NULL;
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
    const int fewest_files = isatty(STDIN_FILENO); /* nobody types a series */
    g_auto(GStrv) files =
        command_parse(&command_classify, options, argv, fewest_files, ANY_NUMBER, error);
    Tolerance tolerance = DEFAULT_TOLERANCE;
    if (files == NULL ||
        (tolerance_text != NULL && !parse_tolerance(tolerance_text, &tolerance, error)))
        return STATUS_USAGE;

    if (*files == NULL)
        return classify_file(STANDARD_INPUT, tolerance, error) ? STATUS_OK : STATUS_USAGE;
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
    .arguments = "[FILE...]",
    .summary = "print the warm-up class of series: one time a line, or JMH's or hyperfine's JSON",
    .examples = "  aotjit classify iterations.txt\n"
                "  aotjit classify --tolerance 0.001 seconds/*.txt\n"
                "  aotjit classify jmh-result.json\n"
                "  ./benchmark | aotjit classify\n",
    .run = run,
};
