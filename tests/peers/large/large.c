/* Reads a byte of each page of a large block. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static size_t bytes;

void *workload_setup(int64_t megabytes) {
    bytes = (size_t)megabytes << 20;
    return memset(malloc(bytes), 1, bytes);
}

uint64_t run(void *state) {
    uint64_t sum = 0;
    for (size_t i = 0; i < bytes; i += 4096)
        sum += ((const unsigned char *)state)[i];
    return sum;
}
