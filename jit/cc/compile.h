/* Turns sources into objects, with clang. */
#pragma once

#include "jit/cc/command.h"
#include "jit/cc/files.h"

/* For GOAL_OTHER. */
bool compile_pass_on(const Command *command, GError **error);
/* For GOAL_OBJECTS. */
bool compile_objects(const Command *command, Scratch *scratch, GError **error);
/* Before a link: each source gives its place on the command line to a temporary object. */
bool compile_for_link(Command *command, Scratch *scratch, GError **error);
