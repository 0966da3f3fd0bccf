/* Which ways of writing a loop does a VM count, and which must poll for safepoints? Every kernel
 * adds up `size` integers. */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int count;
    uint32_t values[]; /* 2 * count, so that a step of two finds as many as the other forms */
} Array;

void *workload_setup(int64_t size) {
    Array *array = malloc(sizeof *array + 2 * (size_t)size * sizeof array->values[0]);
    array->count = (int)size;
    for (int i = 0; i < 2 * array->count; i++)
        array->values[i] = (uint32_t)(i % 100);
    return array;
}

void workload_teardown(void *state) {
    free(state);
}

uint64_t step_one(void *state) {
    const Array *array = state;
    const int n = array->count;
    uint32_t sum = 0;
    for (int i = 0; i < n; i++)
        sum += array->values[i];
    return sum;
}

uint64_t step_two(void *state) {
    const Array *array = state;
    const int n = 2 * array->count;
    uint32_t sum = 0;
    for (int i = 0; i < n; i += 2)
        sum += array->values[i];
    return sum;
}

uint64_t long_index(void *state) {
    const Array *array = state;
    const int64_t n = array->count;
    uint32_t sum = 0;
    for (int64_t i = 0; i < n; i++)
        sum += array->values[i];
    return sum;
}

uint64_t pre_increment(void *state) {
    const Array *array = state;
    const int n = array->count;
    uint32_t sum = 0;
    int i = -1;
    while (++i < n)
        sum += array->values[i];
    return sum;
}

uint64_t post_increment(void *state) {
    const Array *array = state;
    const int n = array->count;
    uint32_t sum = 0;
    int i = 0;
    while (i++ < n)
        sum += array->values[i - 1];
    return sum;
}

uint64_t step_in_body(void *state) {
    const Array *array = state;
    const int n = array->count;
    uint32_t sum = 0;
    int i = 0;
    while (i < n) {
        sum += array->values[i];
        i++;
    }
    return sum;
}
