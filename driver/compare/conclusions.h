/* Whether what the first run concluded holds in the later one, over the cases that both share. Each
 * conclusion compares variants within one run, so it does not depend on the machine's raw speed. */
#pragma once

#include "driver/compare/pair.h"

/* {"sentence", "list", "table"}. Each of the list has "conclusion", "first", "later" and
 * "reproduces", which is "yes", "no" or "unclear". There is no table if the list is empty. */
json_t *conclusions_view(const Pair *pair);
