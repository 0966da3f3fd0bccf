/* Does speculation reach the speed of a baked-in constant where a guard is hard to hoist? Each
 * kernel and its `_baked` twin compute the same thing, so only size 4 is allowed. */
#include "common.h"

enum { BAKED = 4, ITEMS = 1024, MATRICES = 64, CELLS = BAKED * BAKED };

typedef struct {
    int size;
    int *cells;
} Matrix;

typedef struct {
    int length, stride;
} Window;

typedef struct {
    Matrix a[MATRICES], b[MATRICES], product[MATRICES];
    int length;
    Window *window;
    int *samples, *products;
    unsigned char enabled[ITEMS];
} State;

/* Each shape is written once. `size`, `length` and `stride` are evaluated wherever they appear. */

/* A store to an int cell may, for all that a compiler knows, change the int size. */
#define DEFINE_ALIASED(name, size)                                                                 \
    static void name##_multiply(const Matrix *a, const Matrix *b, Matrix *product) {               \
        for (int i = 0; i < (size); i++)                                                           \
            for (int j = 0; j < (size); j++) {                                                     \
                int sum = 0;                                                                       \
                for (int k = 0; k < (size); k++)                                                   \
                    sum += a->cells[i * (size) + k] * b->cells[k * (size) + j];                    \
                product->cells[i * (size) + j] = sum;                                              \
            }                                                                                      \
    }                                                                                              \
    uint64_t name(void *argument) {                                                                \
        State *state = argument;                                                                   \
        for (int i = 0; i < MATRICES; i++)                                                         \
            name##_multiply(&state->a[i], &state->b[i], &state->product[i]);                       \
        return checksum(state->products, sizeof(int[MATRICES][CELLS]));                            \
    }

/* The length is loaded only for an item that is enabled. */
#define DEFINE_CONDITIONAL(name, length)                                                           \
    uint64_t name(void *argument) {                                                                \
        const State *state = argument;                                                             \
        int sum = 0;                                                                               \
        for (int item = 0; item < ITEMS; item++)                                                   \
            if (state->enabled[item])                                                              \
                for (int i = 0; i < (length); i++)                                                 \
                    sum += state->samples[item + i];                                               \
        return (uint64_t)sum;                                                                      \
    }

/* Both values are loaded by a callee that is inlined into the loop. */
#define DEFINE_CALLEE(name, length, stride)                                                        \
    static int name##_sum(const Window *window, const int *samples) {                              \
        (void)window;                                                                              \
        int sum = 0;                                                                               \
        for (int i = 0; i < (length); i++)                                                         \
            sum += samples[i * (stride)];                                                          \
        return sum;                                                                                \
    }                                                                                              \
    uint64_t name(void *argument) {                                                                \
        const State *state = argument;                                                             \
        int sum = 0;                                                                               \
        for (int item = 0; item < ITEMS; item++)                                                   \
            sum += name##_sum(state->window, state->samples + item) ^ item;                        \
        return (uint64_t)sum;                                                                      \
    }

DEFINE_ALIASED(aliased, a->size)
DEFINE_ALIASED(aliased_baked, BAKED)
DEFINE_CONDITIONAL(conditional, state->length)
DEFINE_CONDITIONAL(conditional_baked, BAKED)
DEFINE_CALLEE(callee, window->length, window->stride)
DEFINE_CALLEE(callee_baked, BAKED, BAKED / 2)

void *workload_setup(int64_t size) {
    if (size != BAKED)
        abort();
    State *state = allocate(1, sizeof *state);
    uint64_t seed = 1;
    state->samples = allocate(ITEMS + CELLS, sizeof(int));
    state->products = allocate(MATRICES, sizeof(int[CELLS]));
    for (int i = 0; i < ITEMS + CELLS; i++)
        state->samples[i] = random_below(&seed, 100);
    for (int i = 0; i < ITEMS; i++)
        state->enabled[i] = random_below(&seed, 4) != 0;
    /* Through a volatile, or the test above would tell every compiler the size. */
    volatile int hidden = (int)size;
    for (int i = 0; i < MATRICES; i++) {
        state->a[i] = (Matrix){hidden, state->samples + i * CELLS};
        state->b[i] = (Matrix){hidden, state->samples + (i + 1) * CELLS};
        state->product[i] = (Matrix){hidden, state->products + i * CELLS};
    }
    state->length = hidden;
    state->window = allocate(1, sizeof(Window));
    *state->window = (Window){hidden, hidden / 2};
    return state;
}
