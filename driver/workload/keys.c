#include "driver/workload/keys.h"

#include "driver/store/run.h"
#include "driver/support/number.h"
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

static bool read_program(Workload *workload, const IniEntry *entry, GError **error) {
    workload->project.program = project_inner_path(workload->directory, entry->value, error);
    return workload->project.program != NULL;
}

static bool read_build(Workload *workload, const IniEntry *entry, GError **error) {
    workload->project.build = g_strdup(entry->value);
    return *entry->value ||
           fail(error, STATUS_USAGE, "the command is empty; give one or remove it");
}

static bool read_arguments(Workload *workload, const IniEntry *entry, GError **error) {
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) cause = NULL;
    if (*entry->value && *entry->value != '#' &&
        !g_shell_parse_argv(entry->value, NULL, &words, &cause))
        return fail(error, STATUS_USAGE, "%s", cause->message);
    for (char **word = words; word && *word; word++)
        g_ptr_array_add(workload->project.arguments, project_redirect(workload->directory, *word));
    return true;
}

static bool read_stdin(Workload *workload, const IniEntry *entry, GError **error) {
    g_autofree char *inner = project_inner_path(workload->directory, entry->value, NULL);
    workload->project.input =
        inner ? g_strdup(inner) : g_canonicalize_filename(entry->value, workload->directory);
    return *entry->value || fail(error, STATUS_USAGE, "the name is empty; give one or remove it");
}

static bool read_outputs(Workload *workload, const IniEntry *entry, GError **error) {
    g_autoptr(GPtrArray) paths = strings_new();
    if (!read_list(entry->value, NULL, paths, error))
        return false;
    for (guint i = 0; i < paths->len; i++) {
        char *inner = project_inner_path(workload->directory, paths->pdata[i], error);
        if (!inner)
            return false;
        g_ptr_array_add(workload->project.outputs, inner);
    }
    return true;
}

static bool read_either(const char *value, const char *yes, const char *no, bool *choice,
                        GError **error) {
    *choice = g_ascii_strcasecmp(value, yes) == 0;
    return *choice || g_ascii_strcasecmp(value, no) == 0 ||
           fail(error, STATUS_USAGE, "\"%s\" is neither \"%s\" nor \"%s\"", value, yes, no);
}

static bool read_check(Workload *workload, const IniEntry *entry, GError **error) {
    return read_either(entry->value, "output", "status", &workload->project.checks_output, error);
}

static bool read_tuned(Workload *workload, const IniEntry *entry, GError **error) {
    return read_either(entry->value, "yes", "no", &workload->tuned, error);
}

static bool read_set(Workload *workload, const IniEntry *entry, GError **error) {
    static const char *const names[] = {
        [SET_CORE] = "core", [SET_STANDARD] = "standard", [SET_EXTENDED] = "extended"};
    for (workload->set = 0; workload->set < G_N_ELEMENTS(names); workload->set++)
        if (g_ascii_strcasecmp(entry->value, names[workload->set]) == 0)
            return true;
    return fail(error, STATUS_USAGE, "\"%s\" is none of \"core\", \"standard\" and \"extended\"",
                entry->value);
}

static bool read_package(Workload *workload, const IniEntry *entry, GError **error) {
    workload->project.package = g_strdup(entry->value);
    g_autofree char *taken = g_build_filename(workload->directory, UPSTREAM, NULL);
    if (g_file_test(taken, G_FILE_TEST_EXISTS))
        return fail(error, STATUS_USAGE,
                    "the package would hide the workload's own \"" UPSTREAM "\"; rename that");
    return g_regex_match_simple("^[a-z0-9][a-z0-9.+-]+$", entry->value, 0, 0) ||
           fail(error, STATUS_USAGE, "\"%s\" is not the name of a Debian source package",
                entry->value);
}

typedef enum { FOR_ANY, FOR_KERNELS, FOR_PROGRAM } KeyUse;

/* What is taken off a value before it is read. */
typedef enum {
    AS_LIST,  /* a comment, and quotes around it all */
    AS_PROSE, /* the same, but a comment must stand apart */
    AS_FLAGS, /* a comment */
    AS_SHELL, /* nothing: a shell's own rules for quotes, `#` and `;` hold */
} ValueForm;

/* Read in this order, whatever the file's, since `train` depends on `cases`. */
static const struct {
    const char *name;
    bool (*read)(Workload *workload, const IniEntry *entry, GError **error);
    KeyUse use;
    ValueForm form;
} keys[] = {
    {"program", read_program, FOR_ANY, AS_LIST},
    {"summary", read_summary, FOR_ANY, AS_PROSE},
    {"set", read_set, FOR_ANY, AS_LIST},
    {"tuned", read_tuned, FOR_ANY, AS_LIST},
    {"kernels", read_kernels, FOR_KERNELS, AS_LIST},
    {"sizes", read_sizes, FOR_ANY, AS_LIST},
    {"cases", read_cases, FOR_ANY, AS_LIST},
    {"train", read_train, FOR_ANY, AS_LIST},
    {"variants", read_variants, FOR_ANY, AS_LIST},
    {"sources", read_sources, FOR_ANY, AS_LIST},
    {"cflags", read_cflags, FOR_ANY, AS_FLAGS},
    {"libs", read_libs, FOR_ANY, AS_FLAGS},
    {"tolerance", read_tolerance, FOR_KERNELS, AS_LIST},
    {"processes", read_processes, FOR_ANY, AS_LIST},
    {"min-time", read_min_time, FOR_KERNELS, AS_LIST},
    {"size-macro", read_size_macro, FOR_ANY, AS_LIST},
    {"package", read_package, FOR_PROGRAM, AS_LIST},
    {"build", read_build, FOR_PROGRAM, AS_SHELL},
    {"arguments", read_arguments, FOR_PROGRAM, AS_SHELL},
    {"stdin", read_stdin, FOR_PROGRAM, AS_LIST},
    {"outputs", read_outputs, FOR_PROGRAM, AS_LIST},
    {"check", read_check, FOR_PROGRAM, AS_LIST},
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

static void trim_value(char *value, ValueForm form) {
    if (form == AS_PROSE)
        strip_distant_comment(value);
    if (form == AS_LIST || form == AS_FLAGS)
        ini_strip_comment(value);
    if (form == AS_LIST || form == AS_PROSE)
        unquote(value);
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
        if (entry->line > 0)
            trim_value(entry->value, keys[i].form);
        return true;
    }
    g_autofree char *hint = suggest(entry->key, names);
    return fail(error, STATUS_USAGE, "unknown key \"%s\"%s", entry->key, hint);
}

static bool read_key(Workload *workload, size_t key, const IniEntry *entry, GError **error) {
    if (keys[key].use == FOR_PROGRAM && !workload_is_program(workload))
        return fail(error, STATUS_USAGE,
                    "\"%s\" is for a whole program; name its executable with \"program\"",
                    entry->key);
    if (keys[key].use == FOR_KERNELS && workload_is_program(workload))
        return fail(error, STATUS_USAGE,
                    "\"%s\" is for kernels, but \"program\" makes this a whole program",
                    entry->key);
    return keys[key].read(workload, entry, error);
}

bool keys_read(Workload *workload, GArray *entries, GError **error) {
    IniEntry *by_key[KEY_COUNT] = {NULL};
    const IniEntry *faulty = NULL;
    for (guint i = 0; i < entries->len && !faulty; i++)
        if (!file_under_key(&g_array_index(entries, IniEntry, i), by_key, error))
            faulty = &g_array_index(entries, IniEntry, i);
    for (size_t i = 0; i < KEY_COUNT && !faulty; i++)
        if (by_key[i] && !read_key(workload, i, by_key[i], error))
            faulty = by_key[i];
    if (faulty && faulty->line > 0)
        g_prefix_error(error, "%s:%d: ", workload->ini_path, faulty->line);
    else if (faulty)
        g_prefix_error(error, "%s: ", faulty->key);
    return !faulty;
}
