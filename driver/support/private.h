/* People publish runs, so what goes into one must not say whose machine it was. */
#pragma once

/* `text` as valid UTF-8, without the home directory, the user's directories or the host's name.
 * NULL gives NULL. The caller frees the result. */
char *private_scrub(const char *text);

/* How to name `directory` (absolute) on a command line in the current directory: relative where
 * that does not give away the user's name, and else by its last part. The caller frees it. */
char *private_location(const char *directory);
