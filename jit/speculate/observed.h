/* Which of a site's values are worth a guess. It needs no LLVM, so a compile server can ask too. */
#pragma once

#include "jit/common/image.h"

/* What a site has seen, the commonest first. */
typedef struct Observed {
    int64_t values[SITE_VALUES];
    uint32_t counts[SITE_VALUES];
    uint32_t length;
    uint64_t others;  /* how often it saw anything else */
    bool is_reliable; /* it saw nothing else, and its guards have not failed too often */
} Observed;

Observed profile_observed(const Image *image, Word index);
