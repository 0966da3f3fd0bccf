/* Does it pay to copy a struct's fields into locals before a loop? */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int count;
    uint32_t *values;
} Array;

void *workload_setup(int64_t size) {
    Array *array = malloc(sizeof *array);
    array->count = (int)size;
    array->values = malloc((size_t)size * sizeof *array->values);
    for (int i = 0; i < array->count; i++)
        array->values[i] = (uint32_t)i;
    return array;
}

void workload_teardown(void *state) {
    Array *array = state;
    free(array->values);
    free(array);
}

uint64_t field(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->count; i++)
        sum += array->values[i];
    return sum;
}

uint64_t local(void *state) {
    const Array *array = state;
    const int count = array->count;
    const uint32_t *values = array->values;
    uint32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum;
}
