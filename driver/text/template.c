#include "driver/text/template.h"

#include "driver/support/fields.h"
#include "driver/support/files.h"
#include "driver/support/paths.h"

#include <string.h>

static const char TEMPLATES[] = "share/templates";

typedef struct Scope {
    const json_t *item;
    const struct Scope *outer;
} Scope;

typedef struct {
    GString *text;
    Escape escape;
    const json_t *templates;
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

static bool at_line_start(const Output *output) {
    return output->text->len == 0 || output->text->str[output->text->len - 1] == '\n';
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

static void fill_named(const Output *output, const char *name, const Scope *scope) {
    const char *template = json_string_value(json_object_get(output->templates, name));
    g_return_if_fail(template != NULL);
    fill(output, template, scope);
}

static void fill_value(const Output *output, const json_t *value) {
    g_autofree char *escaped =
        output->escape(json_is_string(value) ? json_string_value(value) : "");
    g_string_append(output->text, escaped);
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
        /* A tag on a line of its own leaves no empty line behind. */
        const bool begins_line = open == template ? at_line_start(output) : open[-1] == '\n';
        template = begins_line &&strchr("#^/>", tag[0]) ? skip_newline(close + 2) : close + 2;
        if (tag[0] == '/')
            return template;
        if (tag[0] == '#' || tag[0] == '^')
            template = fill_section(output, template, scope, tag);
        else if (scope != NULL && tag[0] == '>')
            fill_named(output, tag + 1, scope);
        else if (scope != NULL)
            fill_value(output, look_up(scope, tag));
    }
}

char *template_fill(const json_t *templates, const char *name, const json_t *view, Escape escape) {
    const Output output = {g_string_new(NULL), escape, templates};
    fill_named(&output, name, &(Scope){view, NULL});
    return g_string_free(output.text, FALSE);
}

static json_t *load_templates(GError **error) {
    g_autofree char *path = paths_data(TEMPLATES);
    g_autoptr(GDir) directory = g_dir_open(path, 0, error);
    if (directory == NULL)
        return NULL;
    g_autoptr(json_t) templates = json_object();
    for (const char *name; (name = g_dir_read_name(directory)) != NULL;) {
        g_autofree char *relative = g_build_filename(TEMPLATES, name, NULL);
        g_autofree char *text = file_read_shipped(relative, error);
        if (text == NULL)
            return NULL;
        field_set(templates, name, text);
    }
    return g_steal_pointer(&templates);
}

char *template_text(const char *name, const json_t *view, Escape escape, GError **error) {
    static json_t *templates; /* read once, and never freed */
    if (templates == NULL)
        templates = load_templates(error);
    return templates != NULL ? template_fill(templates, name, view, escape) : NULL;
}

bool template_write(const char *name, const json_t *view, Escape escape, const char *directory,
                    const char *file, GError **error) {
    g_autofree char *text = template_text(name, view, escape, error);
    return text != NULL && file_write(directory, file, text, error);
}
