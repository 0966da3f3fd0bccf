/* Is a loop with a 64-bit index slower than the same loop with an int?
 *
 * Both arrays start as 0, 1, 2, ... Each kernel exists twice, and only the index's type differs. */
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int64_t length;
    int *items;
} Array;

typedef struct {
    Array source, target;
    int filler;
} Arrays;

#define DEFINE_KERNELS(suffix, Index)                                                              \
    static Index size_##suffix(const Array *array) {                                               \
        return (Index)array->length;                                                               \
    }                                                                                              \
    static int get_##suffix(const Array *array, Index i) {                                         \
        return array->items[i];                                                                    \
    }                                                                                              \
    static void set_##suffix(Array *array, Index i, int value) {                                   \
        array->items[i] = value;                                                                   \
    }                                                                                              \
    /* The sum wraps at 32 bits, as Java's int does. */                                            \
    uint64_t sum_##suffix(void *state) {                                                           \
        const Arrays *arrays = state;                                                              \
        uint32_t sum = 0;                                                                          \
        for (Index i = 0; i < size_##suffix(&arrays->source); i++)                                 \
            sum += (uint32_t)get_##suffix(&arrays->source, i);                                     \
        return sum;                                                                                \
    }                                                                                              \
    uint64_t equals_##suffix(void *state) {                                                        \
        const Arrays *arrays = state;                                                              \
        for (Index i = 0; i < size_##suffix(&arrays->source); i++)                                 \
            if (get_##suffix(&arrays->source, i) != get_##suffix(&arrays->target, i))              \
                return 0;                                                                          \
        return 1;                                                                                  \
    }                                                                                              \
    uint64_t fill_##suffix(void *state) {                                                          \
        Arrays *arrays = state;                                                                    \
        const int filler = arrays->filler;                                                         \
        for (Index i = 0; i < size_##suffix(&arrays->target); i++)                                 \
            set_##suffix(&arrays->target, i, filler);                                              \
        return sample(&arrays->target);                                                            \
    }                                                                                              \
    uint64_t copy_##suffix(void *state) {                                                          \
        Arrays *arrays = state;                                                                    \
        arrays->target.items[arrays->target.length - 1] = -1; /* so that the copy shows */         \
        for (Index i = 0; i < size_##suffix(&arrays->source); i++)                                 \
            set_##suffix(&arrays->target, i, get_##suffix(&arrays->source, i));                    \
        return sample(&arrays->target);                                                            \
    }

/* The first, middle and last items: reading them all would cost as much as the kernel. */
static uint64_t sample(const Array *array) {
    const int *items = array->items;
    return (uint64_t)((int64_t)items[0] + items[array->length / 2] + items[array->length - 1]);
}

DEFINE_KERNELS(int, int)
DEFINE_KERNELS(long, int64_t)

static Array counting(int64_t length) {
    Array array = {length, malloc((size_t)length * sizeof(int))};
    for (int64_t i = 0; i < length; i++)
        array.items[i] = (int)i;
    return array;
}

void *workload_setup(int64_t size) {
    Arrays *arrays = malloc(sizeof *arrays);
    arrays->source = counting(size);
    arrays->target = counting(size);
    arrays->filler = 42;
    return arrays;
}

void workload_teardown(void *state) {
    Arrays *arrays = state;
    free(arrays->source.items);
    free(arrays->target.items);
    free(arrays);
}
