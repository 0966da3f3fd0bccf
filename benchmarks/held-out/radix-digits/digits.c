/* One routine formats identifiers in any base. How far is it from one written for a single base? */
#include "common.h"

enum { NUMBERS = 500, MOST_DIGITS = 32 };

typedef struct {
    uint32_t base;
    int width;
    uint32_t numbers[NUMBERS];
    char text[NUMBERS * MOST_DIGITS];
} Batch;

static char *write_padded(char *out, uint32_t number, uint32_t base, int width) {
    for (int i = width - 1; i >= 0; i--) {
        out[i] = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
        number /= base;
    }
    return out + width;
}

void *workload_setup(int64_t size) {
    if (size < 2 || size > 36)
        abort();
    Batch *batch = allocate(1, sizeof *batch);
    uint64_t seed = 1;
    batch->base = (uint32_t)size;
    for (uint32_t rest = UINT32_MAX; rest > 0; rest /= batch->base)
        batch->width++;
    for (int i = 0; i < NUMBERS; i++)
        batch->numbers[i] = next_random(&seed);
    return batch;
}

uint64_t run(void *state) {
    Batch *batch = state;
    char *end = batch->text;
    for (int i = 0; i < NUMBERS; i++)
        end = write_padded(end, batch->numbers[i], batch->base, batch->width);
    return checksum(batch->text, (size_t)(end - batch->text));
}
