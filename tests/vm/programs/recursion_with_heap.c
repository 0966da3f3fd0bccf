/* Each level of a deep recursion holds heap memory that does not escape. On the stack it would not
 * fit in 8 MB. */
#include "../hot.h"

enum { WORDS = 60, DEEP = 12000 };

static uint64_t *filled(uint64_t *words, int count, uint64_t seed) {
    if (!words)
        abort();
    for (int i = 0; i < count; i++)
        words[i] = seed + i;
    return words;
}

__attribute__((noinline)) static uint64_t descend(int depth) {
    if (depth == 0)
        return 1;
    uint64_t *keys = filled(malloc(WORDS * sizeof *keys), WORDS, depth);
    uint64_t *values = filled(malloc(WORDS * sizeof *values), WORDS, 3L * depth);
    uint64_t below = descend(depth - 1);
    uint64_t hash = mix(below + keys[below % WORDS], values[below / 2 % WORDS]);
    free(keys);
    free(values);
    return hash;
}

/* The same where the recursion is through a pointer, so that no call graph shows it. */
static uint64_t (*volatile visit_next)(int depth);

static uint64_t visit(int depth) {
    if (depth == 0)
        return 1;
    uint64_t *keys = filled(calloc(WORDS, sizeof *keys), WORDS / 2, depth);
    uint64_t *values = filled(calloc(WORDS, sizeof *values), WORDS / 2, 5L * depth);
    uint64_t below = visit_next(depth - 1);
    uint64_t hash = mix(below + keys[below % WORDS], values[below / 2 % WORDS]);
    free(keys);
    free(values);
    return hash;
}

static int depth_in(int round) {
    return round == ROUNDS - 1 ? DEEP : round % 5;
}

static uint64_t directly(int round) {
    return descend(depth_in(round));
}

static uint64_t through_pointer(int round) {
    return visit(depth_in(round));
}

int main(void) {
    visit_next = visit;
    RUN_HOT(directly);
    RUN_HOT(through_pointer);
    return 0;
}
