#include "jit/cc/prepare/walk.h"

void walk_instructions(const Ir *ir, void (*visit)(const Ir *ir, LLVMValueRef instruction)) {
    EACH_FUNCTION (function, ir->module) {
        EACH_BLOCK (block, function) {
            for (LLVMValueRef at = LLVMGetFirstInstruction(block), next; at; at = next) {
                next = LLVMGetNextInstruction(at);
                visit(ir, at);
            }
        }
    }
}

ValueList walk_calls_of(Arena *arena, LLVMValueRef function) {
    ValueList calls = {0};
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMGetUser(use);
        if (ir_callee(call) == function &&
            use == LLVMGetOperandUse(call, ir_operand_count(call) - 1))
            LIST_PUSH(arena, calls, call);
    }
    return calls;
}

ValueList walk_assembly(const Ir *ir) {
    ValueList calls = {0};
    EACH_FUNCTION (function, ir->module)
        EACH_BLOCK (block, function)
            EACH_INSTRUCTION (call, block)
                if ((LLVMIsACallInst(call) || LLVMIsACallBrInst(call)) &&
                    LLVMIsAInlineAsm(LLVMGetCalledValue(call)))
                    LIST_PUSH(ir->arena, calls, call);
    return calls;
}

unsigned walk_position_of(LLVMValueRef parameter) {
    unsigned position = 0;
    while (LLVMGetParam(LLVMGetParamParent(parameter), position) != parameter)
        position++;
    return position;
}
