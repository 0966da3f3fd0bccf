/* Each allocation holds one type, but the next from the same place in the source holds another. */
#include "../hot.h"

enum { CELLS = 8, OBJECTS = 4 };

__attribute__((noinline)) static uint64_t alternate(size_t written, size_t read, long number) {
    uint64_t hash = 0;
    for (int i = 0; i < OBJECTS; i++) {
        void *scratch = malloc(CELLS * sizeof(double));
        if (i % 2) {
            long *integers = scratch;
            integers[read] = number;
            hash = 3 * hash + (uint64_t)integers[written];
        } else {
            double *reals = scratch;
            reals[written] = 2;
            hash = 3 * hash + (uint64_t)reals[read];
        }
        free(scratch);
    }
    return hash;
}

static uint64_t types_alternate(int round) {
    return alternate((size_t)opaque(round % CELLS), (size_t)opaque(round % CELLS), round);
}

int main(void) {
    RUN_HOT(types_alternate);
    return 0;
}
