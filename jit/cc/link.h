/* Links objects, with lld.
 *
 * A program is linked twice. The first link only resolves symbols, archives included, and merges
 * the bitcode into one module. The second takes that module's image in place of the bitcode. */
#pragma once

#include "jit/cc/command.h"
#include "jit/cc/files.h"

/* Makes the program, shared library or partly linked object that is the command's goal. */
bool link_output(const Command *command, Scratch *scratch, GError **error);
