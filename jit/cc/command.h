/* A cc command line, sorted just enough to tell sources, linker inputs and options apart. What the
 * options mean is left to clang. */
#pragma once

#include "jit/ir/arena.h"

#include <glib.h>
#include <stdbool.h>

typedef enum WordKind { WORD_OPTION, WORD_SOURCE, WORD_LINKER_INPUT, WORD_FOR_LINKER } WordKind;

typedef struct CommandWord {
    WordKind kind;
    const char *text;
    const char *language; /* of a source: what -x last said, or "none" */
} CommandWord;

typedef struct Command {
    Arena arena;
    LIST(CommandWord) words; /* in order; without -o, -x and -O */

    const char *output; /* or NULL */
    bool links;         /* false for -c, -E, --version and the like */
} Command;

Command *command_parse(char **arguments, GError **error);
bool command_has(const Command *command, const char *option_prefix);
void command_free(Command *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Command, command_free)
