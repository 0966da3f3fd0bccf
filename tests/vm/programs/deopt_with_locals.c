/* Locals whose address is taken keep their place and contents across a failed guard. */
#include "../hot.h"

static int *volatile published;
static volatile int next_length;
static int length;

static void prepare(int *cell) {
    published = cell;
    length = next_length;
}

static uint64_t live_locals(int round) {
    int counter = round, table[8] = {1, 2, 3, 4, 5, 6, 7, round};
    struct {
        int *inside;
        int value;
    } self = {&self.value, 9};
    int *cursor = table + round % 3;
    double real = round * 0.25;
    float single = (float)round / 3;
    int8_t narrow = (int8_t)round;
    next_length = early_then_late(round, 3, 5);
    prepare(&counter);
    for (int i = 0; i < length; i++) {
        *published += *cursor;
        *cursor++ = counter;
        *self.inside += i;
    }
    uint64_t hash = mix(mix(counter, table[4]), mix(self.value, published == &counter));
    published = NULL;
    return mix_double(mix(hash, cursor - table + narrow), real + single);
}

typedef struct Reader {
    int position;
    uint64_t totals[4];
} Reader;

static void consume(Reader *reader, uint64_t *total, int count) {
    for (int i = 0; i < count; i++)
        *total = mix(*total, reader->position++) + (total == &reader->totals[2]);
}

/* No address leaves the compiled code, and the guard fails part of the way through. */
static uint64_t private_local(int round) {
    static int counts[8];
    Reader reader = {round, {1, 2, 3, 4}};
    counts[5] = early_then_late(round, 0, 1);
    for (int i = 0; i < COUNT(counts); i++) {
        for (int k = 0; k < opaque(1); k++)
            consume(&reader, &reader.totals[i % 4], 3 + counts[i]);
    }
    return mix(mix(reader.totals[0], reader.totals[1]), reader.totals[2] + reader.position);
}

int main(void) {
    RUN_HOT(private_local);
    RUN_HOT(live_locals);
    return 0;
}
