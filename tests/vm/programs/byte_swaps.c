/* Elements of a size that is known only at run time are swapped byte by byte, until they overlap.
 */
#include "../hot.h"

static void swap(unsigned char *a, unsigned char *b, int size) {
    for (int i = 0; i < size; i++) {
        unsigned char held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

static uint64_t swapped(int round, int size, int distance) {
    unsigned char bytes[64];
    for (int i = 0; i < COUNT(bytes); i++)
        bytes[i] = (unsigned char)noise(round, i);
    swap(bytes, bytes + distance, size);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(bytes); i++)
        hash = mix(hash, bytes[i]);
    return hash;
}

static uint64_t coming_closer(int round) {
    return swapped(round, opaque(8), early_then_late(round, 8, 7 - round % 8));
}

static uint64_t in_three_steps(int round) {
    return swapped(round, opaque(12), early_then_late(round, 12, 11 - round % 12));
}

static uint64_t growing(int round) {
    return swapped(round, early_then_late(round, 12, 24), opaque(20));
}

int main(void) {
    RUN_HOT(coming_closer);
    RUN_HOT(in_three_steps);
    RUN_HOT(growing);
    return 0;
}
