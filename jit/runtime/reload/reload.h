/* `reload`: a running program takes the changed functions of its rebuilt executable. */
#pragma once

#include "jit/runtime/reload/attempt.h"

/* Takes all the changes of the executable at `path`, or none. */
bool reload_from(Attempt *attempt, const char *path);
/* Warns of each replaced function that has gone round a loop since the last look. */
void reload_look_for_old_calls(bool should_warn);
