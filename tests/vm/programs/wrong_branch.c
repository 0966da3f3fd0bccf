/* Branches and switch cases that were never taken are taken, after side effects that must not
 * repeat. */
#include "../hot.h"

static int effects;

static uint64_t digest(const int *weights, int mode, int round) {
    uint64_t hash = effects++;
    for (int i = 0; i < 6; i++) {
        effects++;
        if (weights)
            hash += weights[i];
        if (round + i == ROUNDS - 50)
            hash = ~hash;
        switch (mode) {
        case 0:
            hash = mix(hash, i);
            break;
        case 1:
            hash *= 3;
            break;
        default:
            return hash + i;
        }
    }
    return hash;
}

static uint64_t branches(int round) {
    static const int weights[] = {1, 2, 3, 5, 8, 13};
    return digest(early_then_late(round, 0, 1) ? weights : NULL,
                  early_then_late(round - 300, 0, round % 3), round);
}

int main(void) {
    RUN_HOT(branches);
    return 0;
}
