/* One compile. common/passes.def has its passes in order.
 *
 * Wherever the interpreter might have to take over, a checkpoint (optimise/core/guard.h) is added
 * as the function is read. Its state is the interpreter's frame:
 *
 *     call void @aotjit.checkpoint(i32 GUESS, i32 0, i32 %n) [ "deopt"(i32 FRAME, live values...) ]
 *
 * A call that is to be inlined carries such a state too, and LLVM's inliner joins them, so that
 * each checkpoint ends up knowing every frame that it stands in. Only then, with the callers in
 * view, is it decided which guesses get a guard. */
#pragma once

#include "jit/common/compile.h"
#include "jit/common/exits.h"
#include "jit/frames/body.h"
#include "jit/optimise/core/pipeline.h"
#include "jit/speculate/guess.h"

/* An interpreter frame, but for the values: those follow its number in a state. */
typedef struct FrameShape {
    Word function;
    Word pc;
    Word result_slot;
    IndexList slots;
} FrameShape;

/* A guess that the code relies on, for the event log. */
typedef struct Speculation {
    const char *kind;
    ExitReason reason; /* that its guard would give */
    Word function;
    Word index; /* as in Blame */
    const char *what;
    const char *values[GUESS_VALUES];
    uint32_t value_count;
} Speculation;

typedef struct Job {
    Pipeline pipeline;  /* first, for job_of */
    const Image *image; /* NULL ahead of time, like `request` */
    const CompileRequest *request;
    uint32_t run_count; /* of the training runs that get versions of their own; 0 in the VM */
    const char *dump_directory; /* or NULL */
    LIST(Guess) guesses;        /* by tag */
    LIST(FrameShape) frames;
    IndexList inlined;
    LIST(Speculation) speculations;
    LLVMMemoryBufferRef object; /* once it has been generated */
} Job;

static inline Job *job_of(Pipeline *pipeline) {
    return (Job *)pipeline;
}

/* Returns its tag. */
uint32_t job_add_guess(Job *job, Guess guess);
/* That of a checkpoint or a guard. */
Guess job_guess(const Job *job, LLVMValueRef call);
void job_report(Job *job, const Guess *guess);

/* A function as it was read, which its profile and its bytecode describe. */
typedef struct Source {
    Job *job;
    const Ir *ir;
    Word index;
    const Place *places;
    Body body;
    const Loop *osr_loop; /* the only part that is compiled, or NULL */
} Source;

static inline bool source_covers(const Source *source, const Block *block) {
    return !source->osr_loop || loop_contains(source->osr_loop, block);
}

static inline LLVMValueRef source_value(const Source *source, Word node) {
    return source->body.nodes.items[node].value;
}

/* The loop's index in the image. */
static inline Word source_loop(const Source *source, const Loop *loop) {
    return source->job->image->functions[source->index].first_loop + loop->index;
}
