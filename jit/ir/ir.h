/* Questions about LLVM IR and edits of it that LLVM's C API lacks. Differences between LLVM
 * versions stay in ir.c. */
#pragma once

#include "jit/ir/arena.h"

#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <stdbool.h>

typedef LIST(LLVMValueRef) ValueList;

/* A module being worked on, and what nearly every edit needs. */
typedef struct Ir {
    Arena *arena;
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMTargetDataRef layout;
    LLVMBuilderRef builder;
    LLVMTypeRef void_type, i1, i8, i32, i64, pointer;
} Ir;

/* Takes `module`; ir_close frees it. */
Ir ir_open(Arena *arena, LLVMModuleRef module);
void ir_close(Ir *ir);

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared

#define EACH_FUNCTION(function, module)                                                            \
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function;                           \
         function = LLVMGetNextFunction(function))
#define EACH_BLOCK(block, function)                                                                \
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;                        \
         block = LLVMGetNextBasicBlock(block))
#define EACH_INSTRUCTION(instruction, block)                                                       \
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;                   \
         instruction = LLVMGetNextInstruction(instruction))
#define EACH_PHI(phi, block)                                                                       \
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block); LLVMIsAPHINode(phi);                   \
         phi = LLVMGetNextInstruction(phi))
#define EACH_USE(use, value)                                                                       \
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))

// NOLINTEND(bugprone-macro-parentheses)

/* Copies, to walk while the original changes. */
ValueList ir_instructions(Arena *arena, LLVMValueRef function);
ValueList ir_users(Arena *arena, LLVMValueRef value);

/* Values */

const char *ir_name(LLVMValueRef value);
/* 0 for anything but an instruction. */
LLVMOpcode ir_opcode(LLVMValueRef value);
LLVMValueRef ir_function_of(LLVMValueRef instruction);
LLVMValueRef ir_first_after_phis(LLVMBasicBlockRef block);
unsigned ir_operand_count(LLVMValueRef value);
/* 0 for anything but an integer. */
unsigned ir_integer_bits(LLVMValueRef value);
bool ir_has_kind(LLVMValueRef value, LLVMTypeKind kind);
LLVMValueRef ir_integer(LLVMTypeRef type, int64_t value);
LLVMValueRef ir_i32(const Ir *ir, uint32_t value);
LLVMValueRef ir_i64(const Ir *ir, int64_t value);
/* Whether the result depends on the operands alone. Division is such, though it may trap. */
bool ir_is_arithmetic(LLVMValueRef value);
bool ir_is_division(LLVMValueRef value);
/* A load or store that is neither volatile nor atomic. */
bool ir_is_plain_access(LLVMValueRef value);
/* For a load or a store; the address also for a block write. */
LLVMValueRef ir_accessed_address(LLVMValueRef access);
LLVMValueRef ir_accessed_value(LLVMValueRef access);
uint64_t ir_accessed_bytes(const Ir *ir, LLVMValueRef access);
bool ir_is_conditional_branch(LLVMValueRef value);
/* Among how many ways a branch, switch or select chooses; 0 for anything else. */
unsigned ir_outcome_count(LLVMValueRef instruction);
LLVMValueRef ir_switch_case_value(LLVMValueRef instruction, unsigned successor);
LLVMValueRef ir_incoming_value(LLVMValueRef phi, LLVMBasicBlockRef predecessor);
/* An alloca whose size is fixed and that runs once a call. */
bool ir_is_local(LLVMValueRef value);
uint64_t ir_local_bytes(const Ir *ir, LLVMValueRef local);
/* The stack that a function takes for locals and for structs that it passes. Inlining may make the
 * size of an array a constant, and so a part of the frame: that counts as UINT32_MAX. */
uint64_t ir_frame_bytes(const Ir *ir, LLVMValueRef function);
/* Any other alloca, or the saving or restoring of the stack around one. */
bool ir_moves_stack(LLVMValueRef value);

/* Calls */

/* The function that `value` calls directly and with its right type, or NULL. */
LLVMValueRef ir_callee(LLVMValueRef value);
bool ir_calls(LLVMValueRef value, const char *name);
/* Whether `value` calls an intrinsic whose name starts with `prefix`. */
bool ir_calls_intrinsic(LLVMValueRef value, const char *prefix);
bool ir_is_indirect_call(LLVMValueRef value);
/* On such a call, aotjit-cc lists the indexes of the functions that it is likely to reach. */
#define CANDIDATES_METADATA "aotjit.candidates"
bool ir_is_only_called(LLVMValueRef function);
/* memcpy, memmove or memset, whose first argument is written and whose third is the length. */
bool ir_is_block_write(LLVMValueRef value);
bool ir_takes_pointer(LLVMValueRef call);
/* A note to the optimiser, which does nothing when run. */
bool ir_is_hint(LLVMValueRef value);
void ir_set_callee(LLVMValueRef call, LLVMValueRef callee);
/* The address of data that the runtime has. */
LLVMValueRef ir_external(const Ir *ir, const char *name);
/* The function `name`, declared if need be, and a call of it. */
LLVMValueRef ir_declare(const Ir *ir, const char *name, LLVMTypeRef type);
LLVMValueRef ir_build_call(const Ir *ir, const char *name, LLVMTypeRef result,
                           LLVMValueRef *arguments, unsigned count);

/* Attributes. `holder` is a function or a call. */

typedef LIST(LLVMAttributeRef) AttributeList;
#define WHOLE_FUNCTION ((LLVMAttributeIndex)LLVMAttributeFunctionIndex)

/* A value of the `memory` attribute, which has a read bit and a write bit for each kind of memory.
 */
enum { MEMORY_ONLY_INACCESSIBLE = 0xc };

AttributeList ir_attributes(Arena *arena, LLVMValueRef holder, LLVMAttributeIndex index);
LLVMAttributeRef ir_attribute(LLVMValueRef holder, LLVMAttributeIndex index, const char *name);
void ir_add_attribute(const Ir *ir, LLVMValueRef holder, const char *name, uint64_t value);
/* Says that a function touches no memory, and may be called where the program would not. */
void ir_promise_pure(const Ir *ir, LLVMValueRef function);
void ir_remove_attribute(LLVMValueRef holder, const char *name);
/* `int p[static 4]` speaks of the moment of the call, but LLVM takes it to last. */
void ir_drop_lapsing_promises(LLVMValueRef function);
/* "" if the function has none of that name. */
const char *ir_text_attribute(LLVMValueRef function, const char *name);
/* Removes it if `text` is "". */
void ir_set_text_attribute(const Ir *ir, LLVMValueRef function, const char *name, const char *text);
void ir_copy_attributes_at(const Ir *ir, LLVMValueRef from, LLVMValueRef to,
                           LLVMAttributeIndex index);
/* The calling convention, and the attributes of the result and the parameters. */
void ir_copy_abi(const Ir *ir, LLVMValueRef from, LLVMValueRef to);
bool ir_passes_by_value(LLVMValueRef holder);
uint64_t ir_by_value_bytes(const Ir *ir, LLVMValueRef holder);
/* Whether a function may write to memory, but reads none. */
bool ir_only_writes(LLVMValueRef function);
/* Whether a call may write to memory that the program can read. */
bool ir_call_may_write(LLVMValueRef call);
/* Whether `value` calls one of libm's functions that touch no memory but errno. aotjit-cc marks
 * those functions with this text attribute. */
#define ONLY_ERRNO "aotjit-only-errno"
bool ir_sets_only_errno(LLVMValueRef value);

/* Addresses */

typedef struct ScaledIndex {
    LLVMValueRef index;
    int64_t scale;
} ScaledIndex;

/* base + offset + each index times its scale. */
typedef struct Address {
    LLVMValueRef base;
    int64_t offset;
    LIST(ScaledIndex) indexes;
} Address;

bool ir_is_gep(LLVMValueRef value);
/* Rewrites `address`, whose base is a GEP, in terms of that GEP's own base. */
void ir_expand_address(const Ir *ir, Address *address);
/* Expands through every GEP. */
Address ir_address(const Ir *ir, LLVMValueRef pointer);
LLVMValueRef ir_build_offset(const Ir *ir, LLVMValueRef pointer, LLVMValueRef bytes);

/* Edits */

void ir_build_before(const Ir *ir, LLVMValueRef instruction);
/* Puts a copy, or an instruction that was removed, at the builder. It keeps its source line. */
void ir_insert(const Ir *ir, LLVMValueRef instruction);
LLVMBasicBlockRef ir_append_block(const Ir *ir, LLVMValueRef function);
/* Stack memory for the whole of `function`. Moves the builder. */
LLVMValueRef ir_add_local(const Ir *ir, LLVMValueRef function, uint64_t bytes);
/* Moves what precedes `instruction` into a new block, which takes over the old one's predecessors.
 * Leaves the builder at its end, for the caller to add a terminator. */
LLVMBasicBlockRef ir_split_before(const Ir *ir, LLVMValueRef instruction);
/* Makes the code that is built next run before `instruction` if `condition`, which is seldom. */
void ir_build_rare_path(const Ir *ir, LLVMValueRef condition, LLVMValueRef instruction);
void ir_set_weights(const Ir *ir, LLVMValueRef instruction, const uint32_t *weights,
                    unsigned count);
/* 0 if the branch has no weights. */
uint64_t ir_weight(const Ir *ir, LLVMValueRef branch, unsigned successor);
/* For a conditional branch that nearly always goes to `successor`. */
void ir_set_likely(const Ir *ir, LLVMValueRef branch, unsigned successor);
/* The arithmetic of `model` on other operands, folded if they are constants. */
LLVMValueRef ir_build_like(const Ir *ir, LLVMValueRef model, LLVMValueRef *operands);
/* For truth values; folded if either is a constant. */
LLVMValueRef ir_build_and(const Ir *ir, LLVMValueRef a, LLVMValueRef b);
/* `a` if it is `better` than `b`, else `b`. */
LLVMValueRef ir_build_extreme(const Ir *ir, LLVMIntPredicate better, LLVMValueRef a,
                              LLVMValueRef b);
void ir_replace_operand(LLVMValueRef user, LLVMValueRef old_value, LLVMValueRef new_value);
/* Replaces `instruction` with `value` everywhere, and erases it. */
void ir_replace(LLVMValueRef instruction, LLVMValueRef value);
void ir_move_block(LLVMBasicBlockRef block, LLVMValueRef function);
/* A private constant that holds a copy of `bytes`. */
LLVMValueRef ir_add_constant(const Ir *ir, const void *bytes, size_t length, const char *name);
/* Adds `item` to the list that `instruction` has under that name, which may be none yet. */
void ir_append_metadata(const Ir *ir, LLVMValueRef instruction, const char *name,
                        LLVMMetadataRef item);
unsigned ir_metadata_kind(const Ir *ir, const char *name);
LLVMMetadataRef ir_metadata_text(const Ir *ir, const char *text);

/* Whole modules. Errors are in the arena; NULL means success. */

/* Position-independent code of the small model, as an executable has, for the CPU that each
 * function's attributes name. NULL if LLVM lacks it. */
LLVMTargetMachineRef ir_target_machine(const char *triple, LLVMCodeGenOptLevel level);
const char *ir_run_passes(const Ir *ir, const char *passes, LLVMTargetMachineRef machine);
/* Consumes `error`. */
const char *ir_error_text(Arena *arena, LLVMErrorRef error);
