/* A call of a tiny function, such as an accessor, costs the interpreter several times what its body
 * does. So that body is emitted in place. It is still counted and profiled as the callee's, and the
 * bitcode keeps the call: what to inline in compiled code is the compiler's choice. */
#include "jit/cc/emit.h"

/* The callee's places, with its parameters in the arguments' slots and its values in spare ones. */
static Place *borrow_places(Emitter *emitter, const Body *leaf, const Place *own,
                            LLVMValueRef call) {
    Place *places = ARENA_NEW(emitter->ir.arena, Place, leaf->nodes.count);
    for (Word index = 0; index < leaf->nodes.count; index++) {
        places[index] = own[index];
        if (index < leaf->parameter_count)
            places[index].slot = emit_slot(emitter, LLVMGetOperand(call, index));
        else if (own[index].slot != NO_INDEX)
            places[index].slot = emitter->scratch + 1 + index - leaf->parameter_count;
    }
    return places;
}

void emit_leaf(Emitter *emitter, LLVMValueRef call, Word callee) {
    const Program *program = emitter->program;
    Word result = emit_place(emitter, call)->slot, count = emit_counts(emitter, call, 1);
    EMIT(emitter, OP_count_call, callee, emitter->function + 1, count);

    Word kept_registers = emitter->kept_registers;
    emitter->kept_registers = (1U << REGISTER_COUNT) - 1; /* arguments may be needed again */

    Body caller = emitter->body, leaf = body_number(emitter->ir.arena, ir_callee(call));
    Place *caller_places = emitter->places;
    emitter->places = borrow_places(
        emitter, &leaf, &program->places.items[program->functions.items[callee].places], call);
    emitter->body = leaf;
    Word last = leaf.nodes.count - 1;
    LLVMValueRef returned =
        result == NO_INDEX ? NULL : LLVMGetOperand(leaf.nodes.items[last].value, 0);
    if (last > leaf.parameter_count && returned == leaf.nodes.items[last - 1].value &&
        !emit_is_folded(emitter, returned))
        emitter->places[last - 1].slot = result;
    for (Word index = 0; index < last; index++) {
        if (index >= leaf.parameter_count)
            emit_instruction(emitter, leaf.nodes.items[index].value);
        if (emitter->places[index].site != NO_INDEX)
            EMIT(emitter, OP_profile_value, emitter->places[index].slot,
                 emitter->places[index].site);
    }
    if (returned && emit_slot(emitter, returned) != result)
        EMIT(emitter, OP_move, result, emit_slot(emitter, returned), result);
    emitter->body = caller;
    emitter->places = caller_places;
    LIST_PUSH(emitter->ir.arena, emitter->leaf_calls,
              (LeafCall){call, kept_registers, emitter->code.count});
}

void emit_leaf_calls(Emitter *emitter) {
    LIST_EACH (leaf, emitter->leaf_calls) {
        emitter->kept_registers = leaf->kept_registers;
        emit_own_call(emitter, leaf->call);
        Word back = leaf->end - emitter->code.count;
        EMIT(emitter, OP_jump, back);
    }
}
