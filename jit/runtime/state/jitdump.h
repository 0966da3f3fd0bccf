/* `jitdump=DIR`: generated code and its source lines, for `perf inject` and `aotjit explain`. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Returns false, with errno set, if the file cannot be written. */
bool jitdump_add(const Code *code, const char *name);
