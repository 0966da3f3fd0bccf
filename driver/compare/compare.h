/* Runs from other CPUs, compilers or commits, side by side against the first. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Prints the comparison of two or more results directories, and writes its page under
 * OUT/plots. Unless `slower_percent` is NAN, each later run must then pass the gate (gate.h). */
bool compare_runs(char *const *directories, const char *out, double slower_percent, GError **error);
