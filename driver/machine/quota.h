/* Limits that cgroups put on CPU time. */
#pragma once

/* The CPUs' worth of time that we may use, or 0 when there is no limit. `root` is "/", or a copy of
 * /proc and /sys in tests. */
double cpu_quota(const char *root);
