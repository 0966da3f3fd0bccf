#include "jit/image/optimise.h"

#include "jit/image/annotate.h"
#include "jit/image/general.h"
#include "jit/image/inlining.h"
#include "jit/image/nests.h"
#include "jit/image/passes.h"
#include "jit/image/restraints.h"
#include "jit/image/speculation.h"
#include "jit/ir/bridge_passes.h"
#include "jit/ir/lines.h"
#include "jit/optimise/analysis/analysis.h"
#include "jit/optimise/core/guard.h"
#include "jit/optimise/core/tuning.h"

#include <llvm-c/Analysis.h>

/* All of -O3 that comes before vectorising, with the second round of inlining. */
static const char SIMPLIFYING_RECIPE[] = "thinlto-pre-link<O3>,rpo-function-attrs,function("
                                         "float2int,chr,loop(loop-rotate,loop-deletion))";
/* As at link time: what the vectoriser leaves of a loop with no constant bound is simplified too.
 */
static const char COUNTING_RECIPE[] = "function(instcombine<no-verify-fixpoint>,loop(indvars))";
/* The linker puts functions that call each other often side by side. */
static const char CLOSING_RECIPE[] = "globalopt,globaldce,constmerge,cg-profile";

/* A function is hot if training spent one part in this many of its work there. */
enum { HOT_SHARE = 1000 };

typedef struct Subject {
    LLVMValueRef function;
    bool is_hot;
} Subject;

typedef LIST(Subject) Subjects;

/* In instructions that ran. */
static double work_of(Arena *arena, LLVMValueRef function) {
    uint64_t *counts = ARENA_NEW(arena, uint64_t, LLVMCountBasicBlocks(function));
    bridge_block_counts(function, counts);
    double work = 0;
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (instruction, block)
            work += (double)*counts;
        counts++;
    }
    return work;
}

static Subjects list_subjects(const Whole *whole) {
    const Ir *ir = &whole->job.pipeline.ir;
    Subjects subjects = {0};
    LIST(double) work = {0};
    double total = 0;
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function) || ir_attribute(function, WHOLE_FUNCTION, "optnone"))
            continue;
        LIST_PUSH(ir->arena, subjects, (Subject){function, false});
        LIST_PUSH(ir->arena, work, whole->stored_indexes.count ? work_of(ir->arena, function) : 0);
        total += work.items[work.count - 1];
    }
    double enough = whole->options->stress_period ? 0 : total / HOT_SHARE;
    for (uint32_t i = 0; i < work.count; i++)
        subjects.items[i].is_hot = work.items[i] > enough;
    return subjects;
}

static bool has_loop(const Pipeline *pipeline) {
    return cfg_analyse(pipeline->ir.arena, pipeline->function).loops.count;
}

static void vectorise(Whole *whole, bool is_hot) {
    passes_run(whole, PASS_VECTOR_HINTS, PASS_KEEP_ROLLED);
    if (is_hot)
        pipeline_run_recipe(&whole->job.pipeline, COUNTING_RECIPE);
    passes_run(whole, PASS_FINISH, PASS_FINISH);
}

static uint32_t unroll_no_further(const Analysis *analysis, const Loop *loop) {
    loop_give_hint(analysis->ir, loop, "llvm.loop.unroll.disable", NULL);
    return 1;
}

/* With a profile, only hot functions are worth second copies of their code. */
static void specialise(Whole *whole, bool is_hot) {
    Pipeline *pipeline = &whole->job.pipeline;
    const StoredFunction *stored = whole_stored(whole, pipeline->function);
    bool can_copy = general_can_copy(pipeline->function);
    if (can_copy && is_hot && stored)
        speculation_run(whole, stored->runs);
    guards_take_all(&pipeline->ir, pipeline->function);
    if (can_copy && (is_hot || !whole->stored_indexes.count) && has_loop(pipeline) &&
        pipeline_is_on(pipeline, PASS_ALIAS_CHECKS)) {
        uint64_t start_ns = pipeline_clock_ns();
        pipeline_record(pipeline, PASS_ALIAS_CHECKS, nests_separate(whole), start_ns);
    }
    /* A second round of simplifying would unroll short loops whole before the vectoriser saw them.
     * So code that has gained from a guess or a check gets all of the VM's passes now. */
    const PassRecord *records = pipeline->records;
    bool has_gained = is_hot && (records[PASS_GUESS_VALUES].count || records[PASS_VERSIONS].count ||
                                 records[PASS_ALIAS_CHECKS].count);
    if (can_copy)
        passes_run(whole, PASS_DEFER_ERRNO, has_gained ? PASS_SCALAR : PASS_UNROLL_SUMS);
    if (!has_gained)
        return;
    vectorise(whole, true);
    analysis_each_loop(pipeline, EVERY_LOOP, unroll_no_further);
}

static void finish(Whole *whole, bool is_hot) {
    if (is_hot)
        passes_run(whole, PASS_SCALAR, PASS_SCALAR);
    vectorise(whole, is_hot);
}

static void each_function(Whole *whole, void (*step)(Whole *whole, bool is_hot)) {
    Pipeline *pipeline = &whole->job.pipeline;
    Subjects subjects = list_subjects(whole);
    LIST_EACH (subject, subjects) {
        pipeline->function = subject->function;
        if (!pipeline->error)
            step(whole, subject->is_hot);
        passes_report(whole);
    }
}

static void on_module(Pipeline *pipeline, const char *recipe) {
    char *message = NULL;
    lines_repair_all(&pipeline->ir);
    if (!pipeline->error && LLVMVerifyModule(pipeline->ir.module, LLVMReturnStatusAction, &message))
        pipeline->error = arena_printf(pipeline->ir.arena, "the IR is not valid: %s", message);
    LLVMDisposeMessage(message);
    if (!pipeline->error)
        pipeline->error = ir_run_passes(&pipeline->ir, recipe, pipeline->machine);
}

static void adjust_attributes(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        ir_drop_lapsing_promises(function);
        const char *more = tuning_features(ir_text_attribute(function, "target-cpu"));
        const char *own = ir_text_attribute(function, "target-features");
        if (*more && *own)
            ir_set_text_attribute(ir, function, "target-features",
                                  arena_printf(ir->arena, "%s%s", own, more));
    }
}

const char *optimise_program(const Ir *ir, LLVMTargetMachineRef machine,
                             const ImageOptions *options) {
    Whole whole = {.job.pipeline = {.ir = *ir,
                                    .machine = machine,
                                    .switched_off = options->disabled_passes,
                                    .verifies_each = options->verify_each,
                                    .run_on_function = bridge_run_passes},
                   .options = options};
    Pipeline *pipeline = &whole.job.pipeline;
    (options->keep_lines ? lines_repair_all : lines_drop)(ir);
    tuning_set_options();
    adjust_attributes(ir);
    if (options->profile) {
        KeyedList functions = keys_list(ir);
        stored_match(options->profile, &functions);
        annotate_program(&whole);
    }
    restraints_add(ir);
    inlining_run(&whole);
    each_function(&whole, specialise);
    EACH_FUNCTION (function, ir->module) /* which leaves those that no pass may touch */
        guards_take_all(ir, function);
    inlining_keep_large_frames_out(ir);
    on_module(pipeline, SIMPLIFYING_RECIPE);
    each_function(&whole, finish);
    on_module(pipeline, CLOSING_RECIPE);
    restraints_lift(ir);
    return pipeline->error;
}
