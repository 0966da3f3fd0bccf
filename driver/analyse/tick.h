/* Recognises a series that was timed with a coarse clock. */
#pragma once

#include <stddef.h>

/* The step between the few levels that the times flicker between, in their own unit; or 0 when they
 * do not. The times are finite and not negative. */
double tick_of(const double *times, size_t count);
