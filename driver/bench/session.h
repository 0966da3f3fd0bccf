/* Carries out a plan: `aotjit bench` and `aotjit check` without their command lines. */
#pragma once

#include "driver/bench/plan.h"

#define DEFAULT_TIMEOUT_S 60

/* Both return STATUS_FAILED when a cell fails, and set `error` when they cannot go on. `old` is
 * NULL, or the plan at another revision, which is stored as NAME-against and compared. */
ExitStatus session_bench(Plan *plan, Plan *old, const BenchSettings *settings, GError **error);
ExitStatus session_check(Plan *plan, double timeout_s, GError **error);
