/* Do bounds checks and repeated subexpressions cost anything in optimised code? `checked` loops up
 * to the length that it checks against; `checked_prefix` up to a count that merely happens to fit.
 */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int length;
    int used;
    uint32_t values[];
} Array;

void *workload_setup(int64_t size) {
    Array *array = malloc(sizeof *array + (size_t)size * sizeof array->values[0]);
    *array = (Array){.length = (int)size, .used = (int)size};
    for (int i = 0; i < array->length; i++)
        array->values[i] = (uint32_t)i;
    return array;
}

void workload_teardown(void *state) {
    free(state);
}

static uint32_t get_checked(const Array *array, int index) {
    if (index < 0 || index >= array->length)
        abort();
    return array->values[index];
}

static uint32_t get(const Array *array, int index) {
    return array->values[index];
}

uint64_t unchecked(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->length; i++)
        sum += get(array, i);
    return sum;
}

uint64_t checked(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->length; i++)
        sum += get_checked(array, i);
    return sum;
}

uint64_t checked_prefix(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->used; i++)
        sum += get_checked(array, i);
    return sum;
}

uint64_t repeated(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->length; i++)
        sum += (get(array, i) * 3 + 1) * (get(array, i) * 3 + 1);
    return sum;
}

uint64_t named_once(void *state) {
    const Array *array = state;
    uint32_t sum = 0;
    for (int i = 0; i < array->length; i++) {
        const uint32_t term = get(array, i) * 3 + 1;
        sum += term * term;
    }
    return sum;
}
