/* Gives a link the command's options and inputs, and of each of aotjit-cc's own objects, in an
 * archive or not, the part that this link wants. */
#pragma once

#include "jit/cc/command.h"
#include "jit/cc/files.h"

typedef enum Part {
    PART_BITCODE,
    PART_OPTIMISED, /* the native code if it is optimised, or else the bitcode */
    PART_NONE,
} Part;

bool inputs_add(const Command *command, Scratch *scratch, Part part, GStrvBuilder *clang,
                GError **error);
bool inputs_are_all_bitcode(const Command *command);
/* The GBytes of each file that the command names, or for an archive of each of its members. */
GPtrArray *inputs_list(const Command *command);
