/* Where in a function each value needs its slot. Point P is the moment after node P has run, so a
 * result may take the slot of an operand that is not needed again. */
#pragma once

#include "jit/frames/body.h"

typedef struct Span {
    Word from, to; /* `to` is the first point after it */
} Span;

typedef LIST(Span) Lifetime;

/* One for each node; empty if it has no slot. The body must know its liveness. */
Lifetime *lifetimes_find(const Body *body, const Place *places);

/* A set of points, one bit each. */
typedef uint64_t *Points;

Points points_new(const Body *body);
bool points_meet(Points points, const Lifetime *lifetime);
/* Adds a lifetime that does not meet them, or takes out one that was added. */
void points_toggle(Points points, const Lifetime *lifetime);
