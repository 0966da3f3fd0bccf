#include "jit/compiler/instrument.h"

#include "jit/speculate/resume.h"

/* Outcomes are told apart by a chain of selects, which a large switch would make too slow. */
enum { MOST_OUTCOMES = 64 };

static LLVMValueRef table_entry(const Ir *ir, const char *table, size_t offset) {
    return ir_build_offset(ir, ir_external(ir, table), ir_i64(ir, (int64_t)offset));
}

static LLVMValueRef build_increment(const Ir *ir, LLVMValueRef address) {
    LLVMValueRef count = LLVMBuildAdd(
        ir->builder, LLVMBuildLoad2(ir->builder, ir->i32, address, ""), ir_i32(ir, 1), "");
    LLVMBuildStore(ir->builder, count, address);
    return count;
}

/* Leaves the builder on the path that is taken when the counter reaches its limit. */
static void build_counter(const Ir *ir, const char *table, size_t offset, LLVMValueRef before) {
    ir_build_before(ir, before);
    LLVMValueRef count =
        build_increment(ir, table_entry(ir, table, offset + offsetof(Counter, count)));
    LLVMValueRef limit = LLVMBuildLoad2(
        ir->builder, ir->i32, table_entry(ir, table, offset + offsetof(Counter, limit)), "");
    LLVMValueRef excess = LLVMBuildSub(ir->builder, count, limit, "");
    ir_build_rare_path(ir, LLVMBuildICmp(ir->builder, LLVMIntSGE, excess, ir_i32(ir, 0), ""),
                       before);
}

static void count_calls(const Source *source) {
    const Ir *ir = source->ir;
    LLVMValueRef start = source->body.nodes.items[source->body.start].value;
    build_counter(ir, "aotjit_calls", source->index * sizeof(CallState), start);
    LLVMValueRef function = ir_i32(ir, source->index);
    ir_build_call(ir, "aotjit_calls_counted", ir->void_type, &function, 1);
}

/* Better code for a running loop is reached by way of the interpreter. */
static void count_back_edges(const Source *source, const Loop *loop) {
    const Ir *ir = source->ir;
    Word index = source_loop(source, loop);
    Word start = body_block_start(&source->body, loop->header);
    build_counter(ir, "aotjit_loop_states", index * sizeof(LoopState),
                  ir_first_after_phis(loop->header->ref));
    LLVMValueRef number = ir_i32(ir, index);
    LLVMValueRef is_ready = ir_build_call(ir, "aotjit_back_edges_counted", ir->i1, &number, 1);
    resume_unless(source, start, LLVMBuildNot(ir->builder, is_ready, ""));
}

static LLVMValueRef build_outcome(const Ir *ir, LLVMValueRef instruction) {
    if (!ir_outcome_count(instruction))
        return ir_i64(ir, 0);
    LLVMValueRef tested = LLVMGetOperand(instruction, 0);
    if (!LLVMIsASwitchInst(instruction))
        return LLVMBuildZExt(ir->builder, LLVMBuildNot(ir->builder, tested, ""), ir->i64, "");
    LLVMValueRef outcome = ir_i64(ir, 0);
    for (unsigned i = 1; i < ir_outcome_count(instruction); i++) {
        LLVMValueRef matches =
            LLVMBuildICmp(ir->builder, LLVMIntEQ, tested, ir_switch_case_value(instruction, i), "");
        outcome = LLVMBuildSelect(ir->builder, matches, ir_i64(ir, i), outcome, "");
    }
    return outcome;
}

static void count_outcome(const Ir *ir, LLVMValueRef instruction, Word first) {
    if (ir_outcome_count(instruction) > MOST_OUTCOMES)
        return;
    ir_build_before(ir, instruction);
    LLVMValueRef outcome = build_outcome(ir, instruction);
    build_increment(ir, LLVMBuildGEP2(ir->builder, ir->i32,
                                      table_entry(ir, "aotjit_counts", first * sizeof(Count)),
                                      &outcome, 1, ""));
}

static void profile_site(const Source *source, Word index) {
    const Ir *ir = source->ir;
    const Body *body = &source->body;
    LLVMValueRef value = body->nodes.items[index].value;
    if (ir_is_indirect_call(value)) {
        ir_build_before(ir, value);
        value = LLVMBuildPtrDiff2(ir->builder, ir->i8, LLVMGetCalledValue(value),
                                  ir_external(ir, "aotjit_code"), "");
    } else {
        ir_build_before(ir, body->nodes.items[body_after(body, index)].value);
        value = LLVMBuildSExtOrBitCast(ir->builder, value, ir->i64, "");
    }
    LLVMValueRef arguments[] = {
        table_entry(ir, "aotjit_sites", source->places[index].site * sizeof(Site)), value};
    ir_build_call(ir, "aotjit_profile_value", ir->void_type, arguments, 2);
}

void instrument_source(const Source *source) {
    const Body *body = &source->body;
    bool profiles = source->job->request->level == LEVEL_PROFILING;
    for (Word index = 0; index < body->nodes.count; index++) {
        /* Inlining weighs the calls that a function makes against those that it gets. */
        LLVMValueRef value = body->nodes.items[index].value;
        if (source->places[index].count != NO_INDEX && (profiles || LLVMIsACallInst(value)))
            count_outcome(source->ir, value, source->places[index].count);
        if (source->places[index].site != NO_INDEX && profiles)
            profile_site(source, index);
    }
    LIST_EACH (loop, body->cfg.loops)
        if (source_covers(source, (*loop)->header))
            count_back_edges(source, *loop);
    if (!source->osr_loop)
        count_calls(source);
}
