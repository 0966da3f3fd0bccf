/* Checks a workload's claims against the workload, before anything is built or measured. */
#pragma once

#include "driver/workload/workload.h"

/* A fault in claims.ini, or a kernel or variant that does not exist, is a usage error with the file
 * and the line. A size or variant that workload.ini merely leaves out earns one warning on standard
 * error: people narrow those lists to try things, and the finding is then `unclear`. */
bool claims_validate(const Workload *workload, GError **error);
