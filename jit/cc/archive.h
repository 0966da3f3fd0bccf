/* Copies an archive, ordinary or thin, with some of its members replaced. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Returns a reference to `member`, or to what takes its place, or NULL to leave it out. */
typedef GBytes *MemberFilter(GBytes *member);

bool archive_is(GBytes *file);
/* Returns an ordinary archive without an index, which lld does not need, or NULL if no member is
 * left. If none changes, or the archive is damaged, it returns a reference to `archive`. */
GBytes *archive_filter(GBytes *archive, const char *path, MemberFilter *filter);
/* Adds a reference to each member. */
void archive_add_members(GBytes *archive, const char *path, GPtrArray *members);
