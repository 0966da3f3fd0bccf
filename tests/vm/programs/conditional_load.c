/* A guard must not load early through a pointer that is null or unmapped when it goes unused. */
#include "../hot.h"

#include <sys/mman.h>

typedef struct {
    int taps;
    int divisor;
} Filter;

static const Filter *unreadable;

static int apply(const Filter *filter, const bool *enabled, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        if (enabled[i])
            for (int tap = 0; tap < filter->taps; tap++)
                sum += (i * 100 + tap) / filter->divisor;
    return sum;
}

static uint64_t loads(int round) {
    static Filter filter;
    filter = (Filter){opaque(3), opaque(7)};
    bool used = early_then_late(round, 1, round % 4 == 0);
    bool enabled[] = {false, used, used && round % 2, used};
    if (used)
        return apply(&filter, enabled, opaque(4));
    if (round % 4 == 1)
        return apply(NULL, NULL, opaque(0));
    return apply(round % 4 == 2 ? NULL : unreadable, enabled, opaque(4));
}

int main(void) {
    unreadable = mmap(NULL, sizeof(Filter), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    RUN_HOT(loads);
    return 0;
}
