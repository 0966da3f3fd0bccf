/* Finds out from the first link what the inputs that are not bitcode do. */
#pragma once

#include "jit/cc/command.h"
#include "jit/cc/prepare/prepare.h"

/* Adds the options that have the linker print its answers. */
void surroundings_ask(GStrvBuilder *clang);
Surroundings surroundings_read(const Command *command, const char *answers);
