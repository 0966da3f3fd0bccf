#include "../subject.h"

enum { LONG = 16384, SHORT = 512 };

static int cells[LONG];

SUBJECT static void changed_long(int amount) {
    for (int i = 0; i < LONG; i++)
        cells[i] += amount;
}

SUBJECT static void refused_short(int amount) {
    for (int i = 0; i < SHORT; i++)
        cells[i] += amount;
}

static uint64_t step(int round) {
    changed_long(round % 7);
    refused_short(round % 5);
    return mix(cells[round], cells[LONG - 1 - round]);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
