/* One kernel for each use and source of a run-time value. The values change if given an argument.
 */
#include "../../hot.h"

typedef struct {
    const int *items;
    int length;
} Span;

static int items[1024];
static int global_length;

static int field_bound(const Span *span) {
    int sum = 0;
    for (int i = 0; i < span->length; i++)
        sum += span->items[i];
    return sum;
}

static int global_bound(void) {
    int sum = 0;
    for (int i = 0; i < global_length; i++)
        sum += items[i];
    return sum;
}

static int argument_stride(long stride) {
    int sum = 0;
    for (long i = 0; i < 40; i++)
        sum += items[i * stride];
    return sum;
}

static int argument_divisor(int divisor) {
    int sum = 0;
    for (int i = 0; i < 40; i++)
        sum += items[i] % divisor;
    return sum;
}

int main(int argc, char **argv) {
    (void)argv;
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int change = early_then_late(round, 0, argc > 1);
        items[round % COUNT(items)] = round;
        global_length = 6 + change;
        hash = mix(mix(hash, field_bound(&(Span){items, 5 + change})), global_bound());
        hash = mix(mix(hash, argument_stride(3 + change)), argument_divisor(13 + change));
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
