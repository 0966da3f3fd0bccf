/* People publish runs, so what goes into one must not say whose machine it was. The caller frees
 * what these return. */
#pragma once

#include "driver/support/fields.h"

/* `text` with ~ for the home directory, and $USER for the user's name in any other path. A name
 * comes out the same alone and inside a claim, so the two still match. */
char *private_abbreviate(const char *text);

/* The reverse, for a path or an option that was copied from a report. */
char *private_expand(const char *text);

/* A copy with every string and key abbreviated. */
json_t *private_abbreviate_json(json_t *json);

/* For messages and other text that is only read: abbreviated, as valid UTF-8, and without the build
 * directory or the host's name. NULL gives NULL. */
char *private_scrub(const char *text);

/* How to name `directory` (absolute) on a command line in the current directory: relative where
 * that does not give away the user's name, and else abbreviated. */
char *private_location(const char *directory);
