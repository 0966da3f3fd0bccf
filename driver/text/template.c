#include "driver/text/template.h"

#include <stdbool.h>
#include <string.h>

typedef struct Scope {
    const json_t *item;
    const struct Scope *outer;
} Scope;

typedef struct {
    GString *text;
    Escape escape;
} Output;

char *escape_html(const char *text) {
    return g_markup_escape_text(text, -1);
}

char *escape_markdown(const char *text) {
    GString *escaped = g_string_new(NULL);
    for (const char *each = text; *each != '\0'; each++) {
        const bool inside_word =
            each > text && g_ascii_isalnum(each[-1]) && g_ascii_isalnum(each[1]);
        if (strchr("\\`*[]<>|&~$#", *each) != NULL || (*each == '_' && !inside_word))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, g_ascii_iscntrl(*each) ? ' ' : *each);
    }
    return g_string_free(escaped, FALSE);
}

static const json_t *look_up(const Scope *scope, const char *key) {
    if (strcmp(key, ".") == 0)
        return scope->item;
    for (; scope != NULL; scope = scope->outer) {
        const json_t *value = json_object_get(scope->item, key);
        if (value != NULL)
            return value;
    }
    return NULL;
}

static size_t repetitions(const json_t *value) {
    if (json_is_array(value))
        return json_array_size(value);
    if (json_is_string(value))
        return json_string_length(value) > 0;
    return value != NULL && !json_is_false(value) && !json_is_null(value);
}

static const char *skip_newline(const char *text) {
    return *text == '\n' ? text + 1 : text;
}

/* Fills up to the tag that closes the current section and returns what follows it. A NULL `scope`
 * only skips. */
static const char *fill(const Output *output, const char *template, const Scope *scope);

static const char *fill_section(const Output *output, const char *body, const Scope *scope,
                                const char *tag) {
    const json_t *value = scope != NULL ? look_up(scope, tag + 1) : NULL;
    const size_t count = repetitions(value);
    if (tag[0] == '^')
        return fill(output, body, count == 0 ? scope : NULL);
    const char *rest = count == 0 ? fill(output, body, NULL) : NULL;
    for (size_t i = 0; i < count; i++) {
        const Scope inner = {json_is_array(value) ? json_array_get(value, i) : value, scope};
        rest = fill(output, body, &inner);
    }
    return rest;
}

static const char *fill(const Output *output, const char *template, const Scope *scope) {
    for (;;) {
        const char *open = strstr(template, "{{");
        const char *close = open != NULL ? strstr(open, "}}") : NULL;
        const size_t literal = close != NULL ? (size_t)(open - template) : strlen(template);
        if (scope != NULL)
            g_string_append_len(output->text, template, (gssize)literal);
        if (close == NULL)
            return template + literal;

        g_autofree char *tag = g_strndup(open + 2, (size_t)(close - open - 2));
        /* A section's tag on a line of its own leaves no empty line behind. */
        const bool begins_line = output->text->len == 0 || open[-1] == '\n';
        const char *after_section_tag = begins_line ? skip_newline(close + 2) : close + 2;
        if (tag[0] == '/')
            return after_section_tag;
        if (tag[0] == '#' || tag[0] == '^') {
            template = fill_section(output, after_section_tag, scope, tag);
            continue;
        }
        const char *value = scope != NULL ? json_string_value(look_up(scope, tag)) : NULL;
        if (value != NULL) {
            g_autofree char *escaped = output->escape(value);
            g_string_append(output->text, escaped);
        }
        template = close + 2;
    }
}

char *template_fill(const char *template, const json_t *view, Escape escape) {
    const Output output = {g_string_new(NULL), escape};
    fill(&output, template, &(Scope){view, NULL});
    return g_string_free(output.text, FALSE);
}
