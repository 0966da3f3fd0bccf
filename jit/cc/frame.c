#include "jit/cc/frame.h"

#include "jit/cc/match.h"
#include "jit/frames/slots.h"

/* Marks a value that needs a slot and has none yet. */
enum { UNASSIGNED = NO_INDEX - 1 };

typedef struct Frame {
    const Ir *ir;
    const Body *body;
    Place *places;
    Word length;
    IndexList free_slots;
} Frame;

static bool can_absorb(const Ir *ir, LLVMValueRef user, LLVMValueRef value) {
    if (match_is_copy(value))
        return !LLVMIsAPHINode(user);
    if (match_operation(user).product == value)
        return true;
    if (LLVMIsACmpInst(value))
        return LLVMIsABranchInst(user) && match_operation(value).opcode != NO_OPCODE;
    bool uses_as_address = match_is_address(ir, user) ||
                           (match_access(user) != NO_OPCODE && ir_accessed_value(user) != value);
    return uses_as_address && match_is_address(ir, value);
}

/* Only within a block, so that no folded value is live where OSR code is entered. */
static bool folds(const Ir *ir, LLVMValueRef value) {
    if (!LLVMIsAInstruction(value) || !LLVMGetFirstUse(value))
        return false;
    EACH_USE (use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMGetInstructionParent(user) != LLVMGetInstructionParent(value) ||
            !can_absorb(ir, user, value))
            return false;
    }
    return true;
}

static void give_own_slots(Frame *frame, Word index) {
    frame->places[index].slot = frame->length;
    frame->length += slots_needed(frame->ir, LLVMTypeOf(frame->body->nodes.items[index].value));
}

static bool includes(const IndexList *list, Word index) {
    LIST_EACH (item, *list)
        if (*item == index)
            return true;
    return false;
}

/* `i + 1` can be computed straight into the phi `i`, if nothing still needs the old value. */
static void share_slots_with_phis(Frame *frame, const Block *block) {
    const Body *body = frame->body;
    if (block->successors.count != 1 || cfg_dominates(block, block->successors.items[0]))
        return;
    EACH_PHI (phi, block->successors.items[0]->ref) {
        Word source = body_index(body, ir_incoming_value(phi, block->ref));
        if (source == NO_INDEX || body->nodes.items[source].block != block ||
            frame->places[source].slot != UNASSIGNED)
            continue;
        IndexList live = body_live_before(body, source + 1);
        if (!includes(&live, body_index(body, phi)))
            frame->places[source].slot = frame->places[body_index(body, phi)].slot;
    }
}

/* What is left lives within one block, and takes turns in a few slots. */
static void assign_temporaries(Frame *frame) {
    const Body *body = frame->body;
    Word *last_reader = ARENA_NEW(body->arena, Word, body->nodes.count);
    for (Word index = 0; index < body->nodes.count; index++) {
        last_reader[index] = frame->places[index].slot == UNASSIGNED ? index : NO_INDEX;
        LIST_EACH (read, body->nodes.items[index].reads)
            if (last_reader[*read] != NO_INDEX)
                last_reader[*read] = index;
    }
    for (Word index = 0; index < body->nodes.count; index++) {
        IndexList *unused = &frame->free_slots;
        if (last_reader[index] != NO_INDEX)
            frame->places[index].slot =
                unused->count ? unused->items[--unused->count] : frame->length++;
        if (last_reader[index] == index)
            LIST_PUSH(body->arena, *unused, frame->places[index].slot);
        LIST_EACH (read, body->nodes.items[index].reads) {
            if (last_reader[*read] == index) {
                LIST_PUSH(body->arena, *unused, frame->places[*read].slot);
                last_reader[*read] = NO_INDEX;
            }
        }
    }
}

Word frame_assign_slots(const Ir *ir, Body *body, Place *places) {
    Frame frame = {.ir = ir, .body = body, .places = places};
    for (Word index = 0; index < body->nodes.count; index++) {
        LLVMValueRef value = body->nodes.items[index].value;
        if (ir_has_kind(value, LLVMVoidTypeKind) || folds(ir, value))
            places[index].slot = NO_INDEX;
        else if (LLVMIsAArgument(value) || LLVMIsAPHINode(value) || ir_is_local(value) ||
                 !match_is_scalar(value))
            give_own_slots(&frame, index);
        else
            places[index].slot = UNASSIGNED;
    }
    body_find_liveness(body, places);
    LIST_EACH (block, body->cfg.blocks) {
        share_slots_with_phis(&frame, block);
        LIST_EACH (index, body->live_out[block->order])
            if (places[*index].slot == UNASSIGNED && body->nodes.items[*index].block == block)
                give_own_slots(&frame, *index);
    }
    assign_temporaries(&frame);
    return frame.length;
}
