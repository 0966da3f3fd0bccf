/* Vectorised builds add in another order, and so round differently. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;
    double terms[];
} Series;

void *workload_setup(int64_t size) {
    Series *series = malloc(sizeof *series + (size_t)size * sizeof(double));
    series->count = (int)size;
    for (int i = 0; i < series->count; i++)
        series->terms[i] = 1.0 / (i + 1);
    return series;
}

uint64_t run(void *state) {
    const Series *series = state;
    double sum = 0;
    for (int i = 0; i < series->count; i++)
        sum += series->terms[i];
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return bits;
}
