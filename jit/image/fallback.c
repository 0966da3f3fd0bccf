#include "jit/image/fallback.h"

#include "jit/optimise/core/guard.h"

static const char STRESS_COUNTER[] = "aotjit.guard_checks";

static LLVMValueRef build_stress_passes(const Ir *ir, uint32_t period) {
    LLVMValueRef counter = LLVMGetNamedGlobal(ir->module, STRESS_COUNTER);
    if (!counter) {
        counter = LLVMAddGlobal(ir->module, ir->i32, STRESS_COUNTER);
        LLVMSetInitializer(counter, ir_i32(ir, 1));
        LLVMSetLinkage(counter, LLVMInternalLinkage);
    }
    LLVMValueRef count = LLVMBuildAtomicRMW(ir->builder, LLVMAtomicRMWBinOpAdd, counter,
                                            ir_i32(ir, 1), LLVMAtomicOrderingMonotonic, false);
    return LLVMBuildIsNotNull(ir->builder,
                              LLVMBuildURem(ir->builder, count, ir_i32(ir, period), ""), "");
}

void fallback_branch(const Whole *whole, LLVMValueRef guard, LLVMBasicBlockRef way_out,
                     uint32_t odds) {
    const Ir *ir = &whole->job.pipeline.ir;
    LLVMValueRef condition = guard_value(guard);
    ir_build_before(ir, guard);
    if (whole->options->stress_period)
        condition =
            ir_build_and(ir, condition, build_stress_passes(ir, whole->options->stress_period));
    ir_set_weights(ir, guard_build_branch(ir, guard, condition, way_out), (uint32_t[]){odds, 1}, 2);
    LLVMInstructionEraseFromParent(guard);
}
