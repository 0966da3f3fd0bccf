/* Fills a template from a JSON view, so that markup lives in files of its own.
 *
 *   {{key}}               the string at `key`, escaped; `.` is the current item itself
 *   {{#key}} … {{/key}}   once for each item of an array, or once if the value is not empty
 *   {{^key}} … {{/key}}   once if the value is missing, false or empty
 *
 * A key is looked up in the current item, then in those around it. There is no way to insert a
 * value unescaped. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Returns a newly allocated copy of `text` that the output format shows as typed. */
typedef char *(*Escape)(const char *text);

char *escape_html(const char *text);
char *escape_markdown(const char *text);

/* The caller frees the result. */
char *template_fill(const char *template, const json_t *view, Escape escape);
