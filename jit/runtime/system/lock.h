/* The VM has no thread of its own, so the program's threads take turns at its slow work: asking for
 * compiles, and installing code. The holder gets no signals, and cannot be cancelled. */
#pragma once

#include <stdbool.h>

bool lock_try(void);
void lock_take(void);
void lock_release(void);
