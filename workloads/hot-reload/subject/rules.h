#pragma once

#include <stddef.h>
#include <stdint.h>

int rules_edition(void);
uint64_t rules_score_all(const uint64_t *records, size_t count);
