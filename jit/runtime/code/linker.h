/* Makes an object of the compiler's runnable in this process. The object is trusted. */
#pragma once

#include "jit/runtime/state/linked_code.h"

#include <elf.h>
#include <stdbool.h>

/* The start of the executable, by the system's linker. */
extern const Elf64_Ehdr __ehdr_start __attribute__((visibility("hidden")));

/* For the holder of the lock. Returns NULL or the reason for failing, which lasts until the next.
 */
const char *linker_link(const char *bytes, LinkedCode *result);
void linker_release(const LinkedCode *code);
/* A hint for mmap. Just below the executable, calls between the two are direct. */
void *linker_place_near_program(size_t bytes);

/* Whether it is in the executable's own code. */
static inline bool linker_is_in_program(const char *address) {
    extern const char _etext[] __attribute__((visibility("hidden")));
    return address >= (const char *)&__ehdr_start && address < _etext;
}
