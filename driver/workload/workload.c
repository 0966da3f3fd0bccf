#include "driver/workload/workload.h"

#include "driver/store/run.h"
#include "driver/support/ini.h"
#include "driver/support/number.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"
#include "driver/workload/sources.h"
#include "driver/workload/thousands.h"

#include <string.h>

enum { MAX_KERNELS = 1000, MAX_WORD_BYTES = 1000 };

typedef bool WordCheck(const char *word, GError **error);

/* Splits at commas and white space. A list is not empty, has no word twice, and its words pass
 * `check` unless that is NULL. */
static bool read_list(const char *value, WordCheck *check, GPtrArray *list, GError **error) {
    g_auto(GStrv) words = strings_split(value, LIST_SEPARATORS);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **word = words; *word; word++) {
        if (strlen(*word) > MAX_WORD_BYTES)
            return fail(error, STATUS_USAGE, "an item is longer than the limit of %d bytes",
                        MAX_WORD_BYTES);
        if (check && !check(*word, error))
            return false;
        if (!g_hash_table_add(seen, *word))
            return fail(error, STATUS_USAGE, "\"%s\" is listed twice", *word);
        strings_add(list, *word);
    }
    return list->len > 0 ||
           fail(error, STATUS_USAGE, "the list is empty; give a value or remove the line");
}

static bool check_identifier(const char *word, GError **error) {
    bool valid = *word && !g_ascii_isdigit(*word) &&
                 !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")];
    return valid || fail(error, STATUS_USAGE, "\"%s\" is not a C identifier", word);
}

/* These are linked into every program, so the harness would call and time them without complaint.
 */
static bool check_kernel(const char *word, GError **error) {
    static const char *const taken[] = {"main",
                                        "workload_setup",
                                        "workload_setup_case",
                                        "workload_reset",
                                        "workload_shift",
                                        "workload_teardown",
                                        NULL};
    if (g_strv_contains(taken, word))
        return fail(
            error, STATUS_USAGE,
            "\"%s\" cannot be a kernel; name a function of the form uint64_t run(void *state)",
            word);
    return check_identifier(word, error);
}

bool workload_check_size(const char *size, GError **error) {
    if (!*size || size[strspn(size, G_CSET_DIGITS)])
        return fail(
            error, STATUS_USAGE,
            "size \"%s\" is not a whole number; write it in digits, or use \"cases\" for labels",
            size);
    if (size[0] == '0' && size[1])
        return fail(error, STATUS_USAGE,
                    "size \"%s\" has a leading zero; write 1000, not 1,000: commas and spaces "
                    "separate sizes",
                    size);
    return g_ascii_string_to_signed(size, 10, 0, G_MAXINT64, NULL, NULL) ||
           fail(error, STATUS_USAGE, "size \"%s\" does not fit in 64 bits", size);
}

/* Flags are split as a shell would, and at commas, but for those that belong to -Wl,a,b or
 * -fsanitize=a,b. */
static bool read_flags(const char *value, GPtrArray *list, GError **error) {
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) cause = NULL;
    if (*value && !g_shell_parse_argv(value, NULL, &words, &cause))
        return fail(error, STATUS_USAGE, "%s", cause->message);
    for (char **word = words; word && *word; word++) {
        bool passed_on = g_regex_match_simple("^-W[alp],", *word, 0, 0);
        g_auto(GStrv) flags = g_regex_split_simple(passed_on ? ",$" : "^,|,(?=-|$)", *word, 0, 0);
        for (char **flag = flags; *flag; flag++)
            if (**flag)
                strings_add(list, *flag);
    }
    return true;
}

/* Sizes, or the labels of cases. */
static bool read_inputs(const Workload *workload, const char *value, GPtrArray *list,
                        GError **error) {
    const bool of_sizes = !workload->has_cases;
    g_autofree char *plain = of_sizes ? thousands_remove_marks(value) : g_strdup(value);
    return thousands_check(plain, of_sizes, error) &&
           read_list(plain, of_sizes ? workload_check_size : NULL, list, error);
}

static bool read_summary(Workload *workload, const IniEntry *entry, GError **error G_GNUC_UNUSED) {
    workload->summary = *entry->value ? g_strdup(entry->value) : NULL;
    return true;
}

static bool read_kernels(Workload *workload, const IniEntry *entry, GError **error) {
    return read_list(entry->value, check_kernel, workload->kernels, error) &&
           (workload->kernels->len <= MAX_KERNELS ||
            fail(error, STATUS_USAGE, "more than the limit of %d kernels", MAX_KERNELS));
}

static bool read_sizes(Workload *workload, const IniEntry *entry, GError **error) {
    return read_inputs(workload, entry->value, workload->sizes, error);
}

static bool read_cases(Workload *workload, const IniEntry *entry, GError **error) {
    if (workload->sizes->len > 0)
        return fail(error, STATUS_USAGE,
                    "\"cases\" takes the place of \"sizes\"; give one of them");
    workload->has_cases = true;
    return read_inputs(workload, entry->value, workload->sizes, error);
}

static bool read_train(Workload *workload, const IniEntry *entry, GError **error) {
    return read_inputs(workload, entry->value, workload->train, error);
}

static bool read_variants(Workload *workload, const IniEntry *entry, GError **error) {
    workload->variants_line = entry->line;
    return read_list(entry->value, NULL, workload->variants, error);
}

static bool read_sources(Workload *workload, const IniEntry *entry, GError **error) {
    g_autoptr(GPtrArray) patterns = strings_new();
    return !*entry->value || (read_list(entry->value, NULL, patterns, error) &&
                              sources_add_matches(workload, patterns, error));
}

static bool read_cflags(Workload *workload, const IniEntry *entry, GError **error) {
    return read_flags(entry->value, workload->cflags, error);
}

static bool read_libs(Workload *workload, const IniEntry *entry, GError **error) {
    return read_flags(entry->value, workload->libs, error);
}

static bool read_tolerance(Workload *workload, const IniEntry *entry, GError **error) {
    return number_parse(entry->value, 0, 1, &workload->tolerance, error);
}

static bool read_processes(Workload *workload, const IniEntry *entry, GError **error) {
    return number_parse_count(entry->value, MAX_ROUNDS, &workload->processes, error);
}

static bool read_min_time(Workload *workload, const IniEntry *entry, GError **error) {
    return number_parse_seconds(entry->value, &workload->min_time_s, error);
}

static bool read_size_macro(Workload *workload, const IniEntry *entry, GError **error) {
    workload->size_macro = g_strdup(entry->value);
    return check_identifier(entry->value, error);
}

/* Read in this order, whatever the file's, since `train` depends on `cases`. */
static const struct {
    const char *name;
    bool (*read)(Workload *workload, const IniEntry *entry, GError **error);
} keys[] = {
    {"summary", read_summary},       {"kernels", read_kernels},     {"sizes", read_sizes},
    {"cases", read_cases},           {"train", read_train},         {"variants", read_variants},
    {"sources", read_sources},       {"cflags", read_cflags},       {"libs", read_libs},
    {"tolerance", read_tolerance},   {"processes", read_processes}, {"min-time", read_min_time},
    {"size-macro", read_size_macro},
};
enum { KEY_COUNT = G_N_ELEMENTS(keys) };

/* For `sizes = "1, 2"`. In flags, quotes make a word. */
static void unquote(char *value) {
    size_t length = strlen(value);
    if ((*value == '"' || *value == '\'') && length > 1 &&
        strchr(value + 1, *value) == value + length - 1) {
        memmove(value, value + 1, length - 2);
        value[length - 2] = '\0';
    }
}

/* Prose may hold `#` and `;`, so there a comment must stand apart: after two spaces or a tab. */
static void strip_distant_comment(char *value) {
    g_autoptr(GRegex) comment = g_regex_new("(?:  |\\t)[#;]", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (g_regex_match(comment, value, 0, &match) && g_match_info_fetch_pos(match, 0, &start, NULL))
        value[start] = '\0';
    g_strchomp(value);
}

static bool file_under_key(IniEntry *entry, IniEntry *by_key[KEY_COUNT], GError **error) {
    const char *names[KEY_COUNT + 1] = {NULL};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        names[i] = keys[i].name;
        if (!g_str_equal(entry->key, keys[i].name))
            continue;
        if (by_key[i])
            return fail(error, STATUS_USAGE, "repeated key \"%s\"; it is already on line %d",
                        entry->key, by_key[i]->line);
        by_key[i] = entry;
        if (keys[i].read == read_summary)
            strip_distant_comment(entry->value);
        else
            ini_strip_comment(entry->value);
        if (keys[i].read != read_cflags && keys[i].read != read_libs)
            unquote(entry->value);
        return true;
    }
    g_autofree char *hint = suggest(entry->key, names);
    return fail(error, STATUS_USAGE, "unknown key \"%s\"%s", entry->key, hint);
}

static bool read_ini(Workload *workload, GError **error) {
    g_autofree char *text = ini_read_text(workload->ini_path, error);
    g_autoptr(GArray) entries = text ? ini_parse_text(text, workload->ini_path, error) : NULL;
    if (!entries)
        return false;
    IniEntry *by_key[KEY_COUNT] = {NULL};
    const IniEntry *faulty = NULL;
    for (guint i = 0; i < entries->len && !faulty; i++)
        if (!file_under_key(&g_array_index(entries, IniEntry, i), by_key, error))
            faulty = &g_array_index(entries, IniEntry, i);
    for (size_t i = 0; i < KEY_COUNT && !faulty; i++)
        if (by_key[i] && !keys[i].read(workload, by_key[i], error))
            faulty = by_key[i];
    if (faulty)
        g_prefix_error(error, "%s:%d: ", workload->ini_path, faulty->line);
    return !faulty;
}

static void default_to(GPtrArray *list, const char *word) {
    if (list->len == 0)
        strings_add(list, word);
}

static bool apply_defaults(Workload *workload, GError **error) {
    if (!workload->summary)
        workload->summary = g_strdup(workload->name);
    default_to(workload->kernels, "run");
    default_to(workload->sizes, "1");
    default_to(workload->variants, "default");
    const bool trains_on_sizes = workload->train->len == 0;
    for (guint i = 0; trains_on_sizes && i < workload->sizes->len; i++)
        strings_add(workload->train, workload->sizes->pdata[i]);
    if (workload->sources->len == 0)
        return fail(error, STATUS_USAGE, "%s: there is no .c file beside it, and no \"sources\"",
                    workload->ini_path);
    if ((guint64)workload->kernels->len * MAX(workload->sizes->len, workload->train->len) >
        MAX_CELLS)
        return fail(error, STATUS_USAGE,
                    "%s: its kernels and sizes exceed the limit of %d cells in a run",
                    workload->ini_path, MAX_CELLS);
    return true;
}

static bool read_claims(Workload *workload, const char *directory, GError **error) {
    g_autofree char *path = g_build_filename(directory, CLAIMS_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    workload->claims = ini_read_text(path, error);
    return workload->claims != NULL;
}

Workload *workload_load(const char *directory, GError **error) {
    g_autoptr(Workload) workload = g_new0(Workload, 1);
    workload->directory = g_canonicalize_filename(directory, NULL);
    g_autofree char *name = g_path_get_basename(workload->directory);
    g_autofree char *shown = private_abbreviate(workload->directory);
    workload->name = g_utf8_make_valid(g_str_equal(shown, "~") ? "home" : name, -1);
    workload->ini_path = g_build_filename(directory, "workload.ini", NULL);
    workload->kernels = strings_new();
    workload->sizes = strings_new();
    workload->train = strings_new();
    workload->variants = strings_new();
    workload->sources = sources_beside_ini(directory);
    workload->cflags = strings_new();
    workload->libs = strings_new();
    bool loaded = read_ini(workload, error) && apply_defaults(workload, error) &&
                  read_claims(workload, directory, error);
    return loaded ? g_steal_pointer(&workload) : NULL;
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
    g_free(workload);
}
