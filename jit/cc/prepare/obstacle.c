#include "jit/cc/prepare/obstacle.h"

#include "jit/cc/prepare/walk.h"

#include <string.h>

static void mark_callers(const Ir *ir, LLVMValueRef function, const char *reason) {
    ValueList calls = walk_calls_of(ir->arena, function);
    LIST_EACH (call, calls) {
        ir_set_text_attribute(ir, ir_function_of(*call), OBSTACLE_ATTRIBUTE, reason);
        /* After a jump, the address would be in a caller that is not native. */
        ir_set_text_attribute(ir, ir_function_of(*call), "disable-tail-calls", "true");
    }
}

void obstacle_mark_return_addresses(const Ir *ir) {
    static const char name[] = "llvm.returnaddress";
    EACH_FUNCTION (intrinsic, ir->module) {
        if (strncmp(ir_name(intrinsic), name, strlen(name)) != 0)
            continue;
        EACH_USE (use, intrinsic)
            mark_callers(ir, ir_function_of(LLVMGetUser(use)),
                         "calls a function that reads its return address");
        mark_callers(ir, intrinsic, "reads its return address");
    }
}

static const char *call_obstacle(LLVMValueRef call) {
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(call));
    if (ir_attribute(call, WHOLE_FUNCTION, "returns_twice") ||
        (callee && ir_attribute(callee, WHOLE_FUNCTION, "returns_twice")) ||
        ir_calls_intrinsic(call, "llvm.eh.sjlj.setjmp"))
        return "calls setjmp or the like";

    return LLVMGetTailCallKind(call) == LLVMTailCallKindMustTail ? "requires a tail call" : NULL;
}

static bool has_address_taken(LLVMBasicBlockRef block) {
    EACH_USE (use, LLVMBasicBlockAsValue(block))
        if (LLVMIsABlockAddress(LLVMGetUser(use)))
            return true;
    return false;
}

const char *obstacle_find(LLVMValueRef function) {
    if (*ir_text_attribute(function, OBSTACLE_ATTRIBUTE))
        return ir_text_attribute(function, OBSTACLE_ATTRIBUTE);
    if (LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function)))
        return "takes variable arguments";
    if (ir_attribute(function, WHOLE_FUNCTION, "naked"))
        return "is naked";
    if (LLVMHasPersonalityFn(function))
        return "has clean-ups for exceptions";
    EACH_USE (use, function)
        if (LLVMIsAGlobalIFunc(LLVMGetUser(use)))
            return "runs while the program is being loaded";
    EACH_BLOCK (block, function) {
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
        if (has_address_taken(block) || LLVMIsAIndirectBrInst(terminator))
            return "uses computed goto";
        if (LLVMIsACallBrInst(terminator))
            return "uses asm goto";
        if (LLVMIsASwitchInst(terminator) && ir_integer_bits(LLVMGetOperand(terminator, 0)) > 64)
            return "switches on more than 64 bits";
        EACH_INSTRUCTION (instruction, block)
            if (LLVMIsACallInst(instruction) && call_obstacle(instruction))
                return call_obstacle(instruction);
    }
    return NULL;
}
