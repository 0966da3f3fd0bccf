/* What the programs that nests.c prints have in common. */
#pragma once

#include "../hot.h"

typedef struct Shape {
    int n, m, flag;
} Shape;

enum { ROWS = 9 };

typedef struct State {
    Shape *shape;
    const Shape *rare; /* null until the change */
    int *a, *b, *c;
    int *rows[ROWS]; /* into a and b */
} State;

typedef enum Change {
    A_RISES_OVER_SHAPE,
    B_SINKS_OVER_SHAPE,
    B_RISES_OVER_C,
    C_SINKS_OVER_B,
    BOUNDS_CHANGE,
    BRANCHES_TURN,
    SIZES_ALTERNATE,
} Change;

/* No nest reaches further than REACH from the start of an array, but through its cursor. */
enum { REACH = 80, POOL = 4096, WARM_CALLS = 60 };

static int unsteady;

static inline int width(const State *s) {
    return s->shape->n;
}

static inline void apply(Change change, State *s, int call) {
    s->a += change == A_RISES_OVER_SHAPE;
    s->b += (change == B_RISES_OVER_C) - (change == B_SINKS_OVER_SHAPE);
    s->c -= change == C_SINKS_OVER_B;
    if (change == BOUNDS_CHANGE)
        *s->shape = (Shape){call / 16 % 8, call / 40 % 8, 1};
    if (change == BRANCHES_TURN) {
        s->shape->flag = call % 2;
        s->rare = call > REACH ? s->shape : NULL;
    }
}

/* Not inlined, so that each nest is compiled by itself. */
__attribute__((noinline)) static void exercise(unsigned (*nest)(State *, int, int *), int n, int m,
                                               Change change) {
    int *pool = calloc(POOL, sizeof *pool), *middle = pool + POOL / 2;
    State s = {(Shape *)middle, NULL, middle - REACH, middle + REACH, middle + 2 * REACH, {0}};
    uint64_t hash = 0;
    for (int call = 0; call < WARM_CALLS + REACH + 20; call++) {
        for (int i = -2 * REACH; i < 4 * REACH; i++)
            middle[i] = (int)(noise(call, i) & 7);
        unsteady = change == SIZES_ALTERNATE ? 2 + call % 3 : m;
        *s.shape = (Shape){change == SIZES_ALTERNATE ? unsteady : n, m, 1};
        if (call >= WARM_CALLS)
            apply(change, &s, call);
        for (int row = 0; row < ROWS; row++)
            s.rows[row] = row % 2 ? s.a + 3 * row : s.b + 30 + row;
        hash = mix(hash, nest(&s, s.shape->n, s.c));
        for (int i = -2 * REACH; i < 4 * REACH; i++)
            hash = hash * 3 + (uint64_t)middle[i];
    }
    printf("%016" PRIx64 "\n", hash);
    free(pool);
}
