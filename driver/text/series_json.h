/* The series in the JSON that JMH (-rf json) and hyperfine (--export-json) write. */
#pragma once

#include "driver/support/fields.h"

/* An array of {"name", "times"}: one for each fork of a benchmark, or for each command. The times
 * are not yet checked. Errors give the cause alone. */
json_t *series_in_json(const json_t *document, GError **error);
