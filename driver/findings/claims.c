#include "driver/findings/claims.h"

#include "driver/support/error.h"
#include "driver/support/ini.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"

#include <string.h>

typedef struct {
    const char *name;
    bool (*read)(Claim *claim, IniEntry *entry, GError **error);
    bool repeats;
} Key;

static void test_free(void *data) {
    ClaimTest *test = data;
    g_free(test->label);
    comparison_free(test->comparison);
    g_free(test);
}

static void runtime_free(void *data) {
    Runtime *runtime = data;
    g_free(runtime->name);
    g_free(runtime->unless);
    g_strfreev(runtime->variants);
    g_free(runtime);
}

static void claim_free(void *data) {
    Claim *claim = data;
    g_free(claim->name);
    g_free(claim->statement);
    g_free(claim->because);
    g_strfreev(claim->roles);
    g_ptr_array_unref(claim->runtimes);
    g_ptr_array_unref(claim->tests);
    g_clear_pointer(&claim->chart.measurements, g_ptr_array_unref);
    g_free(claim);
}

static Claim *claim_new(const IniEntry *first) {
    Claim *claim = g_new0(Claim, 1);
    claim->name = g_strdup(first->section);
    claim->roles = g_new0(char *, 1);
    claim->runtimes = g_ptr_array_new_with_free_func(runtime_free);
    claim->tests = g_ptr_array_new_with_free_func(test_free);
    claim->line = first->line;
    return claim;
}

/* Cuts "label: rest" in place and returns the rest, or NULL without a label. The colon in a variant
 * such as jit:osr=0 has no space after it. */
static char *cut_label(char *text) {
    char *colon = g_strrstr(g_strdelimit(text, "\t", ' '), ": ");
    if (colon == NULL)
        return NULL;
    *colon = '\0';
    g_strchomp(text);
    return colon + 1;
}

static Runtime *find_runtime(const Claim *claim, const char *name) {
    for (guint i = 0; i < claim->runtimes->len; i++) {
        Runtime *runtime = claim->runtimes->pdata[i];
        if (strcmp(runtime->name, name) == 0)
            return runtime;
    }
    return NULL;
}

static bool read_statement(Claim *claim, IniEntry *entry, GError **error) {
    (void)error;
    claim->statement = g_strdup(entry->value);
    return true;
}

static bool read_because(Claim *claim, IniEntry *entry, GError **error) {
    (void)error;
    claim->because = g_strdup(entry->value);
    return true;
}

static bool read_roles(Claim *claim, IniEntry *entry, GError **error) {
    g_strfreev(claim->roles);
    claim->roles = strings_split(ini_strip_comment(entry->value), LIST_SEPARATORS);
    for (char **role = claim->roles; *role != NULL; role++)
        if (g_strv_contains((const char *const *)role + 1, *role))
            return fail(error, STATUS_USAGE, "the role \"%s\" is listed twice", *role);
    return true;
}

static bool read_runtime(Claim *claim, IniEntry *entry, GError **error) {
    const char *variants = cut_label(ini_strip_comment(entry->value));
    if (*entry->value == '\0')
        return fail(error, STATUS_USAGE, "the runtime has no name");
    if (find_runtime(claim, entry->value) != NULL)
        return fail(error, STATUS_USAGE, "the runtime \"%s\" is given twice", entry->value);
    Runtime *runtime = g_new0(Runtime, 1);
    g_ptr_array_add(claim->runtimes, runtime);
    runtime->name = g_strdup(entry->value);
    runtime->variants = strings_split(variants != NULL ? variants : "", LIST_SEPARATORS);
    runtime->line = entry->line;
    if (g_strv_length(runtime->variants) != g_strv_length(claim->roles))
        return fail(error, STATUS_USAGE,
                    "expected \"NAME: VARIANT, ...\" with a variant for each role (%u), not %u",
                    g_strv_length(claim->roles), g_strv_length(runtime->variants));
    return true;
}

static bool read_demonstration(Claim *claim, IniEntry *entry, GError **error) {
    g_auto(GStrv) names = strings_split(ini_strip_comment(entry->value), ",");
    for (char **name = names; *name != NULL; name++) {
        Runtime *runtime = find_runtime(claim, *name);
        if (runtime == NULL)
            return fail(error, STATUS_USAGE,
                        "\"%s\" is not the name of one of the claim's runtimes", *name);
        runtime->demonstration = true;
    }
    return true;
}

static bool read_unless(Claim *claim, IniEntry *entry, GError **error) {
    g_auto(GStrv) parts = g_strsplit(entry->value, ": ", 2);
    g_auto(GStrv) names = strings_split(parts[0], ",");
    if (parts[1] == NULL || *names == NULL)
        return fail(error, STATUS_USAGE, "expected \"RUNTIME, ...: REASON\"");
    for (char **name = names; *name != NULL; name++) {
        Runtime *runtime = find_runtime(claim, *name);
        if (runtime == NULL)
            return fail(error, STATUS_USAGE,
                        "\"%s\" is not the name of one of the claim's runtimes", *name);
        if (runtime->unless != NULL)
            return fail(error, STATUS_USAGE, "the runtime \"%s\" has a reason already", *name);
        runtime->unless = g_strdup(g_strchug(parts[1]));
    }
    return true;
}

static bool read_test(Claim *claim, IniEntry *entry, GError **error) {
    const char *labelled = cut_label(ini_strip_comment(entry->value));
    Comparison *comparison = comparison_parse(labelled != NULL ? labelled : entry->value, error);
    if (comparison == NULL)
        return false;
    ClaimTest *test = g_new(ClaimTest, 1);
    *test = (ClaimTest){g_strdup(entry->value), comparison, strcmp(entry->key, "given") == 0,
                        entry->line};
    g_ptr_array_add(claim->tests, test);
    if (!test->is_premise && comparison->measurements->len == 0)
        return fail(error, STATUS_USAGE, "the test measures nothing");
    return true;
}

static bool read_chart(Claim *claim, IniEntry *entry, GError **error) {
    if (claim->chart.measurements != NULL)
        return fail(error, STATUS_USAGE, "a claim has one plot, and line %d gives it",
                    claim->chart.line);
    claim->chart = (Chart){
        .kind = strcmp(entry->key, "curves") == 0  ? CHART_CURVES
                : strcmp(entry->key, "stack") == 0 ? CHART_STACK
                                                   : CHART_BARS,
        .measurements = measurements_parse(ini_strip_comment(entry->value), error),
        .line = entry->line,
    };
    return claim->chart.measurements != NULL;
}

/* A claim's lines are read in this order, so that they may be written in any. */
static const Key KEYS[] = {
    {"claim", read_statement, false}, {"roles", read_roles, false},
    {"runtime", read_runtime, true},  {"demonstration", read_demonstration, false},
    {"given", read_test, true},       {"test", read_test, true},
    {"bars", read_chart, false},      {"curves", read_chart, false},
    {"stack", read_chart, false},     {"because", read_because, false},
    {"unless", read_unless, true},
};

static bool check_entry(const IniEntry *entry, GError **error) {
    const char *names[G_N_ELEMENTS(KEYS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        names[i] = KEYS[i].name;
    if (!g_strv_contains(names, entry->key)) {
        g_autofree char *hint = suggest(entry->key, names);
        return fail(error, STATUS_USAGE, "unknown key \"%s\"%s", entry->key, hint);
    }
    return *entry->value != '\0' || fail(error, STATUS_USAGE, "\"%s\" has no value", entry->key);
}

static bool check_complete(const Claim *claim, GError **error) {
    if (claim->statement == NULL)
        return fail(error, STATUS_USAGE, "no \"claim = ...\" says in words what is claimed");
    if (claim->runtimes->len == 0)
        return fail(error, STATUS_USAGE, "no \"runtime = ...\" names what the claim is about");
    const ClaimTest *last =
        claim->tests->len > 0 ? claim->tests->pdata[claim->tests->len - 1] : NULL;
    if (last == NULL || last->is_premise)
        return fail(error, STATUS_USAGE, "no \"test = ...\" decides the claim");
    return true;
}

/* The functions below leave the line of a fault in `line`. */

static bool read_key(Claim *claim, const Key *key, GPtrArray *entries, int *line, GError **error) {
    int earlier_line = 0;
    for (guint i = 0; i < entries->len; i++) {
        IniEntry *entry = entries->pdata[i];
        if (strcmp(entry->key, key->name) != 0)
            continue;
        *line = entry->line;
        if (earlier_line != 0 && !key->repeats)
            return fail(error, STATUS_USAGE,
                        "\"%s\" was given on line %d; another claim starts with a [name]",
                        key->name, earlier_line);
        if (!key->read(claim, entry, error))
            return false;
        earlier_line = entry->line;
    }
    return true;
}

static bool read_claim(GPtrArray *claims, GPtrArray *entries, int *line, GError **error) {
    Claim *claim = claim_new(entries->pdata[0]);
    g_ptr_array_add(claims, claim);
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (!read_key(claim, &KEYS[i], entries, line, error))
            return false;
    *line = claim->line;
    for (guint i = 0; i + 1 < claims->len; i++)
        if (strcmp(((const Claim *)claims->pdata[i])->name, claim->name) == 0)
            return fail(error, STATUS_USAGE, "there is already a claim [%s]", claim->name);
    return check_complete(claim, error);
}

static bool read_claims(GPtrArray *claims, GArray *entries, int *line, GError **error) {
    g_autoptr(GPtrArray) section = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        IniEntry *entry = &g_array_index(entries, IniEntry, i);
        *line = entry->line;
        if (i == CLAIMS_MAX_LINES)
            return fail(error, STATUS_USAGE, "more than the limit of %d keys", CLAIMS_MAX_LINES);
        if (!check_entry(entry, error))
            return false;
        g_ptr_array_add(section, entry);
        if (i + 1 < entries->len && strcmp(entry[1].section, entry->section) == 0)
            continue;
        if (!read_claim(claims, section, line, error))
            return false;
        g_ptr_array_set_size(section, 0);
    }
    return true;
}

GPtrArray *claims_parse(const char *text, const char *path, GError **error) {
    g_autoptr(GArray) entries = ini_parse_text(text, path, error);
    if (entries == NULL)
        return NULL;
    g_autoptr(GPtrArray) claims = g_ptr_array_new_with_free_func(claim_free);
    int line = 0;
    if (read_claims(claims, entries, &line, error))
        return g_steal_pointer(&claims);
    g_prefix_error(error, "%s:%d: ", path, line);
    return NULL;
}

const char *claim_variant(const Claim *claim, const Runtime *runtime, const char *name) {
    for (size_t i = 0; claim->roles[i] != NULL; i++)
        if (strcmp(claim->roles[i], name) == 0)
            return runtime->variants[i];
    return name;
}
