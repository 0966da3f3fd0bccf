/* What a build read, training included, as a file beside its product: a line for each input. */
#pragma once

#include "driver/support/observe.h"

/* An observation that is not complete leaves no manifest. */
bool manifest_save(const char *path, const Observation *observation, GError **error);

/* Whether there is one, and all in it is as the build found it. */
bool manifest_holds(const char *path);

/* Adds to the set `digests` those of the files that were read. */
void manifest_add_digests(const char *path, GHashTable *digests);
