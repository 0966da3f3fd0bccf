/* A conservative search of the process's memory for addresses, as a garbage collector makes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Search {
    uintptr_t lowest, highest; /* of the values that are wanted */
    void (*found)(uintptr_t place, uintptr_t value);
    size_t most_bytes;
    const void *const *ignored_mappings; /* by their starts */
    size_t ignored_count;
    const void *own_frame; /* the caller's; it and the search's own frames are left out */
} Search;

/* Reads every aligned word of all memory that the program may have written. False if there is more
 * than `most_bytes` of that, or it cannot all be read. */
bool search_memory(const Search *search);
