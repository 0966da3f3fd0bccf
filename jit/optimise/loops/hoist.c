#include "jit/optimise/loops/hoist.h"

#include "jit/optimise/loops/front.h"

static uint32_t hoist_out_of(const Analysis *analysis, const Loop *loop) {
    ValueList instructions = loop_instructions(analysis->ir->arena, loop), guards = {0};
    LIST_EACH (value, instructions)
        if (is_guard(*value) && !LLVMIsAConstant(guard_value(*value)) &&
            loop_looks_invariant(&analysis->cfg, loop, guard_value(*value)))
            LIST_PUSH(analysis->ir->arena, guards, *value);
    Front *front = guards.count ? front_open(analysis, loop, GUARD_HOISTING) : NULL;
    if (!front)
        return 0;
    uint32_t moved = 0;
    LIST_EACH (guard, guards)
        moved += front_commit(front, front_move_guard(front, *guard));
    front_close(front);
    return moved;
}

uint32_t hoist_guards(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, EVERY_LOOP, hoist_out_of);
}
