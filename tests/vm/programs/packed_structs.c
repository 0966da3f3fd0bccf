/* Unaligned fields, flexible array members and copies of odd sizes. */
#include "../hot.h"

typedef struct __attribute__((packed)) {
    uint8_t tag;
    uint64_t id;
    int16_t delta;
    double weight;
} Record;

typedef struct {
    int count;
    Record records[];
} Table;

static uint64_t records(int round) {
    Table *table = calloc(1, sizeof(Table) + 3 * sizeof(Record));
    if (!table)
        abort();
    table->records[1] = (Record){round, noise(round, 0), (int16_t)-round, round / 8.0};
    table->records[2] = table->records[1];
    table->records[2].delta *= 3;
    Record last = table->records[round % 3];
    free(table);
    return mix_double(mix(mix(last.tag, last.id), last.delta), last.weight);
}

int main(void) {
    RUN_HOT(records);
    return 0;
}
