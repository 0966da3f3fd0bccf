/* What baseline code leaves to the runtime: counters at their limit, and short stacks. */
#include "jit/common/bytecode.h"
#include "jit/runtime/baseline/baseline.h"
#include "jit/runtime/code/linker.h"
#include "jit/runtime/tiering/triggers.h"

/* Baseline code does not say whom it calls, so the callee looks now and then. Code of other tiers
 * calls from within the executable, and has said so; or it is optimised, and needs no inlining. */
static void note_caller(Word function, const void *const *frame_record) {
    const char *address = frame_record[1];
    Word caller = baseline_function_at(address);
    if (caller != NO_INDEX || !linker_is_in_program(address))
        RELAXED_STORE(aotjit_calls[function].caller, caller + 1);
}

static const void *attend_to_call(Slot *frame, const Baseline *baseline) {
    const FunctionInfo *info = &aotjit_functions[baseline->function];
    const Counter *counter = &aotjit_calls[baseline->function].counter;
    if ((int32_t)(RELAXED_LOAD(counter->count) - RELAXED_LOAD(counter->limit)) >= 0) {
        note_caller(baseline->function,
                    (const void *const *)(frame + baseline->slots_below_record));
        triggers_call(baseline->function);
    }
    size_t local_bytes = (info->frame_slots - info->first_local) * sizeof(Slot);
    return baseline_run_on_spare(baseline, info->code, frame, local_bytes) ? baseline->finish
                                                                           : baseline->beginning;
}

const void *baseline_attend(Slot *frame, const Word *instruction, Word function) {
    const Baseline *baseline = baseline_of(function);
    if (!instruction)
        return attend_to_call(frame, baseline);
    Word pc = (Word)(instruction - aotjit_code);
    if (instruction_opcode(instruction) == OP_loop)
        pc = triggers_loop(instruction[2], pc + instruction[1], frame);
    else if (baseline_run_on_spare(baseline, pc, frame, frame[instruction[2]].u64)) /* an alloca */
        pc = NO_INDEX;
    return pc == NO_INDEX ? baseline->finish : baseline_landing(baseline, pc);
}
