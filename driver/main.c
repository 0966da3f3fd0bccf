/* `aotjit`: finds the subcommand, runs it, and turns its error into an exit status. */
#include "driver/cli/command.h"
#include "driver/support/suggest.h"

#include <locale.h>
#include <stdio.h>

static const Command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "driver/cli/commands.def"
#undef COMMAND
    NULL,
};

static void print_help(FILE *stream) {
    fputs("Usage: aotjit COMMAND [OPTION...]\n\n"
          "Ahead of time or just in time: which is faster here, when, and why?\n\n"
          "Commands:\n",
          stream);
    for (const Command *const *command = commands; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fputs("\nExamples:\n"
          "  aotjit bench matrix --quick\n"
          "  aotjit new blur && aotjit bench blur\n"
          "  aotjit bench --help\n"
          "  aotjit --version\n",
          stream);
}

static const Command *find_command(const char *name, GError **error) {
    const char *names[G_N_ELEMENTS(commands)] = {NULL};
    for (size_t i = 0; commands[i]; i++) {
        if (g_str_equal(name, commands[i]->name))
            return commands[i];
        names[i] = commands[i]->name;
    }
    g_autofree char *hint = suggest(name, names);
    g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "unknown command \"%s\"%s", name, hint);
    return NULL;
}

static ExitStatus dispatch(char **argv, GError **error) {
    if (!argv[0]) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    if (g_str_equal(argv[0], "--version")) {
        puts("aotjit " AOTJIT_VERSION);
        return STATUS_OK;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[0])) {
        if (argv[1])
            return dispatch((char *[]){argv[1], "--help", NULL}, error);
        print_help(stdout);
        return STATUS_OK;
    }
    const Command *command = find_command(argv[0], error);
    return command ? command->run(argv, error) : STATUS_USAGE;
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    /* Text is UTF-8 and numbers have a decimal point, whatever the user's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");

    g_autoptr(GError) error = NULL;
    ExitStatus status = dispatch(argv + 1, &error);
    if (fflush(stdout) != 0 && !error)
        g_set_error(&error, AOTJIT_ERROR, STATUS_FAILED, "cannot write to standard output");
    if (!error)
        return (int)status;
    fprintf(stderr, "aotjit: %s\n", error->message);
    if (error->domain == AOTJIT_ERROR)
        return error->code;
    return error->domain == G_OPTION_ERROR ? STATUS_USAGE : STATUS_FAILED;
}
