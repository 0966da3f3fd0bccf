#include "driver/workload/workload.h"

#include "driver/store/run.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"
#include "driver/workload/keys.h"
#include "driver/workload/sources.h"
#include "driver/workload/tree.h"

#include <string.h>

static void default_to(GPtrArray *list, const char *word) {
    if (list->len == 0)
        strings_add(list, word);
}

/* Several sizes that the program never hears of would be one job under several names. */
static bool check_inputs(const Workload *workload, GError **error) {
    const Project *project = &workload->project;
    g_autofree char *arguments = g_strjoinv(" ", (char **)project->arguments->pdata);
    g_autofree char *all = g_strjoin(" ", arguments, project->input, NULL);
    return workload->sizes->len == 1 || workload->size_macro || strstr(all, "{size}") ||
           strstr(all, "{case}") ||
           fail(error, STATUS_USAGE,
                "%s: there are several sizes or cases, but neither the arguments nor stdin has "
                "{size} or {case}",
                workload->ini_path);
}

static bool apply_defaults(Workload *workload, GError **error) {
    if (!workload->summary)
        workload->summary = g_strdup(workload->name);
    default_to(workload->kernels, workload_is_program(workload) ? PROGRAM_KERNEL : "run");
    default_to(workload->sizes, "1");
    default_to(workload->variants, "default");
    const bool trains_on_sizes = workload->train->len == 0;
    for (guint i = 0; trains_on_sizes && i < workload->sizes->len; i++)
        strings_add(workload->train, workload->sizes->pdata[i]);
    if (workload->sources->len == 0 && workload_is_program(workload) && !workload->project.build)
        return fail(error, STATUS_USAGE,
                    "%s: there is no .c file to compile; give the project's \"build\"",
                    workload->ini_path);
    if (workload->sources->len == 0 && !workload_is_program(workload))
        return fail(error, STATUS_USAGE, "%s: there is no .c file beside it, and no \"sources\"",
                    workload->ini_path);
    if ((guint64)workload->kernels->len * MAX(workload->sizes->len, workload->train->len) >
        MAX_CELLS)
        return fail(error, STATUS_USAGE,
                    "%s: its kernels and sizes exceed the limit of %d cells in a run",
                    workload->ini_path, MAX_CELLS);
    return !workload_is_program(workload) ||
           (check_inputs(workload, error) && tree_list(workload, error));
}

static bool read_claims(Workload *workload, const char *directory, GError **error) {
    g_autofree char *path = g_build_filename(directory, CLAIMS_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    workload->claims = ini_read_text(path, error);
    return workload->claims != NULL;
}

static Workload *workload_new(const char *directory) {
    Workload *workload = g_new0(Workload, 1);
    workload->directory = g_canonicalize_filename(directory, NULL);
    g_autofree char *name = g_path_get_basename(workload->directory);
    g_autofree char *shown = private_abbreviate(workload->directory);
    workload->name = g_utf8_make_valid(g_str_equal(shown, "~") ? "home" : name, -1);
    workload->ini_path = g_build_filename(directory, "workload.ini", NULL);
    workload->set = SET_STANDARD;
    workload->kernels = strings_new();
    workload->sizes = strings_new();
    workload->train = strings_new();
    workload->variants = strings_new();
    workload->sources = sources_beside_ini(directory);
    workload->cflags = strings_new();
    workload->libs = strings_new();
    workload->project = (Project){.arguments = strings_new(),
                                  .outputs = strings_new(),
                                  .files = strings_new(),
                                  .checks_output = true};
    return workload;
}

Workload *workload_load(const char *directory, GError **error) {
    g_autoptr(Workload) workload = workload_new(directory);
    g_autofree char *text = ini_read_text(workload->ini_path, error);
    g_autoptr(GArray) entries = text ? ini_parse_text(text, workload->ini_path, error) : NULL;
    bool loaded = entries && keys_read(workload, entries, error) &&
                  apply_defaults(workload, error) && read_claims(workload, directory, error);
    return loaded ? g_steal_pointer(&workload) : NULL;
}

static Workload *load_options(const char *directory, GArray *entries, GError **error) {
    g_autoptr(Workload) workload = workload_new(directory);
    g_free(workload->ini_path);
    workload->ini_path = g_strdup(workload->name);
    workload->options = strings_new();
    for (guint i = 0; i < entries->len; i++) {
        strings_add(workload->options, g_array_index(entries, IniEntry, i).key);
        strings_add(workload->options, g_array_index(entries, IniEntry, i).value);
    }
    bool loaded = keys_read(workload, entries, error) && apply_defaults(workload, error);
    return loaded ? g_steal_pointer(&workload) : NULL;
}

Workload *workload_from_options(GArray *entries, GError **error) {
    return load_options(".", entries, error);
}

Workload *workload_load_twin(const Workload *original, const char *directory, GError **error) {
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(IniEntry));
    for (guint i = 0; original->options && i < original->options->len; i += 2) {
        const IniEntry entry = {.key = original->options->pdata[i],
                                .value = original->options->pdata[i + 1]};
        g_array_append_val(entries, entry);
    }
    Workload *twin = original->options ? load_options(directory, entries, error)
                                       : workload_load(directory, error);
    if (twin) {
        g_free(twin->name);
        twin->name = g_strdup(original->name);
        twin->project.typed = g_strdup(original->project.typed);
    }
    return twin;
}

bool workload_is_program(const Workload *workload) {
    return workload->project.program != NULL;
}

bool workload_trains_on(const Workload *workload, const char *size) {
    return workload->size_macro || strings_contain(workload->train, size);
}

const char *workload_resolve_size(const Workload *workload, const char *shown) {
    for (guint i = 0; strpbrk(shown, "~$") && i < workload->sizes->len; i++) {
        g_autofree char *abbreviated = private_abbreviate(workload->sizes->pdata[i]);
        if (g_str_equal(abbreviated, shown))
            return workload->sizes->pdata[i];
    }
    return shown;
}

void workload_free(Workload *workload) {
    g_free(workload->name);
    g_free(workload->directory);
    g_free(workload->ini_path);
    g_clear_pointer(&workload->options, g_ptr_array_unref);
    g_free(workload->commit);
    g_free(workload->summary);
    g_ptr_array_unref(workload->kernels);
    g_ptr_array_unref(workload->sizes);
    g_ptr_array_unref(workload->train);
    g_ptr_array_unref(workload->variants);
    g_ptr_array_unref(workload->sources);
    g_ptr_array_unref(workload->cflags);
    g_ptr_array_unref(workload->libs);
    g_free(workload->size_macro);
    g_free(workload->claims);
    project_clear(&workload->project);
    g_free(workload);
}

bool workload_check_case(const Workload *workload, const char *kernel, const char *size,
                         GError **error) {
    g_autofree char *hint = suggest(kernel, strings_view(workload->kernels));
    if (!strings_contain(workload->kernels, kernel))
        return fail(error, STATUS_USAGE, "%s has no kernel \"%s\"%s", workload->name, kernel, hint);
    return workload->has_cases || workload_check_size(size, error);
}
