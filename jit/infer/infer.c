#include "jit/infer/infer.h"

#include "jit/image/keys.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <sys/file.h>

enum { ALL_WEIGHT = 1000 };

/* LLVM reads a loop's trip count from the weights of its exit, and would not vectorise one that
 * looked short. The model cannot tell how long a loop runs, so it does not soften what it agrees
 * with. */
static bool is_left_to_llvm(const Branch *branch, double chance) {
    return branch->is_settled || (chance >= 0.5 && branch->by_llvm >= LLVM_IS_SURE) ||
           (chance <= 0.5 && 1 - branch->by_llvm >= LLVM_IS_SURE);
}

static void weigh_function(const Ir *ir, const Model *model, LLVMValueRef function, bool prints) {
    Arena arena = {0};
    Branches branches = traits_of_branches(ir, &arena, function);
    LIST_EACH (branch, branches) {
        double chance = model_predict(model, branch);
        if (is_left_to_llvm(branch, chance))
            continue;
        uint32_t first = (uint32_t)CLAMP(lround(chance * ALL_WEIGHT), 1, ALL_WEIGHT - 1);
        ir_set_weights(ir, branch->instruction, (uint32_t[]){first, ALL_WEIGHT - first}, 2);
        if (prints)
            fprintf(stderr, "%s: predicts branch %u: %u to %u\n", ir_name(function), branch->node,
                    first, ALL_WEIGHT - first);
    }
    arena_clear(&arena);
}

void infer_weights(const Ir *ir, const Model *model, bool prints) {
    EACH_FUNCTION (function, ir->module)
        if (!LLVMIsDeclaration(function))
            weigh_function(ir, model, function, prints);
}

static void save_function(const Ir *ir, const Keyed *keyed, FILE *file) {
    Arena arena = {0};
    Branches branches = traits_of_branches(ir, &arena, keyed->function);
    LIST_EACH (branch, branches) {
        fprintf(file, "%s %u %.4f", keyed->key, branch->node, branch->by_llvm);
        for (unsigned way = 0; way < 2 && !branch->is_settled; way++) {
            fputs(" |", file);
            LIST_EACH (trait, branch->ways[way])
                fprintf(file, " %s", *trait);
        }
        fputc('\n', file);
    }
    arena_clear(&arena);
}

/* A project's build may link several programs at once. */
const char *infer_save_branches(const Ir *ir, const char *path) {
    FILE *file = fopen(path, "ae");
    if (file) {
        flock(fileno(file), LOCK_EX);
        KeyedList functions = keys_list(ir);
        LIST_EACH (keyed, functions)
            save_function(ir, keyed, file);
        bool has_failed = ferror(file);
        if (fclose(file) == 0 && !has_failed)
            return NULL;
    }
    return arena_printf(ir->arena, "cannot write the branches to %s: %s", path, g_strerror(errno));
}
