/* The pass over a function's bytecode: its jumps, counters and profiles. */
#include "jit/runtime/baseline/translation.h"
#include "jit/runtime/system/supplied.h"

#define OPERAND(position) operand_of(translation, instruction[position])
#define TARGET(distance) (instruction + (int32_t)(distance))

enum { FEWEST_IN_TABLE = 4, TABLE_ENTRIES_PER_CASE = 4 };

static Mark *mark_of(const Translation *translation, const Word *instruction) {
    return &translation->marks[instruction - translation->code];
}

static void count(Translation *translation, Word index) {
    patch_at(translation, FAMILY_COUNT_ONE, pinned(PIN_X), &aotjit_counts[index]);
}

/* An edge with a count always leads forwards. The first to reach an instruction gets its count in
 * front of it; the others go by way of code after the body. */
static void add_edge(Translation *translation, LooseKind kind, uint32_t jump, const Word *to,
                     Word count) {
    Mark *mark = mark_of(translation, to);
    if (!mark->count)
        mark->count = count + 1;
    add_loose_end(translation, (LooseEnd){kind, jump, to, count});
}

static void jump(Translation *translation, const Word *to, Word count) {
    add_edge(translation, LOOSE_EDGE, cpu_jump(&translation->out), to, count);
}

static void branch(Translation *translation, Opcode opcode, Operand a, Operand b, const Word *to,
                   Word counts) {
    add_edge(translation, LOOSE_EDGE, patch_branch(translation, opcode, a, b), to, counts + 1);
    count(translation, counts);
}

/* Switches. */

static void aim_here(const Translation *translation, uint32_t jump) {
    cpu_aim(&translation->out, jump, translation->out.length);
}

static void jump_by_table(Translation *translation, const Word *instruction,
                          const SwitchCase *cases, Word length, uint32_t entries) {
    Buffer *out = &translation->out;
    Operand x = pinned(PIN_X), index = OPERAND(1);
    int64_t lowest = switch_case_value(cases);
    if (lowest) {
        patch_operation(translation, OP_sub_i64, x, index, constant(lowest));
        index = x;
    }
    uint32_t outside = patch_branch(translation, OP_branch_ult, index, constant(entries));
    /* The table follows this code, whose length depends a little on the table's address. */
    enum { MOST_DISPATCH_BYTES = 64 };
    uint32_t table = out->length + MOST_DISPATCH_BYTES;
    table += (uint32_t)(-(out->address + table) % sizeof(void *));
    Operand place =
        values_index(translation, constant((int64_t)(out->address + table)), index, sizeof(void *));
    patch_from(translation, OP_load_i64, x, place, 0);
    cpu_jump_to(out, (Register)x.value);
    out->length = table + entries * (uint32_t)sizeof(void *);
    for (uint32_t entry = 0; entry < entries; entry++)
        buffer_set_address(out, table + entry * (uint32_t)sizeof(void *), out->length);
    for (const SwitchCase *each = cases; each < cases + length; each++)
        add_edge(translation, LOOSE_TABLE_EDGE,
                 table + (uint32_t)((uint64_t)(switch_case_value(each) - lowest) * sizeof(void *)),
                 TARGET(each->target), each->count);
    aim_here(translation, outside);
}

/* A table where the cases are dense, and a binary search elsewhere. */
static void dispatch(Translation *translation, const Word *instruction, const SwitchCase *cases,
                     Word length) {
    if (length < FEWEST_IN_TABLE) {
        for (const SwitchCase *each = cases; each < cases + length; each++)
            add_edge(translation, LOOSE_EDGE,
                     patch_branch(translation, OP_branch_ne, OPERAND(1),
                                  constant(switch_case_value(each))),
                     TARGET(each->target), each->count);
        jump(translation, TARGET(instruction[3]), instruction[4]);
        return;
    }
    uint64_t spread =
        (uint64_t)switch_case_value(&cases[length - 1]) - (uint64_t)switch_case_value(cases);
    if (spread / TABLE_ENTRIES_PER_CASE < length) {
        jump_by_table(translation, instruction, cases, length, (uint32_t)spread + 1);
        jump(translation, TARGET(instruction[3]), instruction[4]);
        return;
    }
    Word half = length / 2;
    uint32_t upper = patch_branch(translation, OP_branch_slt, OPERAND(1),
                                  constant(switch_case_value(&cases[half])));
    dispatch(translation, instruction, cases, half);
    aim_here(translation, upper);
    dispatch(translation, instruction, cases + half, length - half);
}

/* Counters and profiles. */

static void attend_if(Translation *translation, uint32_t jump, const Word *instruction) {
    add_loose_end(translation, (LooseEnd){LOOSE_ATTENTION, jump, instruction, NO_INDEX});
}

static uint32_t count_call(Translation *translation, Word function) {
    return patch_at(translation, FAMILY_COUNT_CALL, pinned(PIN_X), &aotjit_calls[function].counter);
}

static void check_stack(Translation *translation, const Word *instruction) {
    attend_if(translation,
              patch_at(translation, FAMILY_JUMP_IF_LOW, in_register(CPU.stack), &supplied_ceiling),
              instruction);
}

/* May use PIN_X. */
static Operand profiled_value(Translation *translation, const Word *instruction) {
    if (instruction_opcode(instruction) == OP_profile_value)
        return OPERAND(1);
    patch_operation(translation, OP_add_i64, pinned(PIN_X), OPERAND(1),
                    constant(image_target_value(aotjit_code, NULL)));
    return pinned(PIN_X);
}

static void profile(Translation *translation, const Word *instruction) {
    uint32_t unusual =
        patch_at(translation, OP_profile_value, profiled_value(translation, instruction),
                 &aotjit_sites[instruction[2]]);
    add_loose_end(translation,
                  (LooseEnd){LOOSE_PROFILE, unusual, instruction, translation->out.length});
}

/* The pass. */

/* False if control cannot reach the next instruction from it. */
static bool translate(Translation *translation, const Word *instruction) {
    Opcode opcode = instruction_opcode(instruction);
    switch (opcode) {
#define OP(name, ...)
#define COMPARE_OP(name, test) case OP_branch_##name:
#include "jit/common/opcodes.def"
        branch(translation, opcode, OPERAND(1), OPERAND(2), TARGET(instruction[3]), instruction[4]);
        return true;
    case OP_branch:
        branch(translation, OP_branch_ne, OPERAND(1), constant(0), TARGET(instruction[2]),
               instruction[3]);
        return true;
    case OP_jump:
        jump(translation, TARGET(instruction[1]), NO_INDEX);
        return false;
    case OP_switch:
        dispatch(translation, instruction, (const SwitchCase *)(instruction + WORDS_OF_switch),
                 instruction[2]);
        return false;
    case OP_loop:
        add_edge(translation, LOOSE_EDGE,
                 patch_at(translation, FAMILY_COUNT_EDGE, pinned(PIN_X),
                          &aotjit_loop_states[instruction[2]].counter),
                 TARGET(instruction[1]), NO_INDEX);
        calls_attend(translation, instruction);
        return false;
    case OP_return:
    case OP_return_slots:
        calls_return(translation, instruction[1], opcode == OP_return ? 1 : instruction[2]);
        return false;
    case OP_unreachable:
        patch_at(translation, opcode, pinned(PIN_X), NULL);
        return false;
    case OP_call:
        count(translation, instruction[CALL_COUNT]);
        calls_translate(translation, instruction);
        return true;
    case OP_native:
        calls_translate(translation, instruction);
        return true;
    case OP_count:
        count(translation, instruction[1]);
        return true;
    case OP_count_call: /* The callee needs no code of its own for this, so it gets no heat. */
        count(translation, instruction[CALL_COUNT]);
        patch_at(translation, FAMILY_COUNT_ONE, pinned(PIN_X),
                 &aotjit_calls[instruction[CALL_CALLEE]].counter.count);
        return true;
    case OP_profile_value:
    case OP_profile_target:
        profile(translation, instruction);
        return true;
    default:
        values_translate(translation, instruction);
        return true;
    }
}

static void begin_instruction(Translation *translation, const Word *instruction) {
    Mark *mark = mark_of(translation, instruction);
    if (mark->count) {
        if (translation->is_reachable)
            jump(translation, instruction, NO_INDEX);
        mark->counted_start = translation->out.length;
        count(translation, mark->count - 1);
    }
    /* Nothing jumps to an alloca but baseline_attend, which has then checked. */
    if (instruction_opcode(instruction) == OP_alloca)
        check_stack(translation, instruction);
    mark->start = translation->out.length;
}

/* Returns where the jump should lead. */
static uint32_t add_detour(Translation *translation, const LooseEnd *end) {
    Buffer *out = &translation->out;
    uint32_t start = out->length, back = end->count;
    if (end->kind == LOOSE_ATTENTION) {
        calls_attend(translation, end->instruction);
        return start;
    }
    const Mark *mark = mark_of(translation, end->instruction);
    if (end->kind == LOOSE_PROFILE) {
        Site *site = &aotjit_sites[end->instruction[2]];
        uint32_t is_due =
            patch_at(translation, FAMILY_COUNT_DOWN, pinned(PIN_X), &site->unrecorded);
        cpu_aim(out, cpu_jump(out), back);
        aim_here(translation, is_due);
        calls_record(translation, site, profiled_value(translation, end->instruction));
    } else if (end->count == NO_INDEX) {
        return mark->start;
    } else if (end->count + 1 == mark->count) {
        return mark->counted_start;
    } else {
        count(translation, end->count);
        back = mark->start;
    }
    cpu_aim(out, cpu_jump(out), back);
    return start;
}

static void tie_loose_ends(Translation *translation) {
    for (uint32_t i = 0; i < translation->loose_count; i++) {
        const LooseEnd *end = &translation->loose_ends[i];
        uint32_t target = add_detour(translation, end);
        (end->kind == LOOSE_TABLE_EDGE ? buffer_set_address : cpu_aim)(&translation->out, end->jump,
                                                                       target);
    }
}

static void list_landings(Translation *translation, const Word *end) {
    Buffer *out = &translation->out;
    Baseline *baseline = translation->baseline;
    baseline->landings = (const Landing *)(baseline->start + out->length);
    for (const Word *each = translation->code; each < end; each += instruction_words(each)) {
        buffer_put_word(out, (Word)(each - aotjit_code));
        buffer_put_word(out, mark_of(translation, each)->start);
        baseline->landing_count++;
    }
}

void control_translate(Translation *translation) {
    Buffer *out = &translation->out;
    Baseline *baseline = translation->baseline;
    const FunctionInfo *info = translation->info;
    const Word *instruction = translation->code, *end = instruction + info->code_words;
    calls_enter(translation);
    if (baseline->entry) {
        attend_if(translation, count_call(translation, baseline->function), NULL);
        check_stack(translation, NULL);
    }
    uint32_t start = out->length, local_slots = info->frame_slots - info->first_local;
    if (local_slots)
        cpu_add_to_stack(out, -(int32_t)((local_slots + local_slots % 2) * sizeof(Slot)));
    for (; instruction < end; instruction += instruction_words(instruction)) {
        begin_instruction(translation, instruction);
        translation->is_reachable = translate(translation, instruction);
    }
    baseline->beginning = baseline->start + start;
    baseline->finish = baseline->start + out->length;
    calls_return(translation, 0, info->result_slots);
    tie_loose_ends(translation);

    LinkedCode *linked = &baseline->code->linked;
    *linked = (LinkedCode){.entry = (char *)baseline->start,
                           .bytes = out->length,
                           .mapping = (char *)baseline->start,
                           .mapping_bytes = out->length};
    buffer_align(out, sizeof(void *));
    linked->unwind_table = baseline->start + out->length;
    unwind_table_write(&translation->unwind, out, (uint32_t)linked->bytes);
    linked->unwind_table_bytes = (size_t)(baseline->start + out->length - linked->unwind_table);
    list_landings(translation, end);
}
