#include "driver/explain/remedy.h"

#include "driver/analyse/explanation.h"
#include "driver/build/builder.h"
#include "driver/explain/edit.h"
#include "driver/explain/source.h"
#include "driver/support/files.h"
#include "driver/workload/tree.h"

#include <stdlib.h>
#include <unistd.h>

/* Two compilers at their best without a profile. A whole program takes long to build, and gets one.
 */
static const char *const FOR_KERNELS[] = {"aot-native", "clang", NULL};
static const char *const FOR_PROGRAMS[] = {"aot-native", NULL};

/* The copy holds the package's source as its own, since that may be what is edited. */
static bool forget_package(const char *copy) {
    g_autofree char *ini = file_text(copy, "workload.ini");
    g_autoptr(GRegex) key =
        g_regex_new("^\\s*package\\s*=.*", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *without = ini ? g_regex_replace_literal(key, ini, -1, 0, "", 0, NULL) : NULL;
    g_autofree char *path = g_build_filename(copy, "workload.ini", NULL);
    return without && unlink(path) == 0 && file_write(path, NULL, without, NULL);
}

/* A copy of kernels reaches the original's other files by links, and keeps its own of those that it
 * edits. */
static bool copy_workload(const Workload *workload, const char *target) {
    workspace_remove(target);
    if (workload_is_program(workload))
        return tree_copy(workload, target, NULL) && forget_package(target);
    g_autofree char *contents = g_strconcat(workload->directory, "/.", NULL);
    g_autofree char *output = child_output(
        (const char *[]){"cp", "-Rs", "--no-preserve=mode", "--", contents, target, NULL});
    return output != NULL;
}

static void add_changes(json_t *changes, const char *file, const char *old, const char *new) {
    g_auto(GStrv) before = g_strsplit_set(old, "\n", -1), after = g_strsplit_set(new, "\n", -1);
    for (int i = 0; before[i] && after[i]; i++) {
        if (g_str_equal(before[i], after[i]))
            continue;
        g_autofree char *text = g_strstrip(g_utf8_make_valid(after[i], -1));
        json_t *change = json_pack("{ss}", "text", text);
        source_place_describe((SourcePlace){file, i + 1}, change);
        json_array_append_new(changes, change);
    }
}

static void edit_file(const char *copy, const char *file, const json_t *guesses, json_t *changes) {
    g_autofree char *path = g_canonicalize_filename(file, copy), *old = NULL;
    g_autofree char *folder = g_path_get_dirname(path), *real_folder = realpath(folder, NULL);
    g_autofree char *inside = g_strconcat(real_folder ? real_folder : "", "/", NULL);
    g_autofree char *root = g_strconcat(copy, "/", NULL);
    /* A link could lead back to the user's own folder. A link to a file is only replaced. */
    if (!g_str_has_prefix(inside, root) || !g_file_get_contents(path, &old, NULL, NULL))
        return;
    g_autoptr(GString) text = g_string_new(old);
    for (size_t i = 0; i < json_array_size(guesses); i++)
        if (g_str_equal(field_text(json_array_get(guesses, i), "file"), file))
            edit_apply(text, json_array_get(guesses, i));
    if (unlink(path) == 0 && file_write(path, NULL, text->str, NULL))
        add_changes(changes, file, old, text->str);
}

static json_t *edit_files(const char *copy, const json_t *guesses) {
    json_t *changes = json_array();
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(guesses); i++) {
        const char *file = field_text(json_array_get(guesses, i), "file");
        if (*file && g_hash_table_add(done, (char *)file))
            edit_file(copy, file, guesses, changes);
    }
    return changes;
}

/* The cells are the original and the edited copy in turn. */
static json_t *describe_gains(const Group *group) {
    json_t *gains = json_array();
    for (guint i = 0; i < group->cells->len; i += 2) {
        const Cell *original = group->cells->pdata[i], *edited = group->cells->pdata[i + 1];
        if (original->status != CELL_OK)
            continue;
        json_t *gain = json_pack("{ss}", "variant", original->variant);
        explanation_set_ratio(gain, "gain", race_speedup(group, i + 1, i));
        field_set(gain, "failure",
                  edited->status == CELL_OK ? NULL : cell_status_name(edited->status));
        json_array_append_new(gains, gain);
    }
    return gains;
}

static json_t *time_both(const Case *subject, const Workload *edited, const GPtrArray *variants) {
    g_autoptr(Builder) builder = builder_new();
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    const Workload *const workloads[] = {subject->workload, edited};
    for (guint i = 0; i < 2 * variants->len; i++) {
        const Program *program =
            builder_request(builder, workloads[i % 2], variants->pdata[i / 2], subject->size, NULL);
        if (!program)
            return json_array();
        g_ptr_array_add(programs, (Program *)program);
    }
    if (!builder_run(builder, subject->timeout_s, NULL))
        return json_array();
    g_autoptr(Group) group = race_run(subject, programs);
    return describe_gains(group);
}

json_t *remedy_try(const Case *subject, const json_t *guesses, const char *copy) {
    const Workload *workload = subject->workload;
    g_autoptr(json_t) changes = copy_workload(workload, copy) ? edit_files(copy, guesses) : NULL;
    g_autoptr(Workload) edited =
        json_array_size(changes) > 0 ? workload_load_twin(workload, copy, NULL) : NULL;
    g_autoptr(GPtrArray) variants = variants_new();
    if (!edited ||
        !variants_add(variants, workload_is_program(workload) ? FOR_PROGRAMS : FOR_KERNELS, NULL))
        return NULL;
    /* A builder tells workloads apart by their names. */
    g_free(edited->name);
    edited->name = g_strconcat(workload->name, "-edited", NULL);
    return json_pack("{sO so}", "changes", changes, "gains", time_both(subject, edited, variants));
}
