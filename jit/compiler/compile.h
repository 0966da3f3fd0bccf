/* One compile, from bitcode and profile to an object. */
#pragma once

#include "jit/common/compile.h"

/* `result` has MOST_COMPILED_BYTES after it, and `dump_directory` may be NULL. Returns NULL or the
 * reason for failing, which lasts until the next compile. */
const char *compile(const Image *image, const CompileRequest *request, const char *dump_directory,
                    Compiled *result);
