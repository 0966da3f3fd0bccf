/* Is an array faster when it starts on a cache line? Both kernels scale `size` doubles of one
 * buffer in place: from a 64-byte boundary, or from 8 bytes past it. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { LINE_BYTES = 64 };

typedef struct {
    size_t count;
    double factor;
    double *buffer; /* count + 1 values */
} Vector;

void *workload_setup(int64_t size) {
    Vector *vector = malloc(sizeof *vector);
    vector->count = (size_t)size;
    vector->factor = -1; /* only signs change, so every call gives the same checksum */
    const size_t lines = vector->count * sizeof(double) / LINE_BYTES + 1;
    vector->buffer = aligned_alloc(LINE_BYTES, lines * LINE_BYTES);
    for (size_t i = 0; i <= vector->count; i++)
        vector->buffer[i] = (double)i;
    return vector;
}

void workload_teardown(void *state) {
    Vector *vector = state;
    free(vector->buffer);
    free(vector);
}

static uint64_t scale(double *values, size_t count, double factor) {
    for (size_t i = 0; i < count; i++)
        values[i] *= factor;
    return (uint64_t)fabs(values[count - 1]);
}

uint64_t aligned(void *state) {
    const Vector *vector = state;
    return scale(vector->buffer, vector->count, vector->factor);
}

uint64_t misaligned(void *state) {
    const Vector *vector = state;
    return scale(vector->buffer + 1, vector->count, vector->factor);
}
