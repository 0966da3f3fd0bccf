/* More than 4 GB of variables, of which a few pages are touched. */
#include "../../hot.h"

enum { LENGTH = 1 << 28 };

static long first[LENGTH], never_written[LENGTH];
long last[LENGTH], small, initialised = 3;

static uint64_t ends(int round) {
    int index = LENGTH - 1 - opaque(round % 4);
    first[index] += round;
    last[index] += first[index] + never_written[index] + initialised++;
    small += last[LENGTH - 1];
    return (uint64_t)small;
}

int main(void) {
    RUN_HOT(ends);
    return 0;
}
