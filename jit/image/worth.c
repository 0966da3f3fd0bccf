#include "jit/image/worth.h"

#include "jit/ir/bridge_passes.h"
#include "jit/optimise/core/guard.h"

#include <glib.h>

enum {
    WARM_SHARE = 64,   /* a value must help code that runs this often, against the hottest */
    RARE_SHARE = 16,   /* a branch must be reached this often, against the function's calls */
    SHORT_LOOP = 32,   /* in trips: a constant bound may have it unrolled whole */
    USES_A_SWITCH = 8, /* what it takes to make up for a switch that is hard to predict */
    MOST_FOLLOWED = 256,
};

Worth worth_open(const Analysis *analysis) {
    Arena *arena = analysis->ir->arena;
    Worth worth = {analysis, ARENA_NEW(arena, uint64_t, analysis->cfg.blocks.count), 0};
    uint64_t *count = ARENA_NEW(arena, uint64_t, LLVMCountBasicBlocks(analysis->function));
    bridge_block_counts(analysis->function, count);
    EACH_BLOCK (ref, analysis->function) {
        const Block *block = cfg_block(&analysis->cfg, ref);
        if (block)
            worth.counts[block->order] = *count;
        worth.hottest = MAX(worth.hottest, *count);
        count++;
    }
    return worth;
}

/* How often the code runs that gains if `user` has a constant operand. */
static uint64_t gain_at(const Worth *worth, LLVMValueRef user) {
    const Block *block = cfg_block_of(&worth->analysis->cfg, user);
    uint64_t gain = block ? worth->counts[block->order] : 0;
    const Loop *loop = block ? block->loop : NULL;
    if (!loop || !loop->preheader || !LLVMIsATerminatorInst(user))
        return gain;
    if (!loop_exits_at(loop, block) || gain / SHORT_LOOP <= worth->counts[loop->preheader->order])
        LIST_EACH (inner, loop->blocks)
            gain = MAX(gain, worth->counts[(*inner)->order]);
    return gain;
}

static uint64_t gain_of(const Worth *worth, LLVMValueRef value) {
    Arena *arena = worth->analysis->ir->arena;
    ValueList reached = {0};
    IndexMap seen = {0};
    uint64_t gain = 0;
    LIST_PUSH(arena, reached, value);
    for (uint32_t next = 0; next < reached.count && next < MOST_FOLLOWED; next++) {
        EACH_USE (use, reached.items[next]) {
            LLVMValueRef user = LLVMGetUser(use);
            if (is_checkpoint(user) || map_get(&seen, user) != NO_INDEX)
                continue;
            map_put(arena, &seen, user, 0);
            gain = MAX(gain, gain_at(worth, user));
            if (ir_is_arithmetic(user) || LLVMIsAPHINode(user) || LLVMIsAIntrinsicInst(user))
                LIST_PUSH(arena, reached, user);
        }
    }
    return gain;
}

static bool is_hard_to_predict(const Guess *guess) {
    for (unsigned run = 0; run < MOST_RUNS; run++) {
        unsigned values = 0;
        for (uint32_t i = 0; i < guess->value_count; i++)
            values += guess->runs[i] >> run & 1;
        if (values > SITE_VALUES)
            return true;
    }
    return false;
}

/* In front of the loops that do not change it. */
static const Block *place_of_test(const Cfg *cfg, LLVMValueRef checkpoint) {
    const Block *place = cfg_block_of(cfg, checkpoint);
    while (place->loop && place->loop->preheader &&
           loop_looks_invariant(cfg, place->loop, guard_value(checkpoint)))
        place = place->loop->preheader;
    return place;
}

bool worth_guessing(const Worth *worth, LLVMValueRef checkpoint, const Guess *guess) {
    const Cfg *cfg = &worth->analysis->cfg;
    if (!guess->value_count || LLVMIsAConstant(guard_value(checkpoint)))
        return false;
    if (guess->kind == GUESS_BRANCH)
        return worth->counts[cfg_block_of(cfg, checkpoint)->order] >= worth->counts[0] / RARE_SHARE;
    uint64_t gain = gain_of(worth, guard_value(checkpoint));
    return gain >= worth->hottest / WARM_SHARE &&
           (!is_hard_to_predict(guess) ||
            gain / USES_A_SWITCH >= worth->counts[place_of_test(cfg, checkpoint)->order]);
}
