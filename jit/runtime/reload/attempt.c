#include "jit/runtime/reload/attempt.h"

#include "jit/runtime/system/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>

bool attempt_refuse(Attempt *attempt, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(attempt->reason, sizeof attempt->reason, format, arguments);
    va_end(arguments);
    return false;
}

void *attempt_allocate(Attempt *attempt, size_t count, size_t item_bytes) {
    size_t bytes = (count + 1) * item_bytes;
    void *start = attempt->scratch_count < MOST_SCRATCH_PIECES ? memory_map(bytes) : NULL;
    if (!start) {
        attempt_refuse(attempt, "there is no memory to examine it in");
        return NULL;
    }
    attempt->scratch[attempt->scratch_count].start = start;
    attempt->scratch[attempt->scratch_count++].bytes = bytes;
    return start;
}

void attempt_clear(Attempt *attempt) {
    for (unsigned i = 0; i < attempt->scratch_count; i++)
        munmap(attempt->scratch[i].start, attempt->scratch[i].bytes);
    attempt->scratch_count = 0;
}
