/* What does inlining buy beyond the call that it saves? Inlined, the loop of `accessors` can be
 * vectorised. The other two are chains in which each step needs the last, so inlining can save them
 * only the call: one has a small callee, the other a callee too large to inline. */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int count;
    uint32_t values[];
} List;

void *workload_setup(int64_t size) {
    List *list = malloc(sizeof *list + (size_t)size * sizeof list->values[0]);
    list->count = (int)size;
    for (int i = 0; i < list->count; i++)
        list->values[i] = (uint32_t)i;
    return list;
}

void workload_teardown(void *state) {
    free(state);
}

static int list_size(const List *list) {
    return list->count;
}

static uint32_t list_get(const List *list, int index) {
    return list->values[index];
}

uint64_t accessors(void *state) {
    const List *list = state;
    uint32_t sum = 0;
    for (int i = 0; i < list_size(list); i++)
        sum += list_get(list, i);
    return sum;
}

#define MIX(hash, value) ((hash) = ((hash) ^ ((hash) >> 5)) + (value))
#define FOUR_TIMES(step) ((step), (step), (step), (step))

static uint32_t mix_once(uint32_t hash, uint32_t value) {
    return MIX(hash, value);
}

static uint32_t mix_256_times(uint32_t hash, uint32_t value) {
    return FOUR_TIMES(FOUR_TIMES(FOUR_TIMES(FOUR_TIMES(MIX(hash, value)))));
}

uint64_t small_callee(void *state) {
    const List *list = state;
    uint32_t hash = 0;
    for (int i = 0; i < list->count; i++)
        hash = mix_once(hash, list->values[i]);
    return hash;
}

uint64_t large_callee(void *state) {
    const List *list = state;
    uint32_t hash = 0;
    for (int i = 0; i < list->count; i++)
        hash = mix_256_times(hash, list->values[i]);
    return hash;
}
