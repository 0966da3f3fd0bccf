#include "jit/cc/inputs.h"

#include "jit/cc/archive.h"
#include "jit/cc/object.h"
#include "jit/cc/sections.h"

static const char *const ARCHIVES_ONLY[] = {"-Bstatic", "-static", "-dn", "-non_shared", NULL};
static const char *const SHARED_FIRST[] = {"-Bdynamic", "-dy", "-call_shared", "--pop-state", NULL};

static GBytes *take_bitcode(GBytes *object) {
    GBytes *bitcode = object_bitcode(object);
    return bitcode ? bitcode : g_bytes_ref(object);
}

static GBytes *take_optimised(GBytes *object) {
    return sections_include(object, OPTIMISED_SECTION) ? g_bytes_ref(object) : take_bitcode(object);
}

static GBytes *take_none(GBytes *object) {
    g_autoptr(GBytes) bitcode = object_bitcode(object);
    return bitcode ? NULL : g_bytes_ref(object);
}

static GBytes *take(Part part, GBytes *file, const char *path) {
    static MemberFilter *const filters[] = {
        [PART_BITCODE] = take_bitcode, [PART_OPTIMISED] = take_optimised, [PART_NONE] = take_none};
    return archive_is(file) ? archive_filter(file, path, filters[part]) : filters[part](file);
}

static char *find_in(const char *directory, const char *name, bool archives_only) {
    g_autofree char *shared = g_strdup_printf("%s/lib%s.so", directory, name);
    g_autofree char *other = *name == ':' ? g_strdup_printf("%s/%s", directory, name + 1)
                                          : g_strdup_printf("%s/lib%s.a", directory, name);
    if (!archives_only && g_file_test(shared, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&shared);
    return g_file_test(other, G_FILE_TEST_EXISTS) ? g_steal_pointer(&other) : NULL;
}

/* The system's own directories are left to the linker. */
static char *find_library(const Command *command, const char *name, bool archives_only) {
    char *path = NULL;
    LIST_EACH (word, command->words)
        if (!path && g_str_has_prefix(word->text, "-L"))
            path = find_in(word->text + 2, name, archives_only);
    const char *variable = g_getenv("LIBRARY_PATH");
    g_auto(GStrv) directories = g_strsplit(variable ? variable : "", ":", 0);
    for (char **directory = directories; !path && *directory; directory++)
        path = find_in(**directory ? *directory : ".", name, archives_only);
    return path;
}

/* The file that a word may name, or NULL. */
static char *path_of(const Command *command, const CommandWord *word, bool archives_only) {
    bool is_only_a_name = word > command->words.items && strstr(word[-1].text, "-exclude-libs") &&
                          !strchr(word[-1].text, '=');
    if (word->kind == WORD_OPTION || is_only_a_name)
        return NULL;
    if (g_str_has_prefix(word->text, "-l"))
        return find_library(command, word->text + 2, archives_only);
    return g_strdup(word->text);
}

static void add_word(GStrvBuilder *clang, const CommandWord *word, const char *text) {
    if (word->kind == WORD_FOR_LINKER)
        g_strv_builder_add(clang, "-Xlinker");
    g_strv_builder_add(clang, text);
}

/* From `word` on. */
static bool takes_only_archives(const CommandWord *word, bool did_before) {
    if (word->kind != WORD_FOR_LINKER)
        return did_before;
    return g_strv_contains(ARCHIVES_ONLY, word->text) ||
           (did_before && !g_strv_contains(SHARED_FIRST, word->text));
}

bool inputs_add(const Command *command, Scratch *scratch, Part part, GStrvBuilder *clang,
                GError **error) {
    bool archives_only = command->is_static;
    LIST_EACH (word, command->words) {
        archives_only = takes_only_archives(word, archives_only);
        if (word->kind == WORD_LINKER_INPUT && g_str_has_suffix(word->text, ".h"))
            continue; /* a careless Makefile's $^, which gcc precompiles and ignores */
        g_autofree char *path = path_of(command, word, archives_only);
        g_autoptr(GBytes) file = path ? files_read(path) : NULL;
        g_autoptr(GBytes) taken = file ? take(part, file, path) : NULL;
        if (taken == file) {
            add_word(clang, word, archive_is(file) ? path : word->text);
        } else if (taken) {
            const char *copy = scratch_write(scratch, path, taken, error);
            if (!copy)
                return false;
            add_word(clang, word, copy);
        }
    }
    return true;
}

bool inputs_are_all_bitcode(const Command *command) {
    LIST_EACH (word, command->words) {
        g_autofree char *path = path_of(command, word, true);
        g_autoptr(GBytes) file = path ? files_read(path) : NULL;
        g_autoptr(GBytes) rest = file ? take(PART_NONE, file, path) : NULL;
        if (rest || (!file && g_str_has_prefix(word->text, "-l")))
            return false;
    }
    return true;
}

GPtrArray *inputs_list(const Command *command) {
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    bool archives_only = command->is_static;
    LIST_EACH (word, command->words) {
        archives_only = takes_only_archives(word, archives_only);
        g_autofree char *path = path_of(command, word, archives_only);
        g_autoptr(GBytes) file = path ? files_read(path) : NULL;
        if (archive_is(file))
            archive_add_members(file, path, files);
        else if (file)
            g_ptr_array_add(files, g_bytes_ref(file));
    }
    return files;
}
