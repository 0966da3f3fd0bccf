/* A cc command line, sorted just enough to tell sources, linker inputs and options apart. What the
 * options mean is left to clang. */
#pragma once

#include "jit/image/whole.h"

#include <glib.h>
#include <stdbool.h>

typedef enum WordKind {
    WORD_OPTION,
    WORD_SOURCE,
    WORD_LINKER_INPUT,
    WORD_FOR_LINKER, /* -lname, or one of the words that -Wl and -Xlinker pass on */
} WordKind;

typedef enum Goal {
    GOAL_PROGRAM,
    GOAL_SHARED_LIBRARY,
    GOAL_PARTIAL_LINK, /* -r */
    GOAL_OBJECTS,      /* -c */
    GOAL_OTHER,        /* -E, -S, --version and the like, which clang does alone */
} Goal;

typedef struct CommandWord {
    WordKind kind;
    const char *text;
    const char *language; /* of a source: what -x last said, or "none" */
} CommandWord;

typedef struct Command {
    Arena arena;
    LIST(CommandWord) words; /* in order; without -o, -x, -O, -flto, -static and ours */

    const char *output; /* or NULL */
    Goal goal;
    bool is_static;
    bool is_hybrid;
    const char *branches_path; /* or NULL */

    bool is_image;
    ImageOptions image; /* but for the profile, which only a program's link reads */
    LIST(const char *) profile_paths;
    bool infers_profile;
    bool needs_fresh_profile;
    const char *image_option; /* one that was given and needs --image, or NULL */
} Command;

Command *command_parse(char **arguments, GError **error);
bool command_has(const Command *command, const char *option_prefix);
/* What a link writes. */
const char *command_output(const Command *command);
/* Begins a run of clang that compiles with the command's options. */
GStrvBuilder *command_begin_clang(const Command *command);
void command_free(Command *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Command, command_free)
