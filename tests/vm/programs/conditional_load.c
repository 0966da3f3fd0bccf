/* A guard must not load early through a pointer that is null or unmapped when it goes unused. */
#include "../hot.h"

#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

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

typedef struct {
    int before;
    bool enabled[8];
    int after;
} Mask;

static Mask *cut_short;

static int apply_mask(const Mask *mask) {
    int sum = 0;
    for (int i = 0; i < COUNT(mask->enabled); i++)
        if (mask->enabled[i])
            for (int j = 0; j < mask->before; j++)
                sum += (i * 100 + j) / mask->after;
    return sum;
}

/* Reading an array in a struct shows that what comes before it is there, but not what comes after.
 */
static uint64_t loads_beside_array(int round) {
    static Mask mask = {.enabled = {true, false, true}};
    mask.before = opaque(3);
    mask.after = opaque(7);
    return apply_mask(early_then_late(round, 1, round % 2) ? &mask : cut_short);
}

int main(void) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + page, page, PROT_NONE);
    cut_short = (Mask *)(pages + page - offsetof(Mask, after));
    cut_short->before = 3;
    RUN_HOT(loads_beside_array);

    unreadable = mmap(NULL, sizeof(Filter), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    RUN_HOT(loads);
    return 0;
}
