/* Trains the model of branches, and judges it. A PROGRAM is a directory with the files `branches`,
 * from `aotjit-cc --save-branches`, and `profile`.
 *
 *   trainer train MODEL PROGRAM...          also prints how each fares when it is left out
 *   trainer judge MODEL BRANCHES [PROFILE]  prints a JSON object */
#include "jit/trainer/fit.h"

#include <stdio.h>

static bool read_program(Arena *arena, const char *directory, Samples *samples, GError **error) {
    g_autofree char *branches = g_build_filename(directory, "branches", NULL);
    g_autofree char *profile = g_build_filename(directory, "profile", NULL);
    if (!samples_read(arena, branches, profile, samples, error))
        return false;
    if (samples->executions == 0)
        g_set_error(error, MODEL_ERROR, 0, "%s counts none of the branches in %s", profile,
                    branches);
    return samples->executions > 0;
}

static void print_row(const char *name, Misses misses) {
    printf("%-12s %7.1f%% %7.1f%% %11.1f%% %7.1f%%\n", name, 100 * misses.by_model,
           100 * misses.by_llvm, 100 * misses.by_llvm_and_order, 100 * misses.at_best);
}

static void cross_validate(const Samples *programs, char **directories, unsigned count) {
    printf("Mispredicted branches, with each program left out of training in turn:\n"
           "%-12s %8s %8s %12s %8s\n",
           "", "model", "LLVM", "LLVM+order", "at best");
    Misses mean = {0};
    for (unsigned i = 0; i < count; i++) {
        g_autoptr(Model) model = fit_model(programs, count, &programs[i]);
        g_autofree char *name = g_path_get_basename(directories[i]);
        Misses misses = samples_misses(&programs[i], model);
        print_row(name, misses);
        mean.by_model += misses.by_model / count;
        mean.by_llvm += misses.by_llvm / count;
        mean.by_llvm_and_order += misses.by_llvm_and_order / count;
        mean.at_best += misses.at_best / count;
    }
    print_row("mean", mean);
}

static bool train(Arena *arena, const char *model_path, char **directories, GError **error) {
    unsigned count = g_strv_length(directories);
    Samples *programs = ARENA_NEW(arena, Samples, count);
    for (unsigned i = 0; i < count; i++)
        if (!read_program(arena, directories[i], &programs[i], error))
            return false;
    if (count > 1)
        cross_validate(programs, directories, count);
    g_autoptr(Model) model = fit_model(programs, count, NULL);
    return model_write(model, model_path, error);
}

static bool judge(Arena *arena, const char *model_path, const char *branches_path,
                  const char *profile_path, GError **error) {
    g_autoptr(Model) model = model_read(model_path, error);
    Samples samples = {0};
    if (!model || !samples_read(arena, branches_path, profile_path, &samples, error))
        return false;
    printf("{\"familiar\": %s", samples_are_familiar(&samples, model) ? "true" : "false");
    if (samples.executions > 0) {
        Misses misses = samples_misses(&samples, model);
        printf(", \"by_model\": %.4f, \"by_llvm\": %.4f, \"by_llvm_and_order\": %.4f, \"at_best\": "
               "%.4f",
               misses.by_model, misses.by_llvm, misses.by_llvm_and_order, misses.at_best);
    }
    puts("}");
    return true;
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    Arena arena = {0};
    if (argc >= 4 && g_str_equal(argv[1], "train"))
        train(&arena, argv[2], argv + 3, &error);
    else if ((argc == 4 || argc == 5) && g_str_equal(argv[1], "judge"))
        judge(&arena, argv[2], argv[3], argv[4], &error);
    else
        g_set_error(&error, MODEL_ERROR, 0,
                    "usage: trainer train MODEL PROGRAM... | judge MODEL BRANCHES [PROFILE]");
    arena_clear(&arena);
    if (error)
        fprintf(stderr, "trainer: error: %s\n", error->message);
    return error != NULL;
}
