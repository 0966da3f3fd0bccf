/* Whether samples taken now may join those of a stored run. */
#pragma once

#include "driver/store/run.h"

/* A usage error that says what has changed, unless `planned` is the run that `stored` began. */
bool resume_check(const Run *stored, const Run *planned, GError **error);
