/* A hybrid runs in native copies of its functions, which count nothing. Now and then a *window*
 * opens: calls go to the VM's lower tiers, which find what is hot and profile it as they always do.
 * When it closes, all that has no optimised code goes back to its copy, also while it waits for the
 * compiler. In any other program these functions do nothing. */
#pragma once

#include "jit/runtime/state/vm.h"

void windows_start(void);
bool windows_are_used(void);
/* Whether calls of the function now go to its native copy. */
bool windows_is_native(Word function);
/* When the thread's countdown has run out in a native copy. Winds it up again. */
void windows_tick(void);
/* The same before the VM has started, or within it. Calls nothing. */
void windows_skip_tick(void);
/* When a lower tier has counted `unit`. */
void windows_note_look(Unit *unit);
/* Whether the code has changed since the last window, so that the next may change it again. */
bool windows_are_unsettled(void);
