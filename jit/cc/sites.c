/* Chooses the values to profile: those from which a loop bound, a stride, a divisor, a shift or
 * the length of a block is computed. Knowing any other value gains too little. */
#include "jit/cc/prepare/aliases.h"
#include "jit/cc/prepare/variables.h"
#include "jit/cc/prepare/walk.h"
#include "jit/cc/program.h"

enum { INDEX_DEPTH = 6, MOST_CANDIDATES = 256 };

/* A value that matters, and the loop for the whole of which it must hold, if any. */
typedef struct Lead {
    LLVMValueRef value;
    const Cfg *cfg;
    const Loop *loop;
} Lead;

typedef struct Search {
    Program *program;
    Arena *arena;
    LIST(Lead) leads;
    IndexMap followed;
} Search;

static void add_lead(Search *search, Lead lead, LLVMValueRef value) {
    unsigned bits = ir_integer_bits(value);
    if (LLVMIsAConstant(value) || bits < 8 || bits > 64)
        return;
    lead.value = value;
    LIST_PUSH(search->arena, search->leads, lead);
}

static void profile(Search *search, LLVMValueRef value) {
    map_put(search->program->ir.arena, &search->program->profiled, value, 0);
}

static void follow_into_callers(Search *search, LLVMValueRef parameter) {
    LLVMValueRef function = LLVMGetParamParent(parameter);
    unsigned position = walk_position_of(parameter);
    EACH_USE (use, function)
        if (ir_callee(LLVMGetUser(use)) == function)
            add_lead(search, (Lead){0}, LLVMGetOperand(LLVMGetUser(use), position));
}

static void follow_into_callee(Search *search, LLVMValueRef callee) {
    if (map_get(&search->followed, callee) != NO_INDEX)
        return;
    map_put(search->arena, &search->followed, callee, 0);
    EACH_BLOCK (block, callee) {
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
        if (LLVMIsAReturnInst(terminator))
            add_lead(search, (Lead){0}, LLVMGetOperand(terminator, 0));
    }
}

static bool changes_with_loop(Lead lead) {
    return lead.loop && !loop_looks_invariant(lead.cfg, lead.loop, lead.value);
}

/* Whether it is made from what is not profiled: a floating-point number, or a condition alone. */
static bool has_other_origin(LLVMValueRef value) {
    return LLVMIsAFPToSIInst(value) || LLVMIsAFPToUIInst(value) ||
           (LLVMIsASelectInst(value) && LLVMIsAConstant(LLVMGetOperand(value, 1)) &&
            LLVMIsAConstant(LLVMGetOperand(value, 2)));
}

static void follow(Search *search, Lead lead) {
    LLVMValueRef value = lead.value;
    bool is_data =
        LLVMIsALoadInst(value) && (!ir_is_plain_access(value) || changes_with_loop(lead));
    if (is_data || map_get(&search->followed, value) != NO_INDEX)
        return;
    map_put(search->arena, &search->followed, value, 0);

    if (LLVMIsAArgument(value)) {
        profile(search, value);
        follow_into_callers(search, value);
    } else if (LLVMIsALoadInst(value) || ir_calls(value, "strlen") ||
               (has_other_origin(value) && !changes_with_loop(lead))) {
        profile(search, value);
    } else if (program_function(search->program, ir_callee(value)) != NO_INDEX) {
        follow_into_callee(search, ir_callee(value));
    } else if (ir_is_arithmetic(value) || LLVMIsAPHINode(value) || LLVMIsAIntrinsicInst(value)) {
        /* end - start may hold still although both ends move. */
        if (ir_opcode(value) == LLVMSub && !LLVMIsAConstant(LLVMGetOperand(value, 0)) &&
            !LLVMIsAConstant(LLVMGetOperand(value, 1)) && !changes_with_loop(lead))
            profile(search, value);
        for (unsigned i = 0; i < ir_operand_count(value); i++)
            add_lead(search, lead, LLVMGetOperand(value, i));
    }
}

/* In i * n + j the factors are strides, but j is not. */
static void find_strides(Search *search, Lead at, LLVMValueRef index, unsigned depth) {
    if (!depth || !ir_is_arithmetic(index))
        return;
    bool is_product = ir_opcode(index) == LLVMMul && !LLVMIsAConstant(LLVMGetOperand(index, 0)) &&
                      !LLVMIsAConstant(LLVMGetOperand(index, 1));
    for (unsigned i = 0; i < ir_operand_count(index); i++) {
        if (is_product)
            add_lead(search, at, LLVMGetOperand(index, i));
        else
            find_strides(search, at, LLVMGetOperand(index, i), depth - 1);
    }
}

static void find_bounds(Search *search, Lead at, LLVMValueRef test, unsigned depth) {
    if (!depth || !ir_is_arithmetic(test))
        return;
    for (unsigned i = 0; i < ir_operand_count(test); i++) {
        LLVMValueRef operand = LLVMGetOperand(test, i);
        if (LLVMIsAICmpInst(test))
            add_lead(search, at, operand);
        else
            find_bounds(search, at, operand, depth - 1);
    }
}

static bool may_abort(const Block *block) {
    LIST_EACH (next, block->successors)
        if (LLVMIsAUnreachableInst(LLVMGetBasicBlockTerminator((*next)->ref)))
            return true;
    return false;
}

/* What an accessor compares its index with is most likely the bound of its caller's loop. */
static void find_checked_lengths(Search *search, Lead at, LLVMValueRef test) {
    for (unsigned i = 0; LLVMIsAICmpInst(test) && i < 2; i++)
        if (LLVMIsALoadInst(LLVMGetOperand(test, i)))
            add_lead(search, at, LLVMGetOperand(test, i));
}

static bool is_shift(LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    return opcode == LLVMShl || opcode == LLVMLShr || opcode == LLVMAShr;
}

static void find_leads(Search *search, const Cfg *cfg, const Block *block, LLVMValueRef value) {
    Lead at = {.cfg = cfg, .loop = block->loop};
    if (ir_is_division(value) || is_shift(value)) {
        add_lead(search, at, LLVMGetOperand(value, 1));
    } else if (ir_is_block_write(value) || ir_calls(value, "memcmp")) {
        add_lead(search, at, LLVMGetOperand(value, 2));
    } else if (LLVMIsAGetElementPtrInst(value)) {
        /* p += stride */
        bool steps = LLVMIsAPHINode(LLVMGetOperand(value, 0)) && LLVMGetFirstUse(value) &&
                     LLVMGetUser(LLVMGetFirstUse(value)) == LLVMGetOperand(value, 0);
        for (unsigned i = 1; i < ir_operand_count(value); i++) {
            if (steps)
                add_lead(search, at, LLVMGetOperand(value, i));
            else
                find_strides(search, at, LLVMGetOperand(value, i), INDEX_DEPTH);
        }
    } else if (ir_is_conditional_branch(value) && block->loop &&
               loop_exits_at(block->loop, block)) {
        find_bounds(search, at, LLVMGetCondition(value), INDEX_DEPTH);
    } else if (ir_is_conditional_branch(value) && may_abort(block)) {
        find_checked_lengths(search, at, LLVMGetCondition(value));
    } else if (LLVMIsASwitchInst(value) && block->loop) {
        add_lead(search, at, LLVMGetOperand(value, 0));
    }
}

/* From each type of function to a GPtrArray of the indexes, as metadata, of those that have it and
 * whose address is taken. */
static GHashTable *group_candidates(const Program *program) {
    GHashTable *groups = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (Word index = 0; index < program->functions.count; index++) {
        LLVMValueRef function = program->symbols.items[index];
        LLVMTypeRef type = LLVMGlobalGetValueType(function);
        if (ir_is_only_called(function))
            continue;
        if (!g_hash_table_contains(groups, type))
            g_hash_table_insert(groups, type, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(groups, type),
                        LLVMValueAsMetadata(ir_i32(&program->ir, index)));
    }
    return groups;
}

static void list_candidates(const Ir *ir, GHashTable *groups, LLVMValueRef call) {
    const GPtrArray *group = g_hash_table_lookup(groups, LLVMGetCalledFunctionType(call));
    if (!group || group->len > MOST_CANDIDATES)
        return;
    LLVMMetadataRef list =
        LLVMMDNodeInContext2(ir->context, (LLVMMetadataRef *)group->pdata, group->len);
    LLVMSetMetadata(call, ir_metadata_kind(ir, CANDIDATES_METADATA),
                    LLVMMetadataAsValue(ir->context, list));
}

void sites_find(Program *program) {
    g_autoptr(GHashTable) groups = group_candidates(program);
    Arena arena = {0};
    Search search = {.program = program, .arena = &arena};
    for (Word index = 0; index < program->functions.count; index++) {
        Cfg *cfg = ARENA_NEW(&arena, Cfg, 1);
        *cfg = cfg_analyse(&arena, program->symbols.items[index]);
        LIST_EACH (block, cfg->blocks) {
            EACH_INSTRUCTION (instruction, block->ref) {
                find_leads(&search, cfg, block, instruction);
                if (ir_is_indirect_call(instruction))
                    list_candidates(&program->ir, groups, instruction);
            }
        }
    }
    for (uint32_t next = 0; next < search.leads.count; next++)
        follow(&search, search.leads.items[next]);
    arena_clear(&arena);
}

static const char *describe(const Ir *ir, LLVMValueRef value) {
    Arena *arena = ir->arena;
    if (ir_is_indirect_call(value))
        return arena_printf(arena, "call through %s", describe(ir, LLVMGetCalledValue(value)));
    if (LLVMIsAArgument(value) && *ir_name(value))
        return arena_printf(arena, "argument %s", ir_name(value));
    if (LLVMIsAArgument(value)) /* such as one that an old-style definition converts */
        return arena_printf(arena, "argument %u", walk_position_of(value) + 1);
    if (ir_callee(value))
        return arena_printf(arena, "result of %s", ir_name(ir_callee(value)));
    LLVMValueRef address =
        LLVMIsALoadInst(value) ? aliases_see_through(ir_accessed_address(value)) : NULL;
    const char *name = variables_describe(ir, value);
    if (address && LLVMIsAGlobalValue(address))
        return arena_printf(arena, "global %s", ir_name(address));
    if (name)
        return name;
    if (!address)
        return ir_opcode(value) == LLVMSub ? "a difference" : "a variable";
    LLVMValueRef object = aliases_see_through(ir_address(ir, address).base);
    return (LLVMIsAGlobalValue(object) || LLVMIsAArgument(object)) && *ir_name(object)
               ? arena_printf(arena, "a value in %s", ir_name(object))
               : "a value in memory";
}

Word sites_add(Program *program, LLVMValueRef value) {
    Word name = program_add_string(program, describe(&program->ir, value));
    LIST_PUSH(program->ir.arena, program->site_names, name);
    return program->site_names.count - 1;
}
