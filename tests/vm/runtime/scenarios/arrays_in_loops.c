/* Long loops with a variable-length array, which is still in use where the loop is left. */
#include "../../hot.h"

__attribute__((noinline)) static uint64_t use(const uint64_t *cells, int length) {
    volatile char over_what_was_freed[4096];
    for (int i = 0; i < 4096; i += 8)
        over_what_was_freed[i] = 0;
    return cells[0] + cells[length - 1];
}

__attribute__((noinline)) static uint64_t search(int length) {
    uint64_t hash = 1;
    for (int i = 0;; i++) {
        uint64_t cells[length];
        cells[0] = cells[length - 1] = hash = mix(hash, i);
        if (i == 5000)
            return use(cells, length);
    }
}

/* Together the arrays would be far more than any stack holds. */
__attribute__((noinline)) static uint64_t nested(int length) {
    uint64_t hash = 1;
    for (int outer = 0; outer < 3000; outer++) {
        for (int i = 0;; i++) {
            uint64_t cells[length];
            cells[0] = cells[length - 1] = hash = mix(hash, i);
            if (i == (outer ? 3 : 5000)) {
                hash += cells[hash % 2 * (length - 1)];
                break;
            }
        }
    }
    return hash;
}

int main(void) {
    printf("%" PRIx64 " %" PRIx64 "\n", search(opaque(7)), nested(opaque(40000)));
    return 0;
}
