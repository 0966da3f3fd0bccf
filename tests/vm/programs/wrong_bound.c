/* A loop bound that was constant changes: an argument, a field and a global. */
#include "../hot.h"

typedef struct {
    int16_t length;
    const int *items;
} Span;

static const int items[] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3};
static int64_t global_length;

static int sum_argument(int length) {
    int sum = 0;
    for (int i = 0; i < length; i++)
        sum += items[i];
    return sum;
}

static int sum_field(const Span *span) {
    int sum = 0;
    for (int i = 0; i < span->length; i++)
        sum += span->items[i];
    return sum;
}

static int sum_global(void) {
    int sum = 0;
    for (int64_t i = global_length; i > 0; i--)
        sum += items[i % 10];
    return sum;
}

static uint64_t bounds(int round) {
    static Span span = {.items = items};
    span.length = (int16_t)early_then_late(round - 200, 7, -1);
    global_length = early_then_late(round - 400, 3, round % 10);
    return mix(mix(sum_argument(early_then_late(round, 4, 9)), sum_field(&span)), sum_global());
}

int main(void) {
    RUN_HOT(bounds);
    return 0;
}
