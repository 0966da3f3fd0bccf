/* Projects are written for gcc. Where clang objects to an option or to a source, gcc is asked, so
 * there is no list of their differences to keep up. Without gcc, clang's objection stands. */
#pragma once

#include "jit/cc/command.h"

/* Removes the options that only gcc knows. Fails on one that neither knows. */
bool dialect_drop_options(Command *command, GError **error);
/* Prints gcc's warnings if it does. */
bool dialect_gcc_accepts(const Command *command, const CommandWord *source);
