/* Numbers that users type, in any locale. Anything else is a usage error that quotes the text. */
#pragma once

#include "driver/support/error.h"

bool number_parse(const char *text, double least, double most, double *value, GError **error);

/* From a millisecond to a day. */
bool number_parse_seconds(const char *text, double *seconds, GError **error);

/* A whole number from 1 to `most`. */
bool number_parse_count(const char *text, int most, int *count, GError **error);
