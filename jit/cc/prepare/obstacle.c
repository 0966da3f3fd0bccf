#include "jit/cc/prepare/obstacle.h"

#include "jit/cc/prepare/names.h"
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

bool obstacle_is_setjmp(LLVMValueRef value) {
    LLVMValueRef callee = LLVMIsACallInst(value) ? ir_callee(value) : NULL;
    return callee && LLVMIsDeclaration(callee) && ir_integer_bits(value) == 32 &&
           names_include("setjmp _setjmp sigsetjmp __sigsetjmp", ir_name(callee));
}

static const char *call_obstacle(LLVMValueRef call) {
    LLVMValueRef callee = LLVMIsAFunction(LLVMGetCalledValue(call));
    if (ir_attribute(call, WHOLE_FUNCTION, "returns_twice") ||
        (callee && ir_attribute(callee, WHOLE_FUNCTION, "returns_twice")) ||
        ir_calls_intrinsic(call, "llvm.eh.sjlj.setjmp"))
        return "calls a function that returns twice";

    return LLVMGetTailCallKind(call) == LLVMTailCallKindMustTail ? "requires a tail call" : NULL;
}

static bool has_address_taken(LLVMBasicBlockRef block) {
    EACH_USE (use, LLVMBasicBlockAsValue(block))
        if (LLVMIsABlockAddress(LLVMGetUser(use)))
            return true;
    return false;
}

/* What a shell does not remove. */
static const char *find_other(LLVMValueRef function) {
    if (*ir_text_attribute(function, OBSTACLE_ATTRIBUTE))
        return ir_text_attribute(function, OBSTACLE_ATTRIBUTE);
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
            return "takes the address of a label for a place in code";
        if (LLVMIsACallBrInst(terminator))
            return "uses asm goto";
        if (LLVMIsASwitchInst(terminator) && ir_integer_bits(LLVMGetOperand(terminator, 0)) > 64)
            return "switches on more than 64 bits";
        EACH_INSTRUCTION (instruction, block)
            if (LLVMIsACallInst(instruction) && !obstacle_is_setjmp(instruction) &&
                call_obstacle(instruction))
                return call_obstacle(instruction);
    }
    return NULL;
}

static bool has_any(LLVMValueRef function, bool (*is_wanted)(LLVMValueRef instruction)) {
    EACH_BLOCK (block, function)
        EACH_INSTRUCTION (instruction, block)
            if (is_wanted(instruction))
                return true;
    return false;
}

bool obstacle_calls_setjmp(LLVMValueRef function) {
    return has_any(function, obstacle_is_setjmp);
}

const char *obstacle_find(LLVMValueRef function) {
    const char *other = find_other(function);
    if (other)
        return other;
    if (LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function)))
        return "takes variable arguments";
    return obstacle_calls_setjmp(function) ? "calls setjmp, and has stack memory of varying size"
                                           : NULL;
}

/* Such memory would go each time that the body returned to its shell. */
bool obstacle_yields_to_shell(LLVMValueRef function) {
    if (LLVMIsDeclaration(function) || LLVMGetFunctionCallConv(function) != LLVMCCallConv)
        return false;
    bool is_wanted = obstacle_calls_setjmp(function)
                         ? !has_any(function, ir_moves_stack)
                         : LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function));
    return is_wanted && !find_other(function);
}
