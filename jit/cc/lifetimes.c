#include "jit/cc/lifetimes.h"

enum { WORD_BITS = 64 };

typedef struct Walk {
    const Body *body;
    Lifetime *lifetimes;
    Word *ends; /* of the span that the walk is in, for each node; 0 for none */
    IndexList open;
} Walk;

static void need_until(Walk *walk, Word node, Word end) {
    if (walk->ends[node])
        return;
    walk->ends[node] = end;
    LIST_PUSH(walk->body->arena, walk->open, node);
}

static void begin_at(Walk *walk, Word node, Word start) {
    if (start < walk->ends[node])
        LIST_PUSH(walk->body->arena, walk->lifetimes[node], (Span){start, walk->ends[node]});
    walk->ends[node] = 0;
}

/* Backwards. Phis are all written at once on the way in, and so are parameters and locals. */
static void walk_block(Walk *walk, const Place *places, const Block *block, Word first, Word end) {
    const Body *body = walk->body;
    Word start = block->order ? body_block_start(body, block) : body->start;
    LIST_EACH (node, body->live_out[block->order])
        need_until(walk, *node, end);
    for (Word node = end; node-- > first;) {
        if (places[node].slot != NO_INDEX) {
            need_until(walk, node, node < start ? start : node + 1);
            begin_at(walk, node, node < start ? first : node);
        }
        LIST_EACH (read, body->nodes.items[node].reads)
            need_until(walk, *read, node);
    }
    LIST_EACH (node, walk->open)
        begin_at(walk, *node, first);
    walk->open.count = 0;
}

Lifetime *lifetimes_find(const Body *body, const Place *places) {
    Word count = body->nodes.count;
    Walk walk = {.body = body,
                 .lifetimes = ARENA_NEW(body->arena, Lifetime, count),
                 .ends = ARENA_NEW(body->arena, Word, count)};
    for (Word first = 0, end = 0; first < count; first = end) {
        const Block *block = body->nodes.items[first].block;
        while (end < count && body->nodes.items[end].block == block)
            end++;
        walk_block(&walk, places, block, first, end);
    }
    return walk.lifetimes;
}

Points points_new(const Body *body) {
    return ARENA_NEW(body->arena, uint64_t, body->nodes.count / WORD_BITS + 1);
}

static uint64_t bits_in_word(const Span *span, Word word) {
    uint64_t bits = UINT64_MAX;
    if (word == span->from / WORD_BITS)
        bits <<= span->from % WORD_BITS;
    if (word == span->to / WORD_BITS)
        bits &= ~(UINT64_MAX << span->to % WORD_BITS);
    return bits;
}

bool points_meet(Points points, const Lifetime *lifetime) {
    LIST_EACH (span, *lifetime)
        for (Word word = span->from / WORD_BITS; word <= span->to / WORD_BITS; word++)
            if (points[word] & bits_in_word(span, word))
                return true;
    return false;
}

void points_toggle(Points points, const Lifetime *lifetime) {
    LIST_EACH (span, *lifetime)
        for (Word word = span->from / WORD_BITS; word <= span->to / WORD_BITS; word++)
            points[word] ^= bits_in_word(span, word);
}
