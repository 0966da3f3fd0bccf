/* Finds functions in the shared libraries, and never in the executable. dlsym would do that, but it
 * and dlopen discard the message that the program's next dlerror should give. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* NULL if no library has it. Loads libgcc_s if need be. */
void *libraries_find(const char *name);
/* As the loader would for a library: first among what the executable exports. */
void *libraries_find_global(const char *name);
/* Whether the executable exports it to them. */
bool libraries_can_see(const char *name);
/* Loading a library allocates, and the VM may be working inside the program's own malloc. So if it
 * has one, this loads libgcc_s while the VM starts. */
void libraries_prepare(void);

/* libc's function of a name that the runtime defines too. Takes no lock, and so is safe in a signal
 * handler and after a fork. */
#define LIBC(name)                                                                                 \
    ({                                                                                             \
        static _Atomic(void *) known;                                                              \
        (__typeof__(&(name)))libraries_find_in_libc(#name, &known);                                \
    })
void *libraries_find_in_libc(const char *name, _Atomic(void *) *known);
