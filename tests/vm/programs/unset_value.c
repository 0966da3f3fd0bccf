/* A field that has no value is passed along and never used, where its value has been guessed. */
#include "../hot.h"

typedef struct Limit {
    long is_set, count;
} Limit;

static const int cells[] = {1, 2, 3, 4, 5, 6, 7, 8};
static volatile long seen;

static long total(Limit limit) {
    long sum = cells[0];
    if (limit.is_set)
        for (long i = 1; i < limit.count; i++)
            sum += cells[i];
    return sum;
}

static void choose(Limit *limit, int is_set) {
    limit->is_set = is_set;
    if (is_set)
        limit->count = COUNT(cells);
}

__attribute__((noinline)) static void show(const Limit *limit) {
    seen = limit->is_set;
}

static long total_with(int is_set) {
    Limit limit;
    choose(&limit, is_set);
    long sum = total(limit);
    show(&limit);
    return sum;
}

__attribute__((noinline)) static long once_or_twice(int is_twice) {
    long sum = total_with(1);
    if (is_twice)
        sum += total_with(0);
    return sum;
}

static uint64_t unset(int round) {
    return once_or_twice(round % 200 == 7);
}

int main(void) {
    RUN_HOT(unset);
    return 0;
}
