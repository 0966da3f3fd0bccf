/* The fields of JSON objects, as text and numbers. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* "" and 0 when there is none, or no object. */
const char *field_text(const json_t *object, const char *key);
double field_number(const json_t *object, const char *key);

/* Sets `key` to `text`, unless that is NULL. */
void field_set(json_t *object, const char *key, const char *text);
void field_printf(json_t *object, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
