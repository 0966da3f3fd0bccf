/* Whether samples taken now may join those of a stored run. */
#pragma once

#include "driver/bench/plan.h"

/* A usage error that says what has changed, unless `plan` is the run that `stored` began, and its
 * data files are as they were. */
bool resume_check(const Run *stored, const Plan *plan, GError **error);
