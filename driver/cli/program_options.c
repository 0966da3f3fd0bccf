#include "driver/cli/program_options.h"

#include "driver/support/quote.h"
#include "driver/support/strings.h"
#include "driver/workload/find.h"

#include <string.h>

/* Each more variant is one or two more builds of the whole project. */
#define USUAL_VARIANTS "aot,pgo,jit"

static void add_entry(GArray *entries, const char *key, const char *value) {
    const IniEntry entry = {.key = (char *)key, .value = (char *)value};
    g_array_append_val(entries, entry);
}

/* Appends the option to `typed` too. */
static void add_option(GArray *entries, GPtrArray *typed, const char *key, const char *value) {
    if (!value)
        return;
    add_entry(entries, key, value);
    strings_addf(typed, "--%s", key);
    strings_add(typed, value);
}

/* The words after `--`, or NULL. */
static char **command_in(char **argv) {
    while (*argv && !g_str_equal(*argv, "--"))
        argv++;
    return *argv && argv[1] ? argv + 1 : NULL;
}

GPtrArray *program_options_workloads(const ProgramOptions *options, char **argv, char **operands,
                                     WorkloadSet widest, GError **error) {
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(IniEntry));
    g_autoptr(GPtrArray) typed = strings_new();
#define ADD(key, help, placeholder) add_option(entries, typed, #key, options->key##_text);
    PROGRAM_OPTIONS(ADD)
#undef ADD
    /* `--` may also just keep a workload's directory from being taken for an option. */
    char **command = command_in(argv);
    const bool names_a_file =
        command && strchr(*command, '/') && !g_file_test(*command, G_FILE_TEST_IS_DIR);
    if (entries->len == 0 && !names_a_file)
        return workloads_find((const char **)operands, widest, error);
    if (!command || g_strv_length(command) != g_strv_length(operands)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                    "run this in the project's directory, with the program and its arguments last, "
                    "as in `--build make -- ./program input`");
        return NULL;
    }

    g_autofree char *arguments = quote_words((const char **)command + 1);
    g_autofree char *summary = quote_words((const char **)command);
    add_entry(entries, "program", *command);
    add_entry(entries, "arguments", arguments);
    add_entry(entries, "summary", summary);
    add_entry(entries, "variants", USUAL_VARIANTS);
    Workload *workload = workload_from_options(entries, error);
    if (!workload)
        return NULL;
    strings_add(typed, "--");
    g_autofree char *start = quote_words(strings_view(typed));
    workload->project.typed = g_strjoin(" ", start, summary, NULL);
    GPtrArray *workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    g_ptr_array_add(workloads, workload);
    return workloads;
}
