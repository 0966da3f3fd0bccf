/* What sets a later run apart from the first, other than its times. Tables are as in
 * driver/text/table.h, and NULL when nothing differs. */
#pragma once

#include "driver/compare/pair.h"

json_t *table_changed_verdicts(const Pair *pair);
json_t *table_changed_findings(const Pair *pair);

/* The machine's facts and the variants' flags. */
json_t *table_changed_machine(const Pair *pair);

/* An array of sentences on why the cells may not be comparable. */
json_t *pair_warnings(const Pair *pair);
