/* The code that a VM generated in one process, from the file that its `jitdump` option writes. */
#pragma once

#include "driver/explain/routine.h"

/* Each Routine, in the order in which they were made; none if there is no file. A process that was
 * killed may have left half a record, which is ignored. The array owns them. */
GPtrArray *generated_read(const char *directory, int pid, Source *source);
