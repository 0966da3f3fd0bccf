/* What the programs in passes/ share. */
#ifndef TESTS_VM_OPTIMISE_SUBJECT_H
#define TESTS_VM_OPTIMISE_SUBJECT_H

#include "../hot.h"

/* A function that is compiled by itself, so that its counts are its own. */
#define SUBJECT __attribute__((noinline))

static inline void fill(int *cells, int count, int round) {
    for (int i = 0; i < count; i++)
        cells[i] = (round + 7 * i) % 100;
}

static inline uint64_t digest(const int *cells, int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = mix(hash, (uint64_t)cells[i]);
    return hash;
}

#endif
