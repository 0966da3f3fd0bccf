/* Bytecode for the edges between blocks. */
#include "jit/cc/emit.h"

#include "jit/frames/slots.h"

typedef struct Move {
    Word to, from;
} Move;

typedef LIST(Move) MoveList;

/* Leaves out the moves that sharing a slot has made needless. */
static MoveList phi_moves(Emitter *emitter, const Block *from, const Block *to) {
    MoveList moves = {0};
    EACH_PHI (phi, to->ref) {
        LLVMValueRef source = ir_incoming_value(phi, from->ref);
        if (LLVMIsUndef(source) && !match_is_scalar(phi))
            continue;
        Move move = {emit_slot(emitter, phi), emit_slot(emitter, source)};
        for (Word i = 0; move.to != move.from && i < slots_needed(&emitter->ir, LLVMTypeOf(phi));
             i++)
            LIST_PUSH(emitter->ir.arena, moves, (Move){move.to + i, move.from + i});
    }
    return moves;
}

static bool is_read(const MoveList *moves, Word slot) {
    LIST_EACH (move, *moves)
        if (move->from == slot)
            return true;
    return false;
}

/* Phis change all at once, so a slot is written only when no move still reads it. */
static void emit_moves(Emitter *emitter, MoveList moves) {
    while (moves.count) {
        uint32_t ready = 0;
        while (ready < moves.count - 1 && is_read(&moves, moves.items[ready].to))
            ready++;
        Move move = moves.items[ready];
        if (is_read(&moves, move.to)) { /* only cycles are left */
            EMIT(emitter, OP_move, emitter->scratch, move.to, move.to);
            LIST_EACH (other, moves)
                if (other->from == move.to)
                    other->from = emitter->scratch;
        }
        EMIT(emitter, OP_move, move.to, move.from, move.from);
        moves.items[ready] = moves.items[--moves.count];
    }
}

static void emit_edge(Emitter *emitter, const Block *from, const Block *to, bool may_fall_through) {
    emit_moves(emitter, phi_moves(emitter, from, to));
    if (may_fall_through && to->order == from->order + 1)
        return;
    LIST_PUSH(emitter->ir.arena, emitter->jumps,
              (Jump){emitter->code.count, emitter->code.count + 1, NULL, to});
    if (to->order > from->order) {
        EMIT(emitter, OP_jump, 0);
        return;
    }
    /* The cycles that are no natural loop share the entry after the last that is. */
    const Cfg *cfg = &emitter->body.cfg;
    Word loop = cfg_dominates(to, from) ? to->loop->index : cfg->loops.count;
    EMIT(emitter, OP_loop, 0,
         emitter->program->functions.items[emitter->function].first_loop + loop);
}

static void aim(Emitter *emitter, const Block *from, unsigned successor, Word branch,
                Word operand) {
    LIST_PUSH(emitter->ir.arena, emitter->jumps,
              (Jump){branch, operand, from, from->successors.items[successor]});
}

static void emit_branch(Emitter *emitter, const Block *block, LLVMValueRef branch) {
    LLVMValueRef test = LLVMGetCondition(branch);
    Word start = emitter->code.count;
    if (LLVMIsACmpInst(test) && emit_is_folded(emitter, test)) {
        Match match = match_operation(test);
        EMIT(emitter, match.opcode + IS_TO_BRANCH, emit_slot(emitter, match.first),
             emit_slot(emitter, match.second));
    } else {
        EMIT(emitter, OP_branch, emit_slot(emitter, test));
    }
    aim(emitter, block, 1, start, emitter->code.count);
    Word counts = emit_counts(emitter, branch, 2);
    EMIT_MORE(emitter, 0, counts);
    emit_edge(emitter, block, block->successors.items[0], true);
}

typedef struct Case {
    int64_t value;
    unsigned successor;
} Case;

static int compare_cases(const void *left, const void *right) {
    const Case *a = left, *b = right;
    return (a->value > b->value) - (a->value < b->value);
}

static void emit_switch(Emitter *emitter, const Block *block, LLVMValueRef instruction) {
    Word length = LLVMGetNumSuccessors(instruction) - 1;
    Case *cases = ARENA_NEW(emitter->ir.arena, Case, length);
    for (unsigned i = 0; i < length; i++)
        cases[i] =
            (Case){LLVMConstIntGetSExtValue(ir_switch_case_value(instruction, i + 1)), i + 1};
    qsort(cases, length, sizeof *cases, compare_cases);

    Word start = emitter->code.count, counts = emit_counts(emitter, instruction, length + 1);
    EMIT(emitter, OP_switch, emit_slot(emitter, LLVMGetOperand(instruction, 0)), length, 0, counts);
    Word table = emitter->code.count;
    for (unsigned i = 0; i < length; i++)
        EMIT_MORE(emitter, (Word)cases[i].value, (Word)((uint64_t)cases[i].value >> 32), 0,
                  counts + cases[i].successor);
    aim(emitter, block, 0, start, table - 2);
    for (unsigned i = 0; i < length; i++)
        aim(emitter, block, cases[i].successor, start,
            table + (Word)((i * sizeof(SwitchCase) + offsetof(SwitchCase, target)) / sizeof(Word)));
}

static void emit_return(Emitter *emitter, LLVMValueRef instruction) {
    LLVMValueRef result = ir_operand_count(instruction) ? LLVMGetOperand(instruction, 0) : NULL;
    if (!result)
        EMIT(emitter, OP_return_slots, 0, 0);
    else if (match_is_scalar(result))
        EMIT(emitter, OP_return, emit_slot(emitter, result));
    else
        EMIT(emitter, OP_return_slots, emit_slot(emitter, result),
             slots_needed(&emitter->ir, LLVMTypeOf(result)));
}

void emit_terminator(Emitter *emitter, const Block *block) {
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    if (LLVMIsAReturnInst(terminator))
        emit_return(emitter, terminator);
    else if (LLVMIsASwitchInst(terminator))
        emit_switch(emitter, block, terminator);
    else if (ir_is_conditional_branch(terminator))
        emit_branch(emitter, block, terminator);
    else if (LLVMIsABranchInst(terminator))
        emit_edge(emitter, block, block->successors.items[0], true);
    else
        EMIT(emitter, OP_unreachable);
}

/* An edge that needs moves or a count gets them after the last block. */
void emit_jump_targets(Emitter *emitter, const Word *block_starts) {
    for (uint32_t next = 0; next < emitter->jumps.count; next++) {
        Jump jump = emitter->jumps.items[next];
        Word target = block_starts[jump.to->order];
        if (jump.from &&
            (jump.to->order <= jump.from->order || phi_moves(emitter, jump.from, jump.to).count)) {
            target = emitter->code.count;
            emit_edge(emitter, jump.from, jump.to, false);
        }
        emitter->code.items[jump.operand] = target - jump.instruction;
    }
}
