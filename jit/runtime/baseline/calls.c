/* Frames and calls. Baseline code follows the platform's calling convention, so it calls optimised
 * code and libraries, and they call it, with nothing between. */
#include "jit/common/meaning.h"
#include "jit/runtime/baseline/translation.h"

enum {
    ALL_REGISTERS = (1 << REGISTER_COUNT) - 1,
    LOST_IN_CALLS = (1 << FIRST_KEPT_REGISTER) - 1,
    ENTRY_ALIGNMENT = 16,
};

typedef struct Moves {
    struct {
        Operand to, from;
    } items[MOST_PASSED_PARAMETERS + 1];
    unsigned count;
} Moves;

static void add_move(Moves *moves, Operand to, Operand from) {
    if (is_same(to, from))
        return;
    moves->items[moves->count].to = to;
    moves->items[moves->count++].from = from;
}

static bool is_read(const Moves *moves, Operand place) {
    for (unsigned i = 0; i < moves->count; i++)
        if (is_same(moves->items[i].from, place))
            return true;
    return false;
}

/* As if all at once. None is from the frame to the frame. */
static void make_moves(Translation *translation, Moves *moves) {
    while (moves->count) {
        unsigned next = 0;
        while (next < moves->count - 1 && is_read(moves, moves->items[next].to))
            next++;
        Operand to = moves->items[next].to;
        if (is_read(moves, to)) { /* only cycles are left */
            move(translation, pinned(PIN_X), to);
            for (unsigned i = 0; i < moves->count; i++)
                if (is_same(moves->items[i].from, to))
                    moves->items[i].from = pinned(PIN_X);
        }
        move(translation, to, moves->items[next].from);
        moves->items[next] = moves->items[--moves->count];
    }
}

/* Where each parameter of a Signature travels. */
typedef enum Way { BY_INTEGER_REGISTER, BY_FLOAT_REGISTER, BY_STACK, WAY_COUNT } Way;

typedef struct Routes {
    struct Route {
        Passing passing;
        Way way;
        unsigned index; /* among those that go this way */
    } items[MOST_PASSED_PARAMETERS];
    unsigned count, totals[WAY_COUNT];
} Routes;

static void find_routes(Routes *routes, Signature signature) {
    routes->count = 0;
    for (Way way = 0; way < WAY_COUNT; way++)
        routes->totals[way] = 0;
    for (Passing passing; (passing = signature_at(signature, routes->count + 1));) {
        bool is_float = passing == PASSED_FLOAT;
        Way way = is_float ? BY_FLOAT_REGISTER : BY_INTEGER_REGISTER;
        if (routes->totals[way] == (is_float ? FLOAT_ARGUMENT_COUNT : CPU.argument_count))
            way = BY_STACK;
        routes->items[routes->count++] = (struct Route){passing, way, routes->totals[way]++};
    }
}

/* A slot is always sign-extended. */
static void after_receiving(Translation *translation, Register value, Passing passing) {
    if (passing_spare_bits(passing))
        cpu_extend(&translation->out, value, passing_spare_bits(passing), true);
}

static void before_sending(Translation *translation, Register value, Passing passing) {
    if (passing >= PASSED_UNSIGNED_16)
        cpu_extend(&translation->out, value, passing_spare_bits(passing), false);
}

static int32_t stack_bytes(size_t slots) {
    return (int32_t)((slots + slots % 2) * sizeof(Slot));
}

static Operand saved_place(unsigned index) {
    return (Operand){IN_FRAME, -(int64_t)((index + 1) * sizeof(Slot))};
}

static void call_runtime(Translation *translation, const void *function, const Operand *arguments,
                         unsigned count) {
    Moves moves;
    moves.count = 0;
    for (unsigned i = 0; i < count; i++)
        add_move(&moves, in_register(CPU.arguments[i]), arguments[i]);
    make_moves(translation, &moves);
    move(translation, in_register(CPU.callee), constant_address(function));
    cpu_call(&translation->out);
}

/* In PIN_Y, which is safe from the moves of a call's first three arguments until it is read. */
static Operand address_of_slots(Translation *translation) {
    patch_from(translation, OP_address, pinned(PIN_Y), in_register(CPU.frame),
               translation->slots_offset);
    return pinned(PIN_Y);
}

/* The ways in. */

static void lay_out_frame(Translation *translation) {
    UnwindTable *unwind = &translation->unwind;
    for (unsigned pin = FIRST_KEPT_REGISTER; pin < REGISTER_COUNT; pin++)
        if (translation->info->registers[pin] != NO_INDEX)
            unwind->saved[unwind->saved_count++] = (Register)pinned(pin).value;
    translation->home_offset = (int32_t)saved_place(unwind->saved_count).value;
    translation->slots_offset =
        -stack_bytes(unwind->saved_count + 1 + translation->info->first_local);
    translation->baseline->slots_below_record = (Word)-translation->slots_offset / sizeof(Slot);
}

/* Returns its address. */
static void *open_frame(Translation *translation) {
    Buffer *out = &translation->out;
    UnwindTable *unwind = &translation->unwind;
    buffer_align(out, ENTRY_ALIGNMENT);
    void *entry = (char *)translation->baseline->start + out->length;
    unwind_table_note(unwind, out, FRAME_ABSENT);
    cpu_push_frame_record(out);
    unwind_table_note(unwind, out, FRAME_RECORD_PUSHED);
    cpu_move(out, CPU.frame, CPU.stack);
    unwind_table_note(unwind, out, FRAME_POINTER_SET);
    cpu_add_to_stack(out, translation->slots_offset);
    for (unsigned i = 0; i < unwind->saved_count; i++)
        move(translation, saved_place(i), in_register(unwind->saved[i]));
    unwind_table_note(unwind, out, FRAME_COMPLETE);
    return entry;
}

static void go_where_told(Translation *translation) {
    move(translation, in_register(CPU.callee), in_register(CPU.results[0]));
    reload(translation, ALL_REGISTERS);
    cpu_jump_to(&translation->out, CPU.callee);
}

static void enter_from_other_tier(Translation *translation) {
    translation->baseline->resume = open_frame(translation);
    Operand resumption = in_register(CPU.arguments[0]);
    patch_from(translation, OP_load_i64, (Operand){IN_FRAME, translation->home_offset}, resumption,
               offsetof(Resumption, frame));
    call_runtime(translation, baseline_adopt,
                 (Operand[]){address_of_slots(translation), resumption}, 2);
    go_where_told(translation);
}

/* All of a function's calls of baseline_attend share this, with the instruction in PIN_X. */
static void add_attention(Translation *translation) {
    translation->attention = translation->out.length;
    spill(translation, ALL_REGISTERS);
    Operand instruction = in_register(CPU.arguments[1]);
    move(translation, instruction, pinned(PIN_X));
    call_runtime(translation, baseline_attend,
                 (Operand[]){address_of_slots(translation), instruction,
                             constant(translation->baseline->function)},
                 3);
    go_where_told(translation);
}

static void receive_parameters(Translation *translation) {
    Routes routes;
    find_routes(&routes, translation->info->signature);
    Moves moves;
    moves.count = 0;
    for (unsigned i = 0; i < routes.count; i++) {
        if (routes.items[i].way != BY_INTEGER_REGISTER)
            continue;
        Register value = CPU.arguments[routes.items[i].index];
        after_receiving(translation, value, routes.items[i].passing);
        add_move(&moves, operand_of(translation, i), in_register(value));
    }
    make_moves(translation, &moves);
    Register x = (Register)pinned(PIN_X).value;
    for (unsigned i = 0; i < routes.count; i++) {
        struct Route route = routes.items[i];
        if (route.way == BY_INTEGER_REGISTER)
            continue;
        if (route.way == BY_FLOAT_REGISTER)
            cpu_move_from_float(&translation->out, x, route.index);
        else
            cpu_load(&translation->out, x, CPU.frame,
                     (int32_t)(FRAME_RECORD_BYTES + route.index * sizeof(Slot)));
        after_receiving(translation, x, route.passing);
        move(translation, operand_of(translation, i), in_register(x));
    }
}

void calls_enter(Translation *translation) {
    lay_out_frame(translation);
    enter_from_other_tier(translation);
    add_attention(translation);
    if (!signature_is_known(translation->info->signature))
        return;
    translation->baseline->entry = open_frame(translation);
    receive_parameters(translation);
}

void calls_attend(Translation *translation, const Word *instruction) {
    move(translation, pinned(PIN_X), constant_address(instruction));
    cpu_aim(&translation->out, cpu_jump(&translation->out), translation->attention);
}

/* The way out. */

static void send_result(Translation *translation, Word first_slot, Word slots) {
    Passing passing = signature_at(translation->info->signature, 0);
    if (passing == PASSED_END) {
        move(translation, pinned(PIN_Y), (Operand){IN_FRAME, translation->home_offset});
        for (Word i = 0; i < slots; i++)
            patch_into(translation, OP_store_i64, operand_of(translation, first_slot + i),
                       pinned(PIN_Y), (int64_t)(i * sizeof(Slot)));
        return;
    }
    for (Word i = 0; i < slots; i++)
        move(translation, in_register(CPU.results[i]), operand_of(translation, first_slot + i));
    before_sending(translation, CPU.results[0], passing);
    if (passing == PASSED_FLOAT)
        cpu_move_to_float(&translation->out, 0, CPU.results[0]);
}

void calls_return(Translation *translation, Word first_slot, Word slots) {
    Buffer *out = &translation->out;
    UnwindTable *unwind = &translation->unwind;
    send_result(translation, first_slot, slots);
    if (translation->epilogue) {
        cpu_aim(out, cpu_jump(out), translation->epilogue);
        return;
    }
    translation->epilogue = out->length;
    for (unsigned i = 0; i < unwind->saved_count; i++)
        move(translation, in_register(unwind->saved[i]), saved_place(i));
    unwind_table_note(unwind, out, FRAME_POINTER_SET);
    cpu_pop_frame_record(out);
    unwind_table_note(unwind, out, FRAME_ABSENT);
    cpu_return(out);
    unwind_table_note(unwind, out, FRAME_COMPLETE);
}

/* Calls. */

static void send_arguments(Translation *translation, const Call *call, const Routes *routes) {
    Register x = (Register)pinned(PIN_X).value;
    Moves moves;
    moves.count = 0;
    for (unsigned i = 0; i < routes->count; i++) {
        struct Route route = routes->items[i];
        Operand value = operand_of(translation, call->arguments[i]);
        if (route.way == BY_INTEGER_REGISTER) {
            add_move(&moves, in_register(CPU.arguments[route.index]), value);
            continue;
        }
        move(translation, in_register(x), value);
        before_sending(translation, x, route.passing);
        if (route.way == BY_FLOAT_REGISTER)
            cpu_move_to_float(&translation->out, route.index, x);
        else
            cpu_store(&translation->out, x, CPU.stack, (int32_t)(route.index * sizeof(Slot)));
    }
    make_moves(translation, &moves);
    for (const struct Route *route = routes->items; route < routes->items + routes->count; route++)
        if (route->way == BY_INTEGER_REGISTER)
            before_sending(translation, CPU.arguments[route->index], route->passing);
}

static void receive_result(Translation *translation, const Call *call) {
    Passing passing = signature_at(call->signature, 0);
    if (passing == PASSED_NOTHING)
        return;
    if (passing == PASSED_FLOAT)
        cpu_move_from_float(&translation->out, CPU.results[0], 0);
    after_receiving(translation, CPU.results[0], passing);
    for (Word i = 0; i <= (passing == PASSED_PAIR); i++)
        move(translation, operand_of(translation, call->result + i), in_register(CPU.results[i]));
}

/* Calls what is at `entry`, or if that is NULL in CPU.callee. */
static void call_directly(Translation *translation, const Call *call, const Entry *entry) {
    Buffer *out = &translation->out;
    Routes routes;
    find_routes(&routes, call->signature);
    int32_t pushed = stack_bytes(routes.totals[BY_STACK]);
    if (pushed)
        cpu_add_to_stack(out, -pushed);
    send_arguments(translation, call, &routes);
    if (entry) {
        cpu_call_through(out, entry);
    } else {
        cpu_count_floats(out, routes.totals[BY_FLOAT_REGISTER]);
        cpu_call(out);
    }
    if (pushed)
        cpu_add_to_stack(out, pushed);
    reload(translation, call->live_registers & LOST_IN_CALLS);
    receive_result(translation, call);
}

/* A helper reads and writes the frame, so its operands must be there. */
static void call_helper(Translation *translation, const Call *call, Word helper, Operand callee) {
    const FunctionInfo *info = translation->info;
    for (Word i = 0; i < call->length; i++)
        move(translation, operand_in_frame(translation, call->arguments[i]),
             operand_of(translation, call->arguments[i]));
    call_runtime(
        translation, aotjit_helpers[helper],
        (Operand[]){address_of_slots(translation), constant_address(&call->result), callee}, 3);
    reload(translation, call->live_registers & LOST_IN_CALLS);
    if (call->result < info->first_constant)
        move(translation, operand_of(translation, call->result),
             operand_in_frame(translation, call->result));
}

void calls_translate(Translation *translation, const Word *instruction) {
    bool is_own = instruction_opcode(instruction) == OP_call;
    const Call *call = (const Call *)(instruction + (is_own ? CALL_CALL : NATIVE_CALL));
    Operand callee = is_own ? constant_address(aotjit_symbols[instruction[CALL_CALLEE]])
                            : operand_of(translation, instruction[NATIVE_CALLEE]);
    spill(translation, call->live_registers & LOST_IN_CALLS);
    if (!signature_is_known(call->signature)) {
        call_helper(translation, call, instruction[is_own ? CALL_HELPER : NATIVE_HELPER], callee);
    } else if (is_own) {
        call_directly(translation, call, &aotjit_entries[instruction[CALL_CALLEE]]);
    } else {
        move(translation, in_register(CPU.callee), callee);
        call_directly(translation, call, NULL);
    }
}

void calls_record(Translation *translation, Site *site, Operand value) {
    spill(translation, LOST_IN_CALLS);
    move(translation, in_register(CPU.arguments[1]), value);
    call_runtime(translation, aotjit_profile_value, (Operand[]){constant_address(site)}, 1);
    reload(translation, LOST_IN_CALLS);
}
