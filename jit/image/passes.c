#include "jit/image/passes.h"

#include "jit/optimise/core/recipes.h"
#include "jit/optimise/loops/arrays.h"
#include "jit/optimise/loops/hoist.h"
#include "jit/optimise/loops/jam.h"
#include "jit/optimise/loops/roots.h"
#include "jit/optimise/loops/unroll.h"
#include "jit/optimise/loops/vectors.h"
#include "jit/optimise/objects/allocations.h"
#include "jit/optimise/objects/locks.h"
#include "jit/speculate/guesses.h"
#include "jit/speculate/versions.h"

#include <stdio.h>

#define ROW_SPECULATION(function, recipe) function, recipe
#define ROW_OPTIMISED(function, recipe) function, recipe
#define ROW_ALL(function, recipe) NULL, NULL
#define ROW_QUICK(function, recipe) NULL, NULL

static const Pass PASSES[] = {
#define PASS(id, name, is, runs_for, function, recipe) {name, ROW_##runs_for(function, recipe)},
#include "jit/common/passes.def"
#undef PASS
};

void passes_run(Whole *whole, PassId first, PassId last) {
    Pipeline *pipeline = &whole->job.pipeline;
    PassSet wanted = (pass_set_of(last) << 1) - pass_set_of(first);
    pipeline->switched_off |= ~wanted;
    pipeline_run(pipeline, PASSES, PASS_COUNT);
    pipeline->switched_off = whole->options->disabled_passes;
}

PassSet passes_named(const char *name) {
#define PASS(id, pass_name, is, ...)                                                               \
    if (PASS_IS_##is && g_str_equal(name, pass_name))                                              \
        return pass_set_of(PASS_##id);
#include "jit/common/passes.def"
#undef PASS
    return 0;
}

static void print_guess(const Whole *whole, const Speculation *guess) {
    const char *key = whole->options->profile->functions.items[guess->function]->key;
    fprintf(stderr, "%s: guesses a %s in %.*s:", ir_name(whole->job.pipeline.function), guess->kind,
            (int)strcspn(key, "/"), key);
    for (uint32_t i = 0; i < guess->value_count; i++)
        fprintf(stderr, " %s", guess->values[i]);
    fputc('\n', stderr);
}

void passes_report(Whole *whole) {
    Pipeline *pipeline = &whole->job.pipeline;
    LIST_EACH (guess, whole->job.speculations)
        if (whole->options->print_passes)
            print_guess(whole, guess);
    whole->job.speculations.count = 0;
    for (PassId row = 0; row < PASS_COUNT; row++) {
        bool is_ours = PASSES[row].run || !PASSES[row].recipe;
        if (whole->options->print_passes && is_ours && pipeline->records[row].count)
            fprintf(stderr, "%s: %s %u\n", ir_name(pipeline->function), PASSES[row].name,
                    pipeline->records[row].count);
        pipeline->records[row] = (PassRecord){0};
    }
}
