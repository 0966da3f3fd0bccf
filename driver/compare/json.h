/* A comparison for programs: numbers, not text. docs/comparing.md lists the members. */
#pragma once

#include "driver/support/fields.h"

/* `view` is that of `pairs` (Pair), with the gate's if there is one. */
json_t *compare_json(const GArray *pairs, const json_t *view);
