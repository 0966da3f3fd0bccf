/* Makes an object of the compiler's runnable in this process. The object is trusted. */
#pragma once

#include <elf.h>
#include <stddef.h>

/* The start of the executable, by the system's linker. */
extern const Elf64_Ehdr __ehdr_start __attribute__((visibility("hidden")));

typedef struct LinkedCode {
    void *entry; /* also the start of the instructions */
    size_t bytes;
    char *mapping;
    size_t mapping_bytes;
} LinkedCode;

/* For the holder of the lock. Returns NULL or the reason for failing, which lasts until the next.
 */
const char *linker_link(const char *bytes, LinkedCode *result);
void linker_release(const LinkedCode *code);
