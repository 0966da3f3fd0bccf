/* A loop's bound is so far off that its trip count wraps round, and a `break` ends it long before.
 * Meanwhile it overwrites a value that it tests. */
#include "../hot.h"

#include <limits.h>

enum { CELLS = 64, LAST = 60 };

__attribute__((noinline)) static void note(int position) {
    opaque(position);
}

__attribute__((noinline)) static long copy(int *out, const int *in, const int *blanks, int first,
                                           int bound) {
    long count = 0;
    for (int i = first; i < bound; i += 4) {
        if (*blanks > 0)
            out[count] = 0;
        else
            out[count] = in[count] / 7;
        if (in[count] < 0) {
            note(i);
            break;
        }
        count++;
    }
    return count;
}

static uint64_t wraps(int round) {
    int in[CELLS], out[CELLS + 1] = {[5] = 3, [CELLS] = 3};
    for (int i = 0; i < CELLS; i++)
        in[i] = i == LAST ? -1 : 49;
    long count = round < FIRST_LATE_ROUND
                     ? copy(out, in, &out[CELLS], round, round + 100 + round % 50)
                     : copy(out, in, &out[5], INT_MIN, INT_MAX);
    return mix(count, out[6]);
}

int main(void) {
    RUN_HOT(wraps);
    return 0;
}
