/* Stacks that the program supplies. They cannot be made larger, and the program may search or copy
 * them. So frames stay there until half is used, and only deeper ones go to a spare stack. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* None reaches above this address, which is 0 while there is none. */
extern _Atomic uintptr_t supplied_ceiling;

/* The memory is about to become a stack, so whatever ran on it before is over. */
void supplied_add(const char *bottom, size_t bytes);
/* The same, for a stack that must never be left. */
void supplied_exclude(const char *bottom, size_t bytes);

/* Whether the caller is running on one; and if so, whether `more_bytes` would take it past half. */
bool supplied_is_current(void);
bool supplied_is_short(size_t more_bytes);
/* Calls `body` on a spare stack. False, with no call, if there is none to be had. */
bool supplied_overflow(void (*body)(void *), void *argument);
bool supplied_has_overflowed(void);

/* For the holder of the lock: calls `work` on a stack that is large enough for the VM's work. */
void supplied_avoid(void (*work)(void));
