/* The file that is edited: each build has another EDITION, and so another constant in `score`. */
#include "rules.h"

#ifndef EDITION
#define EDITION 1
#endif

int rules_edition(void) {
    return EDITION;
}

static uint64_t score(uint64_t total, uint64_t record) {
    uint64_t mixed = (total ^ record) * (0x9e3779b97f4a7c15U + 2 * EDITION);
    return mixed ^ mixed >> 29;
}

uint64_t rules_score_all(const uint64_t *records, size_t count) {
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total = score(total, records[i]);
    return total;
}
