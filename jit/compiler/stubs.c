/* A function's stub only jumps through its entry, so compiled code does that itself. */
#include "jit/compiler/job.h"

static void call_through_entry(const Ir *ir, LLVMValueRef call, Word function) {
    ir_build_before(ir, call);
    LLVMValueRef place = ir_build_offset(ir, ir_external(ir, IMAGE_PREFIX "entries"),
                                         ir_i64(ir, (int64_t)(function * sizeof(Entry))));
    LLVMValueRef entry = LLVMBuildLoad2(ir->builder, ir->pointer, place, "");
    LLVMSetOrdering(entry, LLVMAtomicOrderingAcquire);
    ir_set_callee(call, entry);
}

void stubs_skip(const Job *job) {
    const Ir *ir = &job->ir;
    ValueList instructions = ir_instructions(ir->arena, job->root);
    LIST_EACH (call, instructions) {
        LLVMValueRef callee = ir_callee(*call);
        if (!callee || !LLVMIsDeclaration(callee) || LLVMIsAIntrinsicInst(*call))
            continue;
        Word index = image_symbol_index(ir_name(callee));
        if (index < job->image->functions_length)
            call_through_entry(ir, *call, index);
        else /* or the linker would add a jump to reach the library */
            ir_add_attribute(ir, callee, "nonlazybind", 0);
    }
}
