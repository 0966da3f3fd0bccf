#include "jit/compiler/polls.h"

#include "jit/optimise/analysis/evolution.h"
#include "jit/speculate/job.h"

/* As in HotSpot: a 32-bit counter with a constant step ends soon enough to need no poll. */
static bool is_counted(const Analysis *analysis, const Loop *loop) {
    Formula counter = evolution_counter(analysis, loop);
    return counter && formula_bits(analysis->bridge, counter) <= 32 &&
           formula_kind(formula_operand(counter, 1)) == FORMULA_CONSTANT;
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

uint32_t polls_add(Pipeline *pipeline) {
    Polls wanted = job_of(pipeline)->request->polls;
    if (wanted == POLLS_NONE)
        return 0;
    Analysis analysis = analysis_open(pipeline);
    uint32_t count = 0;
    ValueList places = {0};
    LIST_EACH (block, analysis.cfg.blocks) {
        bool polls = false;
        LIST_EACH (target, block->successors)
            polls |= (*target)->order <= block->order &&
                     (wanted == POLLS_ALL || !cfg_dominates(*target, block) ||
                      !is_counted(&analysis, (*target)->loop));
        count += polls;
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
        if (polls || LLVMIsAReturnInst(terminator))
            LIST_PUSH(pipeline->ir.arena, places, terminator);
    }
    analysis_close(&analysis);
    LIST_EACH (place, places)
        add_poll(&pipeline->ir, *place);
    return count;
}
