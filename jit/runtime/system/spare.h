/* Stacks of the VM's own, and calls that move to them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* It lies at the top of the stack that it describes. */
typedef struct Spare {
    _Alignas(16) size_t bytes;
    bool was_used; /* for its user to set */
} Spare;

/* A stack of at least `bytes`, or NULL. Both are safe in a signal handler, and keep errno. */
Spare *spare_take(size_t bytes);
void spare_release(Spare *spare);

bool spare_holds(const Spare *spare, const void *address);
/* Calls `body` on it. An unwinder finds the way back to the caller. */
void spare_call(void *argument, void (*body)(void *), Spare *spare);
