/* Priority-based colouring. A phi and its sources are first joined into a *web* where their
 * lifetimes allow. Webs then choose a *home*, those with the most uses for their length first. */
#include "jit/cc/allocate.h"

#include "jit/cc/lifetimes.h"
#include "jit/cc/match.h"
#include "jit/frames/slots.h"

#include <stdlib.h>

enum { SAVE_AND_RESTORE = 2 }; /* accesses to memory */

typedef struct Web {
    struct Web *joined; /* the web that has taken this one in, or NULL */
    Lifetime lifetime;
    LIST(struct Web *) partners; /* sharing a home with one of these saves a move */
    double uses, length, calls;  /* each weighted by how often it is likely to run */
    Word parameter_slot;         /* or NO_INDEX */
    Word home;
} Web;

/* A slot. The first REGISTER_COUNT homes are kept in registers. */
typedef struct Home {
    Points taken; /* NULL while it is unused */
    Word slot;
} Home;

typedef struct Allocator {
    const Ir *ir;
    const Body *body;
    const Flow *flow;
    Web *webs; /* by node */
    LIST(Home) homes;
    Word slot_count;
} Allocator;

typedef struct Ranked {
    double rank;
    Web *web, *other;
} Ranked;

typedef LIST(Ranked) Ranking;

static int highest_first(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank > b->rank ? -1 : 1;
    return a->web != b->web ? (a->web > b->web) - (a->web < b->web)
                            : (a->other > b->other) - (a->other < b->other);
}

static void sort(const Ranking *ranking) {
    if (ranking->count)
        qsort(ranking->items, ranking->count, sizeof(Ranked), highest_first);
}

static Web *whole(Web *web) {
    while (web->joined)
        web = web->joined;
    return web;
}

static bool makes_call(LLVMValueRef value) {
    if (!LLVMIsACallInst(value) || ir_is_hint(value))
        return false;
    LLVMValueRef callee = ir_callee(value);
    return !callee || LLVMIsDeclaration(callee) || !match_is_leaf(callee);
}

static void weigh_webs(const Allocator *allocator) {
    const Body *body = allocator->body;
    /* Sums over the nodes before each. */
    double *lengths = ARENA_NEW(body->arena, double, body->nodes.count + 1);
    double *calls = ARENA_NEW(body->arena, double, body->nodes.count + 1);
    for (Word index = 0; index < body->nodes.count; index++) {
        const Node *node = &body->nodes.items[index];
        double weight = flow_weight(allocator->flow, node->block);
        lengths[index + 1] = lengths[index] + weight;
        calls[index + 1] = calls[index] + (makes_call(node->value) ? weight : 0);
        Web *web = &allocator->webs[index];
        web->uses += LLVMIsAPHINode(node->value) ? 0 : weight;
        LIST_EACH (read, node->reads)
            allocator->webs[*read].uses += weight;
        if (node->reads.count && web->lifetime.count && !LLVMIsACallInst(node->value)) {
            Web *operand = &allocator->webs[node->reads.items[0]];
            LIST_PUSH(body->arena, web->partners, operand);
            LIST_PUSH(body->arena, operand->partners, web);
        }
    }
    for (Word index = 0; index < body->nodes.count; index++) {
        Web *web = &allocator->webs[index];
        LIST_EACH (span, web->lifetime) {
            web->length += lengths[span->to] - lengths[span->from];
            web->calls += calls[span->to] - calls[span->from + (span->from == index)];
        }
    }
}

static bool try_to_join(Arena *arena, Points spare, Web *web, Web *other) {
    points_toggle(spare, &web->lifetime);
    bool meet = points_meet(spare, &other->lifetime);
    points_toggle(spare, &web->lifetime);
    if (meet)
        return false;
    LIST_EACH (span, other->lifetime)
        LIST_PUSH(arena, web->lifetime, *span);
    LIST_EACH (partner, other->partners)
        LIST_PUSH(arena, web->partners, *partner);
    web->uses += other->uses;
    web->length += other->length;
    web->calls += other->calls;
    if (other->parameter_slot != NO_INDEX)
        web->parameter_slot = other->parameter_slot;
    other->joined = web;
    return true;
}

static Ranking find_phi_moves(const Allocator *allocator) {
    const Body *body = allocator->body;
    Ranking moves = {0};
    for (Word index = body->start; index < body->nodes.count; index++) {
        LLVMValueRef phi = LLVMIsAPHINode(body->nodes.items[index].value);
        for (unsigned i = 0; phi && match_is_scalar(phi) && i < LLVMCountIncoming(phi); i++) {
            Word source = body_index(body, LLVMGetIncomingValue(phi, i));
            const Block *from = cfg_block(&body->cfg, LLVMGetIncomingBlock(phi, i));
            if (source != NO_INDEX && from)
                LIST_PUSH(body->arena, moves,
                          (Ranked){flow_weight(allocator->flow, from), &allocator->webs[index],
                                   &allocator->webs[source]});
        }
    }
    sort(&moves);
    return moves;
}

static void join_phis(const Allocator *allocator) {
    Ranking moves = find_phi_moves(allocator);
    Points spare = points_new(allocator->body);
    LIST_EACH (move, moves) {
        Web *phi = whole(move->web), *source = whole(move->other);
        if (phi != source && !try_to_join(allocator->body->arena, spare, phi, source)) {
            phi->uses += move->rank;
            source->uses += move->rank;
        }
    }
}

static bool is_free(const Allocator *allocator, Word home, const Web *web) {
    Points taken = allocator->homes.items[home].taken;
    return !taken || !points_meet(taken, &web->lifetime);
}

/* A register that calls keep is saved once by the function; any other, around each call. */
static double cost_of(const Allocator *allocator, Word home, const Web *web) {
    if (home >= REGISTER_COUNT)
        return web->uses;
    if (home < FIRST_KEPT_REGISTER)
        return SAVE_AND_RESTORE * web->calls;
    return allocator->homes.items[home].taken ? 0 : SAVE_AND_RESTORE;
}

static Word choose_home(Allocator *allocator, const Web *web) {
    Word best = REGISTER_COUNT;
    double least = web->uses;
    LIST_EACH (partner, web->partners) {
        Word home = whole(*partner)->home;
        if (home < REGISTER_COUNT && cost_of(allocator, home, web) < least &&
            is_free(allocator, home, web))
            least = cost_of(allocator, best = home, web);
    }
    for (Word home = 0; home < REGISTER_COUNT; home++)
        if (cost_of(allocator, home, web) < least && is_free(allocator, home, web))
            least = cost_of(allocator, best = home, web);
    while (best < allocator->homes.count && !is_free(allocator, best, web))
        best++;
    if (best == allocator->homes.count)
        LIST_PUSH(allocator->body->arena, allocator->homes, (Home){.slot = NO_INDEX});
    return best;
}

static void give_homes(Allocator *allocator) {
    const Body *body = allocator->body;
    Ranking webs = {0};
    for (Word index = 0; index < body->nodes.count; index++) {
        Web *web = &allocator->webs[index];
        if (web->lifetime.count && !web->joined && match_is_scalar(body->nodes.items[index].value))
            LIST_PUSH(body->arena, webs,
                      (Ranked){web->length > 0 ? web->uses / web->length : 0, web, NULL});
    }
    sort(&webs);
    for (Word home = 0; home < REGISTER_COUNT; home++)
        LIST_PUSH(body->arena, allocator->homes, (Home){.slot = NO_INDEX});
    LIST_EACH (ranked, webs) {
        Web *web = ranked->web;
        web->home = choose_home(allocator, web);
        Home *home = &allocator->homes.items[web->home];
        if (!home->taken)
            home->taken = points_new(body);
        points_toggle(home->taken, &web->lifetime);
        if (web->parameter_slot != NO_INDEX)
            home->slot = web->parameter_slot;
    }
}

static Word take_slots(Allocator *allocator, Word index) {
    LLVMTypeRef type = LLVMTypeOf(allocator->body->nodes.items[index].value);
    Word first = allocator->slot_count;
    allocator->slot_count += slots_needed(allocator->ir, type);
    return first;
}

/* What is not a scalar has no home, but slots of its own. */
static Word slot_of(Allocator *allocator, Word index) {
    const Web *web = whole(&allocator->webs[index]);
    if (web->home == NO_INDEX)
        return web->parameter_slot != NO_INDEX ? web->parameter_slot : take_slots(allocator, index);
    Home *home = &allocator->homes.items[web->home];
    if (home->slot == NO_INDEX)
        home->slot = take_slots(allocator, index);
    return home->slot;
}

static Word *find_live_registers(const Allocator *allocator) {
    const Body *body = allocator->body;
    Word *live = ARENA_NEW(body->arena, Word, body->nodes.count);
    for (Word index = 0; index < body->nodes.count; index++) {
        Lifetime point = {&(Span){index, index + 1}, 1, 1};
        for (Word home = 0; home < REGISTER_COUNT; home++) {
            Points taken = allocator->homes.items[home].taken;
            if (taken && home != whole(&allocator->webs[index])->home && points_meet(taken, &point))
                live[index] |= 1U << home;
        }
    }
    return live;
}

Allocation allocate_slots(const Ir *ir, Body *body, const Flow *flow, Place *places) {
    Allocator allocator = {ir, body, flow, .webs = ARENA_NEW(body->arena, Web, body->nodes.count)};
    const Lifetime *lifetimes = lifetimes_find(body, places);
    for (Word index = 0; index < body->nodes.count; index++)
        allocator.webs[index] =
            (Web){.lifetime = lifetimes[index],
                  .parameter_slot =
                      index < body->parameter_count ? take_slots(&allocator, index) : NO_INDEX,
                  .home = NO_INDEX};
    weigh_webs(&allocator);
    join_phis(&allocator);
    give_homes(&allocator);
    for (Word index = 0; index < body->nodes.count; index++)
        if (places[index].slot != NO_INDEX)
            places[index].slot = slot_of(&allocator, index);

    Allocation allocation = {allocator.slot_count,
                             .live_registers = find_live_registers(&allocator)};
    for (Word home = 0; home < REGISTER_COUNT; home++)
        allocation.registers[home] = allocator.homes.items[home].slot;
    return allocation;
}
