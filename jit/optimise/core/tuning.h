/* Where the optimiser departs from LLVM's default choices. */
#pragma once

/* For the whole process. */
void tuning_set_options(void);
/* What to add to the features of that CPU: nothing, or a list that starts with a comma. */
const char *tuning_features(const char *cpu);
