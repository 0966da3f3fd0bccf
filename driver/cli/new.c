/* `aotjit new`: copies scripts/new-workload. */
#include "driver/cli/command.h"
#include "driver/support/files.h"
#include "driver/support/quote.h"

#include <errno.h>
#include <stdio.h>

static bool copy_example(const char *directory, GError **error) {
    g_autoptr(GPtrArray) present = file_names_in(directory);
    if (present->len > 0)
        return fail(error, STATUS_USAGE, "%s: exists already and is not empty; choose another name",
                    directory);
    if (g_mkdir_with_parents(directory, 0777) != 0)
        return fail(error, STATUS_USAGE, "%s: %s", directory, g_strerror(errno));
    for (const char **name = (const char *[]){"workload.ini", "workload.c", NULL}; *name; name++) {
        g_autofree char *example = g_build_filename("scripts/new-workload", *name, NULL);
        g_autofree char *text = file_read_shipped(example, error);
        if (!text || !file_write(directory, *name, text, error))
            return false;
    }
    return true;
}

static ExitStatus create(char **argv, GError **error) {
    g_auto(GStrv) words = command_parse(&command_new, NULL, argv, 1, 1, error);
    if (!words || !copy_example(words[0], error))
        return STATUS_USAGE;
    g_autofree char *next = QUOTE("aotjit", "bench", words[0], "--quick");
    printf("Made workload.ini and workload.c in %s. Edit them, then run:\n  %s\n", words[0], next);
    return STATUS_OK;
}

const Command command_new = {"new", "DIR", "make a small working workload to edit",
                             "  aotjit new blur && aotjit bench blur --quick\n", create};
