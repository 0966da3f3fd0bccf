/* Runs the tools that do most of aotjit-cc's work. */
#pragma once

#include <glib.h>
#include <stdbool.h>

GStrvBuilder *process_begin(const char *program);
/* Collects what the tool prints if `output` or `messages` is given. A tool has said why when it
 * fails, so `error` is set only if it could not be run. */
bool process_run(GStrvBuilder *builder, char **output, char **messages, GError **error);
