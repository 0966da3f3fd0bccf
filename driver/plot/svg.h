/* Removes from gnuplot's SVG what draws nothing, which is more than half of it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool svg_compact_file(const char *directory, const char *name, GError **error);
