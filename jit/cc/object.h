/* The object that -c writes: an ordinary native one, which every tool understands, with the
 * source's bitcode in a section that only aotjit-cc knows. Under one of LLVM's own names for that
 * section, the plug-ins of `ar` and `nm` would read it, and an older one would complain. */
#pragma once

#include "jit/cc/command.h"
#include "jit/cc/files.h"

/* One of these says how the native code was built, and follows it into whatever it is linked. */
#define OPTIMISED_SECTION ".aotjit_native"
#define UNOPTIMISED_SECTION ".aotjit_unoptimised"

/* `output` may be the bitcode's own path. */
bool object_write(const Command *command, Scratch *scratch, const char *bitcode_path,
                  const char *output, GError **error);
/* The bitcode of such an object, or the file itself if it is plain bitcode; else NULL. */
GBytes *object_bitcode(GBytes *file);
bool object_is_plain_bitcode(const char *path);
