/* A run on disk, in OUT/results/NAME:
 *
 *   machine.json           the machine and the toolchains
 *   run.json               the plan: settings, variants, workloads and their claims
 *   inputs.json            the files that the workloads read, for --resume
 *   samples/NNNNN.json.gz  one finished group, numbered by its place in the plan
 *   explanations/HASH.json what `aotjit explain` found for one case, if it was asked
 *
 * Every file is replaced atomically, so an interrupted run is a valid run with fewer groups. */
#pragma once

#include "driver/store/run.h"

enum { STORE_FORMAT = 1 };

/* Reads a whole run. A directory that is no run, or a damaged plan, is a usage error. A damaged
 * sample file is only listed in the run's `damaged`. */
Run *store_load(const char *directory, GError **error);

/* Renames one of those, so that its group counts as unfinished. The caller frees the new path. */
char *store_set_aside(const char *name, const char *directory, GError **error);

/* Reads all but the groups. */
Run *store_load_plan(const char *directory, GError **error);

/* Writes machine.json and run.json, making `directory` if need be. */
bool store_save_plan(const Run *run, const char *directory, GError **error);

bool store_has_plan(const char *directory);

bool store_save_group(const Group *group, int index, const char *directory, GError **error);
bool store_has_group(int index, const char *directory);

/* Takes the place of any for the same case. */
bool store_save_explanation(json_t *explanation, const char *directory, GError **error);

/* `inputs` is an object with a key for each workload. A run that has none yet adds nothing. */
bool store_load_inputs(json_t *inputs, const char *directory, GError **error);
bool store_save_inputs(json_t *inputs, const char *directory, GError **error);

/* Points the link `latest`, beside `directory`, at it. */
bool store_link_latest(const char *directory, GError **error);
