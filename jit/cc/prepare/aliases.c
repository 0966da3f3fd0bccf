#include "jit/cc/prepare/aliases.h"

#include "jit/cc/prepare/obstacle.h"
#include "jit/cc/prepare/walk.h"
#include "jit/common/image.h"

#include <string.h>

static bool is_weak(LLVMValueRef global) {
    return LLVMGetLinkage(global) == LLVMWeakAnyLinkage;
}

/* Calls between the program's functions do not go by the symbol, so the linker could not divert
 * them. Once the symbol is an alias of a private body, they do. */
static void part_from_symbol(const Ir *ir, LLVMValueRef function) {
    const char *name = arena_printf(ir->arena, "%s", ir_name(function));
    const char *body_name = arena_printf(ir->arena, "%s.body", name);
    LLVMSetValueName2(function, body_name, strlen(body_name));
    LLVMValueRef symbol =
        LLVMAddAlias2(ir->module, LLVMGlobalGetValueType(function), 0, function, name);
    LLVMSetLinkage(symbol, LLVMWeakAnyLinkage);
    LLVMSetVisibility(symbol, LLVMGetVisibility(function));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    LLVMAliasSetAliasee(symbol, LLVMConstNull(ir->pointer));
    LLVMReplaceAllUsesWith(function, symbol);
    LLVMAliasSetAliasee(symbol, function);
    EACH_ALIAS (alias, ir->module)
        if (LLVMAliasGetAliasee(alias) == symbol)
            LLVMAliasSetAliasee(alias, function);
}

void aliases_resolve(const Ir *ir, bool linker_redefines) {
    EACH_FUNCTION (function, ir->module)
        if (linker_redefines && is_weak(function) && !obstacle_find(function))
            part_from_symbol(ir, function);
    EACH_ALIAS (alias, ir->module)
        if (!linker_redefines || !is_weak(alias))
            LLVMReplaceAllUsesWith(alias, LLVMAliasGetAliasee(alias));
}

typedef struct Hiding {
    const Ir *ir;
    IndexMap seen;
    ValueList addresses; /* the uncertain variables, and the constants that are made from them */
} Hiding;

static void add_address(Hiding *hiding, LLVMValueRef constant) {
    if (map_get(&hiding->seen, constant) != NO_INDEX)
        return;
    map_put(hiding->ir->arena, &hiding->seen, constant, 0);
    LIST_PUSH(hiding->ir->arena, hiding->addresses, constant);
}

/* Inline assembly may need the symbol itself, and LLVM does not look into it. */
static bool can_take_loaded_address(LLVMValueRef user) {
    bool is_call = LLVMIsACallInst(user) || LLVMIsACallBrInst(user);
    return LLVMIsAInstruction(user) && !(is_call && LLVMIsAInlineAsm(LLVMGetCalledValue(user)));
}

/* It never changes, so the load can leave any loop; but LLVM may not read what it holds. */
static LLVMValueRef add_cell(const Ir *ir, LLVMValueRef address) {
    LLVMValueRef cell = LLVMAddGlobal(ir->module, LLVMTypeOf(address), "aotjit.address");
    LLVMSetInitializer(cell, address);
    LLVMSetLinkage(cell, LLVMPrivateLinkage);
    LLVMSetGlobalConstant(cell, true);
    LLVMSetExternallyInitialized(cell, true);
    return cell;
}

static void load_for(const Ir *ir, LLVMValueRef user, LLVMValueRef cell) {
    LLVMValueRef address = LLVMGetInitializer(cell);
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(ir_function_of(user));
    ir_build_before(ir, LLVMIsAPHINode(user) ? LLVMGetBasicBlockTerminator(entry) : user);
    ir_replace_operand(user, address, LLVMBuildLoad2(ir->builder, LLVMTypeOf(address), cell, ""));
}

static bool uses(LLVMValueRef user, LLVMValueRef value) {
    for (unsigned i = 0; i < ir_operand_count(user); i++)
        if (LLVMGetOperand(user, i) == value)
            return true;
    return false;
}

static void hide(Hiding *hiding, LLVMValueRef address) {
    const Ir *ir = hiding->ir;
    LLVMValueRef cell = NULL;
    ValueList users = ir_users(ir->arena, address);
    LIST_EACH (user, users) {
        if (LLVMIsAGlobalVariable(*user)) { /* whose contents would give the symbol away */
            if (LLVMIsGlobalConstant(*user))
                LLVMSetExternallyInitialized(*user, true);
        } else if (LLVMIsAConstant(*user) && !LLVMIsAGlobalValue(*user)) {
            add_address(hiding, *user);
        } else if (can_take_loaded_address(*user) && uses(*user, address)) {
            cell = cell ? cell : add_cell(ir, address);
            load_for(ir, *user, cell);
        }
    }
}

void aliases_hide_addresses(const Ir *ir, bool linker_redefines) {
    Hiding hiding = {.ir = ir};
    EACH_VARIABLE (global, ir->module)
        if (!LLVMIsThreadLocal(global) &&
            (LLVMIsDeclaration(global) || (linker_redefines && is_weak(global))))
            add_address(&hiding, global);
    EACH_ALIAS (alias, ir->module)
        if (!LLVMIsThreadLocal(alias) &&
            LLVMGetTypeKind(LLVMGlobalGetValueType(alias)) != LLVMFunctionTypeKind)
            add_address(&hiding, alias);
    for (uint32_t next = 0; next < hiding.addresses.count; next++)
        hide(&hiding, hiding.addresses.items[next]);
}

LLVMValueRef aliases_see_through(LLVMValueRef value) {
    LLVMValueRef cell =
        LLVMIsALoadInst(value) ? LLVMIsAGlobalVariable(ir_accessed_address(value)) : NULL;
    return cell && LLVMIsExternallyInitialized(cell) ? LLVMGetInitializer(cell) : value;
}
