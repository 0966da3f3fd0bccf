/* Where a piece of generated code is in memory. */
#pragma once

#include <stddef.h>

typedef struct LinkedCode {
    void *entry; /* also the start of the instructions */
    size_t bytes;
    char *mapping;
    size_t mapping_bytes;
    const char *unwind_table; /* its .eh_frame */
    size_t unwind_table_bytes;
} LinkedCode;
