/* What goes into machine.json: the CPU, the system, the tools, and how quiet it all is. */
#pragma once

#include "driver/support/fields.h"

#include <stdbool.h>

#define TOOL_MISSING "not found"

/* Takes about 0.2 s, as it measures the noise. Nothing in it names the host or the user. */
json_t *machine_describe(void);

/* Sets "warnings": what in `machine` will disturb timings, and what to do about it. */
void machine_add_warnings(json_t *machine);

/* An error unless all that `bench` needs is in `machine`. */
bool machine_check_tools(const json_t *machine, GError **error);

/* Keeps this process and its children on the fastest kind of core from now on. */
void machine_stay_on_one_kind(void);

/* Tells later runs on this machine that we are running, and says whether an earlier one is. */
bool machine_announce_run(void);
