/* Safepoint polls: on the back edges of loops, and before returning. */
#include "jit/compiler/induction.h"
#include "jit/compiler/job.h"

/* As in HotSpot: a 32-bit counter with a constant step ends soon enough to need no poll. */
static bool is_counted(const Cfg *cfg, const Loop *loop) {
    Limit limit = induction_limit(cfg, loop, NULL);
    return limit.counter.next && ir_integer_bits(limit.counter.phi) <= 32 &&
           LLVMIsAConstantInt(induction_step(limit.counter));
}

static void add_poll(const Ir *ir, LLVMValueRef before) {
    ir_build_before(ir, before);
    LLVMValueRef requested =
        LLVMBuildLoad2(ir->builder, ir->i32, ir_external(ir, "aotjit_safepoint_requested"), "");
    LLVMSetVolatile(requested, true);
    ir_build_rare_path(ir, LLVMBuildIsNotNull(ir->builder, requested, ""), before);
    /* The program's memory is as it was, so values may stay in registers across a poll. */
    LLVMValueRef stop = ir_build_call(ir, "aotjit_safepoint", ir->void_type, NULL, 0);
    ir_add_attribute(ir, stop, "memory", MEMORY_ONLY_INACCESSIBLE);
}

void polls_add(Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    ValueList places = {0};
    LIST_EACH (block, cfg.blocks) {
        bool polls = false;
        LIST_EACH (target, block->successors)
            polls |= (*target)->order <= block->order &&
                     (job->request->polls == POLLS_ALL || !cfg_dominates(*target, block) ||
                      !is_counted(&cfg, (*target)->loop));
        job->tally.polls += polls;
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
        if (polls || LLVMIsAReturnInst(terminator))
            LIST_PUSH(job->ir.arena, places, terminator);
    }
    LIST_EACH (place, places)
        add_poll(&job->ir, *place);
}
