/* What was measured, and on what: the machine and the variants. */
#pragma once

#include "driver/plot/colours.h"
#include "driver/store/run.h"

json_t *table_machine(const Run *run);

/* Every variant, with its flags. */
json_t *table_variants(const Run *run, Palette *palette);

/* What share/templates/variant.html needs to say in plain words what a variant is. */
json_t *variant_view(const RunVariant *variant, Palette *palette);
