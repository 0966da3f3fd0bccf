/* Other people's source, as scripts/fetch-programs.sh left it. The caller frees what is returned.
 */
#pragma once

char *package_directory(const char *name);

/* "lua5.4 5.4.4", or NULL if it is not there. */
char *package_with_version(const char *name);

/* Why it is not there and how to get it, or NULL. */
char *package_absence(const char *name);
