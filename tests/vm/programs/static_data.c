/* Static locals, literals and initialisers that hold addresses: one copy, shared by all tiers. */
#include "../hot.h"

typedef struct Link {
    const struct Link *next;
    const char *name;
    int *cell;
} Link;

static int grid[3][4] = {[1] = {1, 2, 3, 4}, [2][3] = 9};
static const Link ring[] = {{&ring[1], "first", &grid[1][2]},
                            {&ring[0], &"the second"[4], grid[2] + 3}};

static int next_ticket(void) {
    static int ticket = 100;
    return ticket++;
}

static const int *constant_table(void) {
    static const int table[] = {2, 3, 5, 7};
    return table;
}

static uint64_t globals(int round) {
    static const Link *link = ring;
    static const int *volatile first_seen;
    if (round == 0)
        first_seen = constant_table();
    link = link->next;
    *link->cell += next_ticket();
    uint64_t hash = mix(link->name[round % 5], grid[1][2] - grid[2][3]);
    return mix(mix(hash, first_seen == constant_table()),
               link - ring + constant_table()[round % 4]);
}

int main(void) {
    RUN_HOT(globals);
    return 0;
}
