#include "driver/workload/sources.h"

#include "driver/support/files.h"
#include "driver/support/private.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* A conditional on a macro that one variant's compiler or flags define and another's do not. */
#define VARIANT_CONDITIONAL                                                                        \
    "^[ \\t]*#[ "                                                                                  \
    "\\t]*(?:el)?if.*\\b(__(?:clang|llvm|GNUC|OPTIMIZE|AVX|SSS?E[34]|FMA|BMI|POPCNT|LZCNT|"        \
    "AES|PCLMUL|SHA|F16C|ARM_FEATURE|AOTJIT|has_builtin|has_feature)\\w*)"

static void add_files(const char *directory, const char *suffix, const char *prefix,
                      GPtrArray *files) {
    g_autoptr(GPtrArray) names = file_names_in(directory);
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_suffix(names->pdata[i], suffix))
            g_ptr_array_add(files, g_build_filename(prefix, names->pdata[i], NULL));
}

GPtrArray *sources_beside_ini(const char *directory) {
    GPtrArray *sources = strings_new();
    add_files(directory, ".c", "", sources);
    return sources;
}

static char *path_of(const Workload *workload, const char *file) {
    return g_path_is_absolute(file) ? g_strdup(file)
                                    : g_build_filename(workload->directory, file, NULL);
}

/* Whether this is the first time that `seen` meets the file, under any name. */
static bool is_new(const Workload *workload, const char *file, GHashTable *seen) {
    g_autofree char *path = path_of(workload, file);
    char *real = realpath(path, NULL);
    return g_hash_table_add(seen, real ? real : g_steal_pointer(&path));
}

bool sources_add_matches(Workload *workload, const GPtrArray *patterns, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < workload->sources->len; i++)
        is_new(workload, workload->sources->pdata[i], seen);
    g_autoptr(GRegex) special = g_regex_new("[][*?\\\\]", G_REGEX_RAW, 0, NULL);
    g_autofree char *escaped =
        g_regex_replace(special, workload->directory, -1, 0, "\\\\\\0", 0, NULL);

    for (guint i = 0; i < patterns->len; i++) {
        const char *pattern = patterns->pdata[i];
        bool absolute = g_path_is_absolute(pattern);
        g_autofree char *whole =
            absolute ? g_strdup(pattern) : g_strconcat(escaped, "/", pattern, NULL);
        glob_t found;
        if (glob(whole, 0, NULL, &found) != 0)
            return fail(error, STATUS_USAGE, "no file matches \"%s\"", pattern);
        size_t matched_c_files = 0;
        for (size_t j = 0; j < found.gl_pathc; j++) {
            const char *file = found.gl_pathv[j] + (absolute ? 0 : strlen(workload->directory) + 1);
            if (!g_str_has_suffix(file, ".c"))
                continue;
            matched_c_files++;
            if (is_new(workload, file, seen))
                strings_add(workload->sources, file);
        }
        globfree(&found);
        if (matched_c_files == 0)
            return fail(error, STATUS_USAGE, "\"%s\" matches no .c file", pattern);
    }
    return true;
}

/* The sources, and the headers in the workload's directory and in theirs. */
static GPtrArray *code_files(const Workload *workload) {
    GPtrArray *files = strings_new();
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(folders, g_strdup("."));
    add_files(workload->directory, ".h", "", files);
    for (guint i = 0; i < workload->sources->len; i++) {
        strings_add(files, workload->sources->pdata[i]);
        g_autofree char *folder = g_path_get_dirname(workload->sources->pdata[i]);
        g_autofree char *path = path_of(workload, folder);
        if (g_hash_table_add(folders, g_strdup(folder)))
            add_files(path, ".h", folder, files);
    }
    return files;
}

/* NULL when the word names no file, or an empty one. */
static GMappedFile *map_file(const Workload *workload, const char *word) {
    g_autofree char *path = path_of(workload, word);
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, false, NULL) : NULL;
    return file && g_mapped_file_get_length(file) > 0 ? g_steal_pointer(&file) : NULL;
}

static void hash_files(const Workload *workload, const GPtrArray *words, GChecksum *hash) {
    for (guint i = 0; i < words->len; i++) {
        g_autoptr(GMappedFile) file = map_file(workload, words->pdata[i]);
        if (file)
            g_checksum_update(hash, (const guchar *)g_mapped_file_get_contents(file),
                              (gssize)g_mapped_file_get_length(file));
    }
}

static void hash_words(const GPtrArray *words, GChecksum *hash) {
    g_autofree char *line = quote_words(strings_view(words));
    g_checksum_update(hash, (const guchar *)line, (gssize)strlen(line) + 1);
}

char *sources_hash(const Workload *workload) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GPtrArray) code = code_files(workload);
    hash_files(workload, code, hash);
    if (workload_is_program(workload)) {
        g_checksum_update(hash, (const guchar *)workload->project.hash, -1);
        hash_words(workload->project.arguments, hash);
    }
    hash_words(workload->cflags, hash);
    hash_words(workload->libs, hash);
    hash_files(workload, workload->libs, hash);
    if (workload->has_cases) {
        hash_files(workload, workload->sizes, hash);
        hash_files(workload, workload->train, hash);
    }
    return g_strndup(g_checksum_get_string(hash), 16);
}

json_t *sources_text(const Workload *workload) {
    enum { MOST_FILES = 16, LONGEST_FILE = 64 << 10 };
    g_autoptr(GPtrArray) files = code_files(workload);
    /* A few of a large project's files would tell nothing. */
    if (files->len > MOST_FILES)
        g_ptr_array_set_size(files, workload_is_program(workload) ? 0 : MOST_FILES);
    g_ptr_array_insert(files, 0, g_strdup("workload.ini"));
    json_t *texts = json_object();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *inner = project_inner_path(workload->directory, files->pdata[i], NULL);
        g_autoptr(GMappedFile) file = inner ? map_file(workload, inner) : NULL;
        if (!file)
            continue;
        const gsize length = g_mapped_file_get_length(file);
        g_autofree char *raw =
            length <= LONGEST_FILE ? g_strndup(g_mapped_file_get_contents(file), length) : NULL;
        g_autofree char *text = private_scrub(raw);
        g_autofree char *name = private_scrub(inner);
        json_object_set_new(texts, name, text ? json_string(text) : json_null());
    }
    return texts;
}

static char *conditional_note(const Workload *workload) {
    g_autoptr(GRegex) conditional =
        g_regex_new(VARIANT_CONDITIONAL, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GPtrArray) code = code_files(workload);
    for (guint i = 0; i < code->len; i++) {
        g_autoptr(GMappedFile) file = map_file(workload, code->pdata[i]);
        g_autoptr(GMatchInfo) match = NULL;
        if (!file ||
            !g_regex_match_full(conditional, g_mapped_file_get_contents(file),
                                (gssize)g_mapped_file_get_length(file), 0, 0, &match, NULL))
            continue;
        g_autofree char *macro = g_match_info_fetch(match, 1);
        return g_strdup_printf(
            "%s has an #if on %s, so the variants may not compile the same code.",
            (char *)code->pdata[i], macro);
    }
    return NULL;
}

/* A workload's flags come after a variant's, and so win. The JIT optimises whatever they say. */
static char *override_note(const Workload *workload) {
    for (const char *const *flag = strings_view(workload->cflags); *flag; flag++)
        if (g_regex_match_simple("^-(O|march=|mcpu=)", *flag, G_REGEX_RAW, 0))
            return g_strdup_printf(
                "Its cflags have %s, which overrides each variant's own choice, so the "
                "variants are not what their names say. To try a flag, make it a variant.",
                *flag);
    return NULL;
}

void sources_add_notes(const Workload *workload, GPtrArray *notes) {
    /* Nearly every real program asks which compiler it has. */
    g_autofree char *conditional =
        workload_is_program(workload) ? NULL : conditional_note(workload);
    if (conditional)
        g_ptr_array_add(notes, private_scrub(conditional));
    g_autofree char *override = override_note(workload);
    if (override)
        g_ptr_array_add(notes, private_scrub(override));
    g_autofree char *libs = quote_words(strings_view(workload->libs));
    g_autofree char *library = g_strdup_printf(
        "It calls into libs (%s), which no variant rebuilds: time spent there is the same in all.",
        libs);
    if (*libs && !g_str_equal(libs, "-lm"))
        g_ptr_array_add(notes, private_scrub(library));
}
