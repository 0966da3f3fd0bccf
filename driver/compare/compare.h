/* Runs from other CPUs, compilers or commits, side by side against the first. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Prints the comparison of two or more results directories, and writes its page under
 * OUT/plots. Unless `slower_percent` is NAN, it is an error when a later run has a cell that is
 * slower by more than that or has newly failed, or has no timed cell in common with the first. */
bool compare_runs(char *const *directories, const char *out, double slower_percent, GError **error);
