#include "jit/cc/flow.h"

enum { TRIPS = 8, LEAST_SHARE = 32, DEAD_END_SHARE = 1000 };
static const double MOST_RUNS = 1e12;

static bool is_dead_end(const Block *block) {
    return LLVMIsAUnreachableInst(LLVMGetBasicBlockTerminator(block->ref));
}

/* The source's own word comes first, as from __builtin_expect. */
static double likelihood(const Ir *ir, const Block *from, unsigned successor) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(from->ref);
    uint64_t stated = ir_is_conditional_branch(branch) ? ir_weight(ir, branch, successor) : 0;
    const Block *to = from->successors.items[successor];
    if (stated)
        return (double)stated;
    if (is_dead_end(to))
        return 1.0 / DEAD_END_SHARE;
    return from->loop && !loop_contains(from->loop, to) ? 1.0 / (TRIPS - 1) : 1;
}

static double runs_of(const Flow *flow, const Loop *loop) {
    return loop ? flow->runs[loop->header->order] : 1;
}

static double with_floor(const Flow *flow, double runs, const Loop *loop) {
    return runs + runs_of(flow, loop) / LEAST_SHARE;
}

Flow flow_guess(const Ir *ir, const Body *body) {
    Flow flow = {ARENA_NEW(body->arena, double, body->cfg.blocks.count)};
    flow.runs[0] = 1;
    LIST_EACH (block, body->cfg.blocks) {
        double *runs = &flow.runs[block->order], total = 0;
        if (block->loop && block->loop->header == block) {
            double entries = with_floor(&flow, *runs, block->loop->parent);
            *runs = entries < MOST_RUNS ? entries * TRIPS : entries;
        } else if (*runs > runs_of(&flow, block->loop)) { /* after a loop with many ways out */
            *runs = runs_of(&flow, block->loop);
        }
        for (unsigned i = 0; i < block->successors.count; i++)
            total += likelihood(ir, block, i);
        for (unsigned i = 0; i < block->successors.count; i++)
            if (block->successors.items[i]->order > block->order)
                flow.runs[block->successors.items[i]->order] +=
                    *runs * likelihood(ir, block, i) / total;
    }
    return flow;
}

double flow_weight(const Flow *flow, const Block *block) {
    double runs = flow->runs[block->order];
    return is_dead_end(block) ? runs : with_floor(flow, runs, block->loop);
}

Word flow_cost(const Flow *flow, const Body *body, const Loop *loop) {
    double cost = 0;
    LIST_EACH (node, body->nodes)
        if (node->block->loop == loop && !ir_is_hint(node->value))
            cost += flow->runs[node->block->order];
    return (Word)(cost / runs_of(flow, loop));
}
