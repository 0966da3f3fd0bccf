/* A run on disk, in OUT/results/NAME:
 *
 *   machine.json           the machine and the toolchains
 *   run.json               the plan: settings, variants, workloads and their claims
 *   samples/NNNNN.json.gz  one finished group, numbered by its place in the plan
 *
 * Every file is replaced atomically, so an interrupted run is a valid run with fewer groups. */
#pragma once

#include "driver/store/run.h"

enum { STORE_FORMAT = 1 };

/* Reads a whole run. A directory that is no run, or a damaged one, is a usage error. */
Run *store_load(const char *directory, GError **error);

/* Reads all but the groups. */
Run *store_load_plan(const char *directory, GError **error);

/* Writes machine.json and run.json, making `directory` if need be. */
bool store_save_plan(const Run *run, const char *directory, GError **error);

bool store_has_plan(const char *directory);

bool store_save_group(const Group *group, int index, const char *directory, GError **error);
bool store_has_group(int index, const char *directory);

/* Points the link `latest`, beside `directory`, at it. */
bool store_link_latest(const char *directory, GError **error);
