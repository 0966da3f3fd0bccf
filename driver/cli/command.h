/* What every subcommand of `aotjit` shares. Each defines `const Command command_NAME` in a file of
 * its own and has one line in commands.def. */
#pragma once

#include "driver/support/error.h"

typedef struct {
    const char *name;
    const char *arguments; /* for the usage line: "RUN", "[DIR...]" */
    const char *summary;   /* one line */
    const char *examples;  /* lines that end --help, each indented by two spaces */
    /* argv[0] is the command's name. A set `error` is printed and decides the exit status. */
    ExitStatus (*run)(char **argv, GError **error);
} Command;

#define COMMAND(name) extern const Command command_##name;
#include "driver/cli/commands.def"
#undef COMMAND

#define ANY_NUMBER G_MAXINT

/* Parses `options` (may be NULL), answers --help, and returns the other arguments, of which there
 * must be `least` to `most`; or NULL with `error` set. */
GStrv command_parse(const Command *command, const GOptionEntry *options, char **argv, int least,
                    int most, GError **error);

/* Puts the option's name before the error, and returns false. */
bool command_blame(const char *option, GError **error);

/* As a file name, which leaves the text's bytes alone in any locale. */
#define TEXT_OPTION(name, variable, help, placeholder)                                             \
    {name, 0, 0, G_OPTION_ARG_FILENAME, variable, help, placeholder}
#define FLAG_OPTION(name, variable, help) {name, 0, 0, G_OPTION_ARG_NONE, variable, help, NULL}
