#include "jit/compiler/stubs.h"

#include "jit/speculate/job.h"

static void call_through_entry(const Ir *ir, LLVMValueRef call, Word function) {
    ir_build_before(ir, call);
    LLVMValueRef place = ir_build_offset(ir, ir_external(ir, IMAGE_PREFIX "entries"),
                                         ir_i64(ir, (int64_t)(function * sizeof(Entry))));
    LLVMValueRef entry = LLVMBuildLoad2(ir->builder, ir->pointer, place, "");
    LLVMSetOrdering(entry, LLVMAtomicOrderingAcquire);
    ir_set_callee(call, entry);
}

uint32_t stubs_skip(Pipeline *pipeline) {
    const Ir *ir = &pipeline->ir;
    uint32_t count = 0;
    ValueList instructions = ir_instructions(ir->arena, pipeline->function);
    LIST_EACH (call, instructions) {
        LLVMValueRef callee = ir_callee(*call);
        if (!callee || !LLVMIsDeclaration(callee) || LLVMIsAIntrinsicInst(*call))
            continue;
        Word index = image_symbol_index(ir_name(callee));
        if (index < job_of(pipeline)->image->functions_length)
            call_through_entry(ir, *call, index);
        else /* or the linker would add a jump to reach the library */
            ir_add_attribute(ir, callee, "nonlazybind", 0);
        count++;
    }
    return count;
}
