/* Fills a template from a JSON view, so that markup lives in files of its own.
 *
 *   {{key}}               the string at `key`, escaped; `.` is the current item itself
 *   {{#key}} … {{/key}}   once for each item of an array, or once if the value is not empty
 *   {{^key}} … {{/key}}   once if the value is missing, false or empty
 *   {{>name}}             the template of that name
 *
 * A key is looked up in the current item, then in those around it. There is no way to insert a
 * value unescaped. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* Returns a newly allocated copy of `text` that the output format shows as typed. */
typedef char *(*Escape)(const char *text);

char *escape_html(const char *text);
char *escape_markdown(const char *text);

/* `templates` is an object that maps names to their text. The caller frees the result. */
char *template_fill(const json_t *templates, const char *name, const json_t *view, Escape escape);

/* Fills the template `name` of share/templates. The caller frees the result. */
char *template_text(const char *name, const json_t *view, Escape escape, GError **error);

/* The same, written to DIRECTORY/FILE. */
bool template_write(const char *name, const json_t *view, Escape escape, const char *directory,
                    const char *file, GError **error);
