/* `aotjit recipe`: one variant's build, as a script that needs no aotjit. */
#include "driver/build/program.h"
#include "driver/cli/command.h"
#include "driver/workload/find.h"

#include <stdio.h>

static bool check_size(const Workload *workload, const Variant *variant, const char *size,
                       GError **error) {
    const bool per_size = variant->file->per_size || workload->size_macro;
    if (per_size != (size != NULL))
        return fail(error, STATUS_USAGE,
                    per_size ? "%s as %s has a build for each size; choose one with --size"
                             : "%s as %s has one build for all sizes; leave --size out",
                    workload->name, variant->name);
    return !size || workload->has_cases || workload_check_size(size, error);
}

static bool print_recipe(const Workload *workload, const Variant *variant, const char *size,
                         GError **error) {
    g_autoptr(Workspace) workspace = workspace_open(workload, error);
    if (!workspace || !workspace_add_variant(workspace, variant->file, error))
        return false;
    g_autoptr(Program) program = program_new(workload, workspace, variant, size);
    program_describe(program);
    g_autofree char *script = program_recipe(program);
    if (!script)
        return fail(error, STATUS_FAILED, "%s as %s has no recipe: %s", workload->name,
                    variant->name, program->message);
    fputs(script, stdout);
    return true;
}

static ExitStatus recipe(char **argv, GError **error) {
    g_autofree char *size = NULL;
    const GOptionEntry options[] = {
        TEXT_OPTION("size", &size, "Which one, if each size has its own build", "SIZE"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) words = command_parse(&command_recipe, options, argv, 2, 2, error);
    g_autoptr(GPtrArray) workloads =
        words ? workloads_find((const char *[]){words[0], NULL}, SET_EXTENDED, error) : NULL;
    g_autoptr(GPtrArray) variants = variants_new();
    if (!workloads || !variants_add(variants, (const char *[]){words[1], NULL}, error))
        return STATUS_USAGE;
    if (variants->len > 1) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "\"%s\" is several variants; name one",
                    words[1]);
        return STATUS_USAGE;
    }
    if (!check_size(workloads->pdata[0], variants->pdata[0], size, error))
        return STATUS_USAGE;
    return print_recipe(workloads->pdata[0], variants->pdata[0], size, error) ? STATUS_OK
                                                                              : STATUS_FAILED;
}

const Command command_recipe = {
    "recipe", "DIR VARIANT", "print a shell script that makes a variant's build, with its training",
    "  aotjit recipe matrix image-pgo\n"
    "  aotjit recipe ./my-project clang-pgo > build.sh && sh build.sh\n",
    recipe};
