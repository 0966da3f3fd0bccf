#include "driver/explain/edit.h"

#include <string.h>

/* From a function's name to the brace of its body. The parameters are the first group. */
#define AFTER_NAME "\\s*\\(((?:[^();{}]|\\([^();{}]*\\))*)\\)\\s*\\{"

/* Neither a part of a longer name or path, nor assigned, nor having its address taken. */
#define BEFORE_READ "(?<![\\w.]|->|[^&]&)"
#define AFTER_READ "(?!\\w|\\s*(?:\\.|->|\\[|\\+\\+|--|[-+*/%&|^]?=(?!=)))"

/* The star before the name of a parameter that is no function. */
#define POINTER "\\*\\s*(const\\s+)?(?!(?:__)?restrict)(?=\\w+\\s*(?:,|$))"

typedef struct {
    int start, end;
} Span;

static GRegex *regex_for(const char *before, const char *word, const char *after) {
    g_autofree char *escaped = g_regex_escape_string(word, -1);
    g_autofree char *pattern = g_strconcat(before, escaped, after, NULL);
    return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

static bool replace_in(GString *text, Span span, const GRegex *regex, const char *replacement) {
    g_autofree char *old = g_strndup(text->str + span.start, (gsize)(span.end - span.start));
    g_autofree char *new = g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
    g_string_erase(text, span.start, span.end - span.start);
    g_string_insert(text, span.start, new);
    return !g_str_equal(old, new);
}

static Span span_of_line(const GString *text, int line) {
    const char *start = text->str;
    for (; line > 1 && strchr(start, '\n'); line--)
        start = strchr(start, '\n') + 1;
    return (Span){(int)(start - text->str), (int)(start - text->str) + (int)strcspn(start, "\n")};
}

/* Linking numbers a static function whose name is taken. */
static bool find_definition(const GString *text, const json_t *guess, Span *parameters, int *body) {
    const char *function = field_text(guess, "function");
    g_autofree char *name = g_strndup(function, strcspn(function, "."));
    g_autoptr(GRegex) regex = regex_for("\\b", name, AFTER_NAME);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text->str, 0, &match) &&
           g_match_info_fetch_pos(match, 1, &parameters->start, &parameters->end) &&
           g_match_info_fetch_pos(match, 0, NULL, body);
}

static bool add_restrict(GString *text, const json_t *guess) {
    Span parameters;
    int body;
    g_autoptr(GRegex) pointer = g_regex_new(POINTER, G_REGEX_RAW, 0, NULL);
    return find_definition(text, guess, &parameters, &body) &&
           replace_in(text, parameters, pointer, "*\\1__restrict ");
}

/* A `const` parameter cannot be assigned, so it loses the word. */
static bool fix_argument(GString *text, const json_t *guess, const char *name, const char *value) {
    Span parameters;
    int body;
    if (!g_ascii_isalpha(*name) || !find_definition(text, guess, &parameters, &body))
        return false;
    g_autofree char *assignment = g_strdup_printf(" %s = %s;", name, value);
    g_string_insert(text, body, assignment);
    g_autoptr(GRegex) constant = regex_for("\\bconst +(?=[\\w ]*\\b", name, "\\b)");
    replace_in(text, parameters, constant, "");
    return true;
}

static bool fix_value(GString *text, const json_t *guess) {
    const json_t *values = json_object_get(guess, "values");
    g_auto(GStrv) what = g_strsplit(field_text(guess, "what"), " ", -1);
    if (json_array_size(values) != 1 || g_strv_length(what) != 2)
        return false;
    const char *kind = what[0], *name = what[1];
    const char *value = json_string_value(json_array_get(values, 0));
    if (g_str_equal(kind, "argument"))
        return fix_argument(text, guess, name, value);
    const Span line = span_of_line(text, (int)field_number(guess, "line"));
    g_autofree char *constant = g_strdup_printf(*value == '-' ? "(%s)" : "%s", value);
    if (g_str_equal(kind, "variable")) {
        g_autoptr(GRegex) formula =
            regex_for("\\b", name, " *= *\\K(?:[^,;()]|(\\((?:[^()]|(?1))*\\)))+");
        return replace_in(text, line, formula, constant);
    }
    g_autoptr(GRegex) read = regex_for(BEFORE_READ, name, AFTER_READ);
    return (g_str_equal(kind, "field") || g_str_equal(kind, "global")) &&
           replace_in(text, line, read, constant);
}

bool edit_apply(GString *text, const json_t *guess) {
    const char *kind = field_text(guess, "kind");
    return g_str_equal(kind, "arrays") ? add_restrict(text, guess)
                                       : g_str_equal(kind, "value") && fix_value(text, guess);
}
