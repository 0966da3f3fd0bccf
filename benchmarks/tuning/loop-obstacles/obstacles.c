/* Does a guessed size still pay when something else in the loop stands in the optimiser's way? */
#include "common.h"

#include <math.h>

enum { ITEMS = 256, LARGEST = 16 };

typedef uint32_t Handler(uint32_t total, uint32_t operand);

typedef struct {
    int size;
    float *a[2 * LARGEST], *b[LARGEST], *product[LARGEST];
    float *points, *lengths;
    uint8_t *bytes;
    Handler *handlers[ITEMS];
} State;

typedef struct {
    const uint8_t *next;
    uint32_t bits;
    int count;
} BitReader;

static void multiply(State *state, float *const *a) {
    for (int i = 0; i < state->size; i++)
        for (int j = 0; j < state->size; j++) {
            state->product[i][j] = 0;
            for (int k = 0; k < state->size; k++)
                state->product[i][j] += a[i][k] * state->b[k][j];
        }
}

uint64_t row_pointers(void *argument) {
    State *state = argument;
    uint64_t sum = 0;
    for (int first = 0; first < LARGEST; first++) {
        multiply(state, &state->a[first]);
        sum += checksum(&state->product[state->size - 1][first % state->size], sizeof(float));
    }
    return sum;
}

uint64_t square_roots(void *argument) {
    State *state = argument;
    for (int item = 0; item < ITEMS; item++) {
        const float *point = &state->points[item * state->size];
        float sum = 0;
        for (int i = 0; i < state->size; i++)
            sum += point[i] * point[i];
        state->lengths[item] = sqrtf(sum);
    }
    return checksum(state->lengths, sizeof(float[ITEMS]));
}

static uint32_t read_bits(BitReader *reader, int count) {
    for (; reader->count < count; reader->count += 8)
        reader->bits |= (uint32_t)*reader->next++ << reader->count;
    uint32_t value = reader->bits & ((1U << count) - 1);
    reader->bits >>= count;
    reader->count -= count;
    return value;
}

uint64_t local_struct(void *argument) {
    const State *state = argument;
    BitReader reader = {.next = state->bytes};
    uint64_t sum = 0;
    for (int item = 0; item < ITEMS; item++)
        sum += read_bits(&reader, state->size);
    return sum;
}

static uint32_t power(uint32_t base, int exponent) {
    return exponent ? base * power(base, exponent - 1) : 1;
}

uint64_t recursion(void *argument) {
    const State *state = argument;
    uint32_t sum = 0;
    for (int item = 0; item < ITEMS; item++)
        sum += power(state->bytes[item], state->size);
    return sum;
}

#define HANDLER(name, result)                                                                      \
    static uint32_t name(uint32_t total, uint32_t operand) {                                       \
        return result;                                                                             \
    }
HANDLER(add, total + operand)
HANDLER(subtract, total - operand)
HANDLER(flip, total ^ operand)
HANDLER(twice, 2 * total + operand)
HANDLER(half, total / 2 + operand)
HANDLER(negate, operand - total)

uint64_t many_targets(void *argument) {
    const State *state = argument;
    uint32_t total = 0;
    for (int item = 0; item < ITEMS; item++)
        total = state->handlers[item](total, state->bytes[item]);
    return total;
}

static float *random_floats(uint64_t *seed, int count) {
    float *numbers = allocate(count, sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = (float)random_below(seed, 100) / 8;
    return numbers;
}

void *workload_setup(int64_t size) {
    static Handler *const handlers[] = {add, subtract, flip, twice, half, negate};
    if (size < 1 || size > LARGEST)
        abort();
    State *state = allocate(1, sizeof *state);
    uint64_t seed = 1;
    state->size = (int)size;
    for (int row = 0; row < 2 * LARGEST; row++)
        state->a[row] = random_floats(&seed, LARGEST);
    for (int row = 0; row < size; row++) {
        state->b[row] = random_floats(&seed, LARGEST);
        state->product[row] = allocate(LARGEST, sizeof(float));
    }
    state->points = random_floats(&seed, ITEMS * LARGEST);
    state->lengths = allocate(ITEMS, sizeof(float));
    state->bytes = allocate(ITEMS, LARGEST / 8);
    for (int i = 0; i < ITEMS * LARGEST / 8; i++)
        state->bytes[i] = (uint8_t)next_random(&seed);
    for (int item = 0; item < ITEMS; item++)
        state->handlers[item] = handlers[random_below(&seed, sizeof handlers / sizeof *handlers)];
    return state;
}
